## Importing and finding puzzles

puzzle-import-added = { $count ->
    [0] No puzzle was added.
    [one] 1 puzzle was added.
   *[other] { $count } puzzles were added.
}
puzzle-import-known = { $count ->
    [one] 1 was here already.
   *[other] { $count } were here already.
}
puzzle-import-filtered = The filters left { $count } out.
puzzle-import-faulty = { $count } could not be read.
puzzle-import-stopped = The import was stopped. What it added stays; import the file again for the rest.
puzzle-cleared = The imported puzzles are gone. The built-in ones stay.
puzzle-file-empty = { $file } has no puzzles. It should be PGN, or a CSV with a FEN and the moves in each row, as lichess's has.
puzzle-file-other-format = { $file } is a file of type { $format }. Unpack it, or save it as CSV or PGN.
puzzle-bad-row = { $file }, line { $line }: { $why }
puzzle-no-position = The FEN is missing.
puzzle-no-moves = The moves are missing.
puzzle-bad-move = { $written } cannot be played. { $why }
puzzle-no-exercise = { $file }, game { $number }: { $lack ->
    [solution] It has no solution, and the computer finds no single way to win. Add the moves.
   *[start] The computer finds no puzzle in this game. Give it a FEN tag, or mark the first move of the solution with !.
}
puzzle-found-in = { $file }, game { $number }{ $missed ->
    [true] , missed by the player
   *[false] {""}
}:
puzzle-found = { $count ->
    [0] No puzzle was found.
    [one] 1 puzzle was found. To solve it, import the same file.
   *[other] { $count } puzzles were found. To solve them, import the same file.
}
puzzle-describe-expected = Each line should be JSON with a "position" and a "solution", which is a list of moves such as "e2e4".
puzzle-store-read-only = The imported puzzles (puzzles.sqlite) cannot be opened for writing.
puzzle-store-newer = The imported puzzles are in format { $format }, from a newer version of Tabuleiro. Update Tabuleiro to open them.
puzzle-store-busy = Another import of puzzles is running. Wait for it to end.
puzzle-store-other = The disk failed while reading or writing the imported puzzles ({ $why }).
puzzle-store-damaged = The file of imported puzzles (puzzles.sqlite) is damaged. Remove the imported puzzles, and import them again. No game or progress is in that file.
puzzle-expected-theme = Choose a theme such as fork or mateIn2. "tabuleiro puzzles themes" lists them.
puzzle-expected-ratings = Give a range of ratings, such as 600-1200, or 1500- for all from 1500 up.

## Help

help-puzzles = Solve, list, import and find puzzles
help-puzzles-examples =
    tabuleiro puzzles                       solve chess puzzles at your level
    tabuleiro puzzles solve --theme fork    only forks
    tabuleiro puzzles import exercises.pgn  add your own
help-puzzles-list = List the puzzles, built in and imported, with their solutions
help-puzzles-themes = List the themes, with how many puzzles each has
help-puzzles-import = Add puzzles from lichess's CSV or from PGN, packed or not
help-puzzles-import-files = CSV or PGN files; - is standard input
help-puzzles-import-examples =
    tabuleiro puzzles import lichess_db_puzzle.csv.zst --ratings 600-1400 --count 50000
    tabuleiro puzzles import exercises.pgn
help-puzzles-clear = Remove every imported puzzle
help-puzzles-find = Print the puzzles in some games
help-puzzles-describe = Give the themes and rating of each puzzle on standard input
help-flag-ratings = Only puzzles rated within this range: 600-1200
help-flag-themes = Only puzzles with any of these themes: fork,pin
help-flag-count = No more puzzles than this
help-value-theme = THEME
help-value-from-to = FROM-TO
