## Games, sides, pieces and players

decimal-mark = .
list-and = { $most } and { $last }
list-or = { $most } or { $last }
side-name = { $side ->
    [black] Black
    [plus] Plus
    [cross] Cross
   *[white] White
}
piece-name = { $kind ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
   *[other] piece
}
piece-the = the { piece-name }
piece-a = a { piece-name }
computer-name = { $who ->
    [random] Random player
    [perfect] Perfect player
   *[level] Computer level { $who }
}
computer-rated = Computer rated { $rating }
the-computer = The computer
of-name = { $name }'s
of-side = { side-name }'s
of-computer = The computer's
points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
score = Score: { $scores }.

## What happens at a table. $who is a player, and $of is the same in the possessive.

won-the-lot = The lot is drawn: { side-name } moves first.
moved = { $who } played { $written }: { piece-name } from { $from } to { $to }.
moved-sign = { $who } moved from { $from } to { $to }.
castled = { $who } castled: { $written }.
captured = It captured { piece-a }.
promoted = It became { piece-a }.
converted = { $count ->
    [one] It converted the piece on { $squares }.
   *[other] It converted the pieces on { $squares }.
}
check = Check!
taken-back = { $count ->
    [one] The last move was taken back.
   *[other] The last { $count } moves were taken back.
}
offers-draw = { $who } offers a draw.
offers-takeback = { $who } asks to take back a move.
offers-rematch = { $who } wants a rematch.
draw-declined = The draw was declined.
takeback-declined = The takeback was declined.
rematch-declined = The rematch was declined.
player-joined = { $who } has joined.
player-away = { $who } is no longer connected.
player-back = { $who } is back.
may-claim = { $reason ->
    [repetition] This position has occurred three times, so a draw can be claimed.
    [fifty-moves] Fifty moves have passed with no capture or pawn move, so a draw can be claimed.
   *[no-progress] Nothing has been converted for a long time, so a draw can be claimed.
}
may-claim-abandonment = Your opponent has been gone for a while, so you may end the game.

## Endings. $who lost, or in a draw was to move; $mover was to move.

wins = { $who } wins.
drawn = The game is a draw.
ending-checkmate = Checkmate: the king is attacked and cannot escape.
ending-stalemate = Stalemate: { $mover } has no legal move but is not in check.
ending-dead-position = Neither side can ever give checkmate.
ending-fivefold = The same position has occurred five times.
ending-seventy-five-moves = Each side has made 75 moves with no capture or pawn move.
ending-repetition = The same position has occurred three times, and a draw was claimed.
ending-fifty-moves = Each side has made 50 moves with no capture or pawn move, and a draw was claimed.
ending-all-converted = Every piece now belongs to one team.
ending-no-moves = { $result ->
    [draw] { $mover } has no move, and the teams have the same number of pieces.
   *[win] { $mover } has no move, so the team with more pieces takes the game.
}
ending-no-progress = Nothing was converted for a long time, and a draw was claimed.
ending-resignation = { $who } resigned.
ending-agreement = The players agreed to share the point.
ending-timeout = { $result ->
    [draw] { $who } ran out of time, but the opponent could never give checkmate.
   *[win] { $who } ran out of time.
}
ending-abandonment = { $result ->
    [draw] A player left, but the other could never give checkmate.
   *[win] { $who } left and did not come back.
}
ending-forfeit = { $who } forfeited the game.
ending-move-limit = The game has reached the limit on its length.
ending-recorded = The record of the game ends here.
