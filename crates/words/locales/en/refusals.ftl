## Moves. Each key is "refused-" and the error's code.

refused-unreadable-move = That is not written like a move. Give two squares, such as a1a2.
refused-off-board = The square { $square } is off the board.
refused-no-piece = There is no piece on { $square }.
refused-not-your-piece = The piece on { $square } is the opponent's.
refused-piece-cannot-move = Your { piece-name } on { $square } has no legal move.
refused-wrong-way = The { piece-name } cannot go from { $from } to { $to }: { how-it-moves }.
how-it-moves = { $kind ->
    [pawn] a pawn steps one square ahead, or two on its first move, and captures diagonally
    [knight] a knight jumps in an L
    [bishop] a bishop moves along diagonals
    [rook] a rook moves along ranks and files
    [queen] a queen moves along ranks, files and diagonals
    [king] a king moves one square
    [plus] plus moves one square up, down, left or right
   *[cross] cross moves one square diagonally
}
refused-none-can-reach = { $kind ->
    [pawn] You have no piece on { $square }, and no pawn that can go there.
   *[other] You have no { piece-name } that can go to { $square }.
}
refused-blocked = The way is blocked by the piece on { $square }.
refused-square-taken = The square { $square } is taken.
refused-king-in-check = The king would be in check from { piece-the } on { $square }.
refused-cannot-castle = Castling is not possible on that side: the king or that rook has moved, or the rook is gone.
castling-blocked = Castling is not possible: the piece on { $square } is in the way.
castling-attacked = Castling is not possible: the king would be attacked on { $square }.
castling-in-check = Castling is not possible in check.
refused-ambiguous-move = That fits more than one move: { $moves }. Say which.
refused-promotion-needed = Say what the pawn becomes: a queen, rook, bishop or knight.
refused-bad-promotion = Only a pawn that reaches the last rank is promoted, and only to a queen, rook, bishop or knight.
refused-game-over = The game is over.

## Requests

refused-bad-side = That side does not play this game. Chess and pawn wars have white and black; Cruzes has plus and cross.
opponent-choices = Choose human, a level from 1 to 8, rated:400 to rated:2400, random or perfect.
refused-bad-opponent = There is no such opponent. { opponent-choices }
refused-engine-not-offered = This server does not offer that engine.
refused-bad-clock = A clock needs more than no time and at most 24 hours, with at most an hour added for each move.
refused-name-too-long = A name may have at most { $most } characters.
refused-no-such-table = No table has that code. Check its six characters.
refused-table-full = Both seats at that table are taken. You can still watch.
refused-table-crowded = Too many people are at that table.
refused-too-many-tables = The server has no room for another table. Try again in a moment.
refused-wrong-token = That token does not open a seat at this table.
refused-not-owner = Only the server's owner can open a game without its token.
refused-no-table = You are not at a table yet.
refused-not-seated = You are not playing that side at this table.
refused-not-started = The game has not started: it is waiting for an opponent.
refused-not-over = The game is not over yet.
refused-game-too-long = The game has reached the limit of { $most } moves. Agree or claim a draw, or resign.
refused-too-many-moves = A new table may start with at most { $most } moves already played.
refused-not-your-turn = It is not your turn.
refused-stale = The position changed before your move arrived, so it was not played.
refused-no-offer = There is no offer from your opponent to answer.
refused-already-offered = That offer has already been made, and is waiting for an answer.
refused-no-claim = No draw can be claimed: that needs a third repetition, or many moves with no progress.
refused-nothing-to-take-back = There is no move to take back.
refused-not-abandoned = Your opponent is here, or has not been gone for long enough.
refused-no-such-ply = The game does not have that many moves.
refused-shutting-down = The server is shutting down. Your game is saved.
refused-internal = Something went wrong inside Tabuleiro, and nothing was changed.
refused-not-saved = That could not be saved, so it was not done. { $why }

## Board sizes and positions

setup-no-such-option = { $game } has no "{ $option }" option.
setup-contradiction = The position does not agree with the "{ $option }" option.
setup-too-small = A board of size { $size } is too small: the least is { $least }.
setup-too-large = A board of size { $size } is too large: the limit is { $most }.
setup-even-size = A Cruzes board needs an odd size, and { $size } is even.
setup-empty = The position is blank.
setup-rank-count = A chess position has 8 ranks with / between them, and this one has { $found }.
setup-rank-length = Rank { $rank } needs { $wanted } squares, and has { $found }.
setup-unknown-piece = "{ $text }" does not stand for any piece of this game.
setup-number-count = A numeric board has 64 numbers, and this one has { $found }.
setup-no-turn = The position does not say who is to move: add a space and { $letters }.
setup-bad-turn = "{ $text }" does not say who is to move: use { $letters }.
setup-bad-castling = "{ $text }" is not a list of castling rights, such as KQkq or -.
setup-castling-pieces = The castling right "{ $letter }" needs the king and rook on their first squares. Remove it, or choose Chess960.
setup-bad-en-passant = "{ $text }" cannot be the en passant square: no pawn has just passed it.
setup-bad-counter = "{ $text }" is not a count of moves.
setup-extra-text = "{ $text }" is left over after the position.
setup-king-count = { side-name } needs exactly one king, and has { $found }.
setup-too-many-pieces = { side-name } has more than 16 pieces or more than 8 pawns.
setup-pawn-on-edge = A pawn cannot stand on { $square }, on the first or last rank.
setup-waiting-in-check = { side-name } is in check, but it is the other side's turn.
setup-piece-count = This board needs { $wanted } pieces, and has { $found }.
setup-other = The game cannot start that way.

## Saved games and the system

no-data-folder = This system names no folder for saved games. Choose one with --data.
store-failed-in = { $why } The data folder is { $folder }; --data chooses another.
store-disk-full = The disk is full.
store-read-only = The saved games cannot be opened for writing.
store-not-a-folder = There is a file where the data folder should be.
store-damaged = The file of saved games (games.sqlite) is damaged, and has been left as it is. Restore a backup, or move it away to start afresh.
store-emptied = The file of saved games (games.sqlite) is empty, as after a copy that failed. Restore a backup, or delete it to start afresh.
store-newer = The saved games are in format { $format }, from a newer version of Tabuleiro, and have been left as they are. Update Tabuleiro to open them.
store-busy = Another program is keeping the saved games locked.
store-in-use = That game is open in another running Tabuleiro. Close it there first.
store-no-such-game = No saved game has that number.
store-other = The disk failed while reading or writing the saved games ({ $why }).
output-failed = The output could not be written: { $why }.
io-no-folder = its folder does not exist
io-not-found = it does not exist
io-permission-denied = permission was denied
io-is-a-folder = it is a folder
io-disk-full = the disk is full
io-connection-refused = nothing is listening there
io-timed-out = it did not answer in time
