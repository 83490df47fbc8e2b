## Why a move has its mark

review-judgement = { $judgement ->
    [inaccuracy] Inaccuracy.
    [mistake] Mistake.
   *[blunder] Blunder.
}
review-praise = { $praise ->
    [sacrifice] Brilliant! It offers { piece-the }, and every other move was much worse.
   *[only-move] Well found! Every other move was much worse.
}
review-better = Better was { $best }.
cause-line = Best play from here: { $line }.
cause-chances = The chances of winning fell from { $from }% to { $to }%.
cause-reply = The strongest answer is { $line }.
cause-spoiled = This turned { $was } into { $is }.
cause-allowed-mate-chess = This allowed a mate in { $count }.
cause-missed-mate-chess = This missed a mate in { $count }.
cause-found-mate-chess = It forces a mate in { $count }, counting this move.
some-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
cause-allowed-mate-cruzes = This lets the other team win in { some-moves }.
cause-missed-mate-cruzes = This missed a win in { some-moves }.
cause-found-mate-cruzes = It forces a win in { some-moves }, counting this one.
cause-stalemate = This left the other side with no move: stalemate, a draw.
cause-draw = This leads to a draw: { $reason ->
    [stalemate] one side is left with no move
    [no-moves] one team is left with no move
    [dead-position] neither side can give mate any more
    [repetition] the same position comes up three times
    [fivefold] the same position comes up five times
   *[other] too many moves go by with no progress
}.
cause-lost-material = This loses { $haul }.
cause-won-material = It wins { $haul }.
cause-missed-material = This missed a chance to win { $haul }.
cause-missed-more = There was more to win: { $haul }.
cause-missed-recapture = This missed the chance to take back on { $square }.
material-chess = { points } of material
material-cruzes = { $count ->
    [one] a piece
   *[other] { $count } pieces
}
material-pieces = { $count ->
    [one] { piece-a }
   *[other] { $count } { piece-name }s
}
material-trade = { $taken } for { $given }

## Tactical ideas. $key is the move that carries one out.

idea-piece = { piece-the } on { $square }
idea-hanging = Nothing defends { $target }, and { $key } takes it.
idea-outnumbered = Too few defenders: { $key } takes { $target }, which has { $attackers } attackers and only { $defenders ->
    [one] 1 defender
   *[other] { $defenders } defenders
}.
idea-fork = Fork: { $key } attacks { $targets } at the same time.
idea-pin = Pin: after { $key }, { $front } is stuck. If it stepped aside, { $attacker } would attack { $behind }.
idea-pinned-defender = Pin: after { $key }, { $front } only seems to guard { $square }. If it went there, { $attacker } would attack { $behind }.
idea-skewer = Skewer: { $key } attacks { $front }. When that steps aside, { $attacker } takes { $behind } behind it.
idea-discovered = Discovered attack: { $key } opens the way, and now { $attacker } attacks { $target }.
idea-discovered-check = Discovered check: { $key } opens the way, and now { $attacker } attacks { $target }.
idea-trapped = Trapped piece: after { $key }, { $attacker } attacks { $target }, which has no safe square to go to.
idea-removed-defender = Removing the defender: { $key } takes { $defender }, which was guarding { $square }.
idea-deflection = Deflection: { $key } pulls { $defender } away from guarding { $square }.
idea-promotion = Promotion: { $key } turns a pawn into { piece-a }.
idea-back-rank = Back-rank mate: after { $key }, the king cannot escape, because its own pieces are in the way.
idea-conversion = { $key } converts { $count ->
    [one] the piece
   *[other] the pieces
} on { $squares }.
