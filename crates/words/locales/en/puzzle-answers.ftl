## Why a move is not the solution of a puzzle

puzzle-not-mate = It is check, but not mate: { $way ->
    [capture] { $reply } takes the piece that gives it
    [block] { $reply } blocks it
   *[flee] the king gets away with { $reply }
}.
puzzle-look-again = Look for a move that leaves no way out.
puzzle-chance-gone = After { $reply }, the chance is gone.
puzzle-ends-unwon = This ends the game without winning it.
puzzle-now-drawn = After { $reply }, best play leads only to a draw.
puzzle-now-lost = After { $reply }, it is the other team that can force a win, in { some-moves }.
puzzle-wins-slower = This wins too, but it takes longer. You can win in { some-moves }.
puzzle-wins-too = This wins too! The puzzle has another way: can you find it?
puzzle-good-but-finish = You are still well ahead, but you can win in { some-moves }.
puzzle-good-but-other = This is good too, but the puzzle has another move in mind.

## Hints

puzzle-hint-finish = { $game ->
    [chess] There is a mate in { $count }.
   *[other] You can win in { some-moves }.
}
puzzle-hint-theme = { $theme }. { $about }
puzzle-hint-kind = { $kind ->
    [check] Look at the checks.
    [capture] Look at the captures.
    [conversion] Look at the conversions.
   *[quiet] The move takes nothing. Look for a threat, or a better square.
}
puzzle-hint-piece = Move the piece on { $square }.
puzzle-hint-move = Play { $written }.
