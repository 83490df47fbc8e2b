## Reviews

review-summary = { $player }: { $accuracy }% accuracy, { $inaccuracies ->
    [one] 1 inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] 1 blunder
   *[other] { $blunders } blunders
}
review-graph = { of-side } chances of winning, move by move:
review-turning-points = Turning points:
review-best-moves = Best moves:
review-clean = Neither side made a mistake.
review-decided = No move changed the outcome: with best play, the game was already decided at the start. Swap teams and play again.
review-empty = This game has no moves to review.
review-forfeit = This game was decided by forfeit, so it gets no review.
review-game-number = Game { $number }
review-progress = Reviewing game { $number }
review-nothing = There is no saved game to review. Play one, or name a PGN file.
review-still-live = That game is still being played over the network. It can be reviewed when it ends.
review-step-tip = Add --step to go through the game, follow the better lines and try your own.
review-which-game = Step through which game? (1 to { $last }; Enter leaves)
review-no-such-game = No game with the number "{ $text }" was reviewed.
help-review = Explain a game's mistakes
help-review-files = PGN files, or a saved game's number (default: the latest saved game)
help-review-game = The number of a saved game
help-review-nodes = Positions to look at for each move (default: 80000)
help-review-pgn = Print the games as annotated PGN instead
help-review-step = Then step through the game, follow the better lines and try moves
help-review-output = Also write annotated PGN to this file
help-review-examples =
    tabuleiro review --step
    tabuleiro review club.pgn -o annotated.pgn
