## Computer players, hints and exact values

word-perfect = perfect
word-hint = hint
word-values = values
hint-move = Hint: { $written }, from { $from } to { $to }.
hint-squares = Hint: from { $from } to { $to }.
exact-value = { $value ->
    [win] a win in { $plies }
    [loss] a loss in { $plies }
   *[draw] a draw
}
short-value = { $value ->
    [win] W{ $plies }
    [loss] L{ $plies }
   *[draw] =
}
console-values-off = The values are hidden again.
refused-not-solved = Only Cruzes on the 5 × 5 board is solved, so perfect play and exact values exist only there. Level 8 plays any game.
refused-no-advice = There are no hints in a game between two people over the network.
refused-advice-outdated = The game moved on before the answer was ready.
engine-other-game = A UCI engine plays only chess.
engine-no-chess960 = That engine does not play Chess960.
program-missing = The program "{ $name }" was not found. Check its path.
program-cannot-start = "{ $name }" could not be started. Check that it is a program, and that you may run it.
program-died = "{ $name }" ended unexpectedly.
program-died-saying = "{ $name }" ended unexpectedly, saying: { $text }
program-silent = "{ $name }" did not answer in time.
program-flooded = "{ $name }" wrote far more than it should.
program-illegal-move = "{ $name }" answered "{ $text }", which is not a legal move.

## Commands

help-value-position = POSITION
help-value-path = PATH
help-play-values = In 5 × 5 Cruzes, show each move's exact value
help-flag-engine = A UCI engine that players may choose; may be repeated
help-solve = Give the exact value of 5 × 5 Cruzes positions
help-solve-positions = The positions (default: one a line from standard input)
help-solve-totals = Count the wins, draws and losses among all positions
help-solve-examples = tabuleiro solve "x1x1x/5/5/5/+1+1+ +"
help-uci = Be a UCI engine for another chess program
help-bench = Run a fixed chess search, and print its nodes and speed
solve-prompt = Type one position a line, such as x1x1x/5/5/5/+1+1+ + (Ctrl-D ends).
solve-value = { $count ->
    [0] The game is over. For { side-name }: { $value }.
   *[other] For { side-name }: { $value }, with { $best }.
}
solve-totals = { side-name } to move: { $wins } wins, { $draws } draws, { $losses } losses.
