## What is wrong in a game file, and where

pgn-at-line = { $file }, line { $line }
pgn-in-game = { $place }, game { $game }
pgn-at-move = { $place }, move { $written }
pgn-fault = { $place }: { $reason }
pgn-warning = { $place }: warning: { $reason }
pgn-not-pgn = This is not a PGN file: it has no tags and no moves.
pgn-other-variant = The variant “{ $text }” is not played here; only chess, Chess960, Cruzes and pawn wars are.
pgn-descriptive-notation = This is descriptive notation, which is not read. Use algebraic notation, such as e4 and Nf3.
pgn-position = The FEN tag cannot be played from. { $reason }
pgn-king-or-rook = { $reason } If R is the king in this game, read it with Portuguese letters, or add the tag [PieceLetters "pt"].
pgn-mixed-letters = This piece letter does not belong with the game’s { $letters ->
        [pt] Portuguese letters (R D T B C)
        [es] Spanish letters (R D T A C)
       *[en] English letters (K Q R B N)
    }.
pgn-unreadable-move = This cannot be read as a move.
pgn-none-can-reach = No { piece-name } of the side to move can go to { $square }.
pgn-ambiguous-move = This fits more than one move: { $moves }.
pgn-promotion-needed = The move does not say what the pawn becomes.
pgn-cannot-pass = A null move is not possible in check, in Cruzes or in pawn wars.
pgn-lost-move = A move seems to be missing, and this cannot be read as one: “{ $text }”. Write the move like Nf3 or O-O, or put a remark in braces.
pgn-open-comment = This comment is never closed: { $text }
pgn-open-variation = This variation is never closed: { $text }
pgn-too-large = The game is larger than the limit of { $limit } MiB.
pgn-too-many-moves = The game has more than the limit of { $limit } plies.
pgn-too-deep = Variations nest deeper than the limit of { $limit }.
pgn-too-many-tags = The game has more than the limit of { $limit } tags.
pgn-skipped-text = Skipped “{ $text }”.
pgn-broken-tag = This tag lacks a quote or a bracket, and was read as far as it goes: { $text }
pgn-repeated-tag = This tag was already given, and the first stands: { $text }
pgn-mended-position = The FEN tag has { $part ->
        [castling] a castling right that the board rules out
        [passant] an en passant square that the board rules out
       *[counters] move counters that are not numbers
    }, and was read without that.
pgn-wrong-number = The file numbers this move { $number }. A move may be missing or repeated.
pgn-columns = The moves seem to be in columns, and were read in the order of their numbers.
pgn-two-results = The Result tag says { $kept } and the moves end with { $other }. The tag stands.
pgn-result-against-board = The result is { $kept }, but the mate on the board gives { $other }.
pgn-more-warnings = This game has more warnings, which are not listed.
pgn-in-variation = The variation stops here. { $reason }
pgn-other-letters = The pieces seem to have { $language ->
        [de] German letters (K D T L S)
       *[fr] French letters (R D T F C)
    }, which are not read. Use English (K Q R B N), Portuguese (R D T B C) or Spanish (R D T A C) ones.
pgn-starts-late = These moves start at number { $number }. Give the earlier ones too, or the starting position as a FEN.
pgn-kept-as-comment = Not read as moves, and kept as a comment: “{ $text }”.
pgn-board-signal = This last king move is illegal, and looks like the way an electronic board is told the result. It was kept as a comment.
pgn-diagram = Kept as a diagram, which cannot be played from. { $reason }
