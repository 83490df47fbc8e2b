## The words of one game. Every game has a file with the same keys, and its sides in game.ftl.

pawns-name = Pawn wars
# The name in the middle of a sentence.
pawns-mention = pawn wars
pawns-aim = In pawn wars, the first pawn to reach the far rank wins.
pawns-about = Only pawns. The first to reach the far rank wins, and a side with no move loses.
pawns-example-move = e4 or e2e4
pawns-how-to-move = Type a move (e4 or e2e4), a square to see where its pawn can go (e2), or help.
pawns-turn-letters = w or b
pawns-sides = The sides in pawn wars are white and black.
pawns-ask-side = Your side: white, black or random?
pawns-rules =
    PAWN WARS. Each side has eight pawns, and nothing else. White moves first.
    - A pawn steps forward, two squares on its first move, and captures diagonally. It may capture en passant a pawn that has just run past it.
    - The first pawn to reach the far rank wins the game.
    - You lose if it is your turn and you have no move, because your pawns are all blocked or all captured.

## What can be typed for it

word-pawns = pawns, pawn wars, pawn-wars

## Its endings. $who lost.

ending-far-rank = A pawn has reached the far rank.
ending-all-captured = { $who } has no pawns left.
ending-all-blocked = { $who } has no move: every pawn is blocked.

## In a review

cause-allowed-mate-pawns = This lets the other side win in { some-moves }.
cause-missed-mate-pawns = This missed a win in { some-moves }.
cause-found-mate-pawns = It forces a win in { some-moves }, counting this one.
material-pawns = { $count ->
    [one] a pawn
   *[other] { $count } pawns
}

## On the page

web-about-pawns = Get a pawn to the far side.
web-position-pawns = A FEN with only pawns
web-aim-pawns = There are only pawns. White starts, and the first pawn to reach the far side of the board wins.
web-draws-pawns = If it is your turn and your pawns are all blocked or all captured, you lose. There is no draw unless you both agree to one.
web-picture-step = A pawn steps one square ahead, or two on its first move.
web-picture-take = It captures diagonally, never straight ahead.
web-picture-passing = En passant: a pawn that has just run past yours can be captured, on the next move only.
web-picture-arrive = Reach the far side to win.
