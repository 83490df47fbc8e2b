## Solving puzzles in the terminal

puzzle-word-solution = solution, skip, next
puzzle-word-why = why, show
puzzle-help = Type a move, such as { $example }, or: hint, solution, board, moves, quit.
puzzle-none = There are no such puzzles. "tabuleiro puzzles themes" lists those that there are.
puzzle-right = That's it! The reply is { $reply }. Keep going.
puzzle-wrong =
    That is not the move. { $why }
    Try another, or type "why" to see it on the board.
puzzle-also-wins =
    { $why }
    Try another move.
puzzle-why-shown = This is where that move leads. Type "board" to see the puzzle again.
puzzle-over = { $result ->
    [solved] Solved! { $solution }
    [helped] Solved, with a hint: { $solution }
   *[missed] The solution: { $solution }. This puzzle will come back in a few days.
}
puzzle-about = Puzzle rated { $rating }: { $themes }.
puzzle-standing = Your rating: { $rating }. { $streak ->
    [0] {""}
    [1] {""}
   *[other] { $streak } in a row!{" "}
}Press Enter for the next puzzle, or type quit.
help-puzzles-solve = Solve puzzles in the terminal, at your own rating
help-puzzles-solve-theme = Only puzzles with this theme (default: a mix)
