## Reviews

review-judgement = { $judgement ->
    [inaccuracy] Inaccuracy.
    [mistake] Mistake.
   *[blunder] Blunder.
}
review-better = Better was { $best }.
cause-chances = The chances of winning fell from { $from }% to { $to }%.
cause-spoiled = This turned { $was } into { $is }.
cause-allowed-mate = This allowed { $win } in { $count }.
cause-missed-mate = This missed { $win } in { $count }.
cause-stalemate = This left the other king with no move: stalemate, a draw.
cause-undefended = This left { piece-the } on { $square } undefended.
cause-lost-material = After { $reply }, this loses { points }.
cause-missed-free = This missed a free { piece-name } on { $square }.
cause-missed-material = This missed a chance to win { points }.
some-pieces = { $count ->
    [one] a piece
   *[other] { $count } pieces
}
cause-allowed-conversion = Now { $reply } converts { some-pieces }.
cause-missed-conversion = This missed a chance to convert { some-pieces }.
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
review-clean = Neither side made a mistake.
review-decided = No move changed the outcome: with best play, the game was already decided at the start. Swap teams and play again.
review-empty = This game has no moves to review.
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
