## A member's openings. The names themselves are in the table of crates/openings.

openings-title = Openings
openings-as = As { $name }
openings-about = From finished games on a screen, those against the computer too. A draw counts as half a win. Choose an opening to see its lines.
openings-games = { $count ->
    [1] 1 game
   *[other] { $count } games
}
openings-wins = { $wins } won
openings-draws = { $draws } drawn
openings-losses = { $losses } lost
openings-score = { $percent }%
openings-more = Show all { $count }
openings-private = Only this member and the teacher can see these openings.
