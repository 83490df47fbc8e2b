## The characters that stand for the computer players on the page, by `--opponent`

character-random = Flutter
character-1 = Dozy
character-2 = Capi
character-3 = Roly
character-4 = Tuca
character-5 = Sparky
character-6 = Snap
character-7 = Rusty
character-8 = Shadow
character-perfect = Sage
character-rated = Camo
character-title = { $role ->
    [random] { $name } (random)
    [perfect] { $name } (perfect)
    [rated] { $name } ({ $strength })
   *[level] { $name } (level { $strength })
}
character-about-random = Flutter the butterfly moves at random.
character-about-1 = Dozy the sloth has just learnt the moves. Level 1.
character-about-2 = Capi the capybara takes it easy. Level 2.
character-about-3 = Roly the armadillo is starting to take care. Level 3.
character-about-4 = Tuca the toucan plays at the club every week. Level 4.
character-about-5 = Sparky the tamarin is full of tricks. Level 5.
character-about-6 = Snap the caiman waits for your mistake. Level 6.
character-about-7 = Rusty the maned wolf misses very little. Level 7.
character-about-8 = Shadow the jaguar plays at full strength. Level 8.
character-about-perfect = Sage the owl never makes a mistake.
character-about-rated = Camo the chameleon plays at the strength that you set: { $rating }.
character-about-match = Camo the chameleon adapts so that you win about half.
character-match-now = Strength now: { $rating }.
character-rating = Rating about { $rating }.
character-my-match = My match
character-other = Other
character-any-rating = Camo's strength
character-thinking = { $name } is thinking…

## The coach

coach-name = Coach
coach-option = Coach: warn me before a blunder
coach-wait = Wait! Are you sure?
coach-take-back = Take it back
coach-play-on = Play on
coach-not-rated = With help: not rated
coach-silenced = Help is switched off for now
refused-no-coach = The coach is only for a friendly game against one of Tabuleiro's own computer players.
refused-stalemates = Wait! That leaves the other side with no move: stalemate, a draw. If you mean it, play it again.
