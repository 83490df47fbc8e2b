## The words of one game. Every game has a file with the same keys, and its sides in game.ftl.

chess-name = Chess
# The name in the middle of a sentence.
chess-mention = chess
chess-aim = In chess you win by checkmating the king.
chess-about = Trap the other king to win. Move with the mouse, the arrows, or by typing.
chess-example-move = Nf3 or g1f3
chess-how-to-move = Type a move (Nf3 or g1f3), a square to see where its piece can go (g1), or help.
chess-turn-letters = w or b
chess-sides = The sides in chess are white and black.
chess-ask-side = Your side: white, black or random?
chess-rules =
    CHESS. White moves first. You win by checkmate: attacking the king so that it cannot escape.
    - The king (K) moves one square in any direction, and never into an attack.
    - The queen (Q, 9 points) moves along ranks, files and diagonals.
    - The rook (R, 5 points) moves along ranks and files; the bishop (B, 3 points), along diagonals.
    - The knight (N, 3 points) jumps in an L: two squares one way and one sideways.
    - The pawn (1 point) steps forward, two squares on its first move, and captures diagonally. It may capture en passant a pawn that has just run past it. On the last rank it becomes a queen, rook, bishop or knight.
    - Castling (0-0 or 0-0-0) moves king and rook at once, if neither has moved, the way is clear, and the king is not in check and crosses no attacked square.
    - It is a draw by stalemate, by agreement, or when nobody can mate. A draw can be claimed when a position occurs three times, or after 50 moves with no capture or pawn move.

## What can be typed for it and for its sides

word-chess = chess
word-white = white
word-black = black
