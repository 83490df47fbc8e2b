## Words that can be typed, with commas between spellings. Both languages' words always work, and accents are optional.

word-help = help, ?
word-rules = rules
word-moves = moves, legal
word-history = history
word-board = board
word-flip = flip
word-pieces = pieces
word-undo = undo, takeback
word-draw = draw
word-accept = accept
word-decline = decline
word-claim = claim
word-resign = resign
word-rematch = rematch
word-cancel = cancel
word-quit = quit, exit
word-yes = yes, y
word-no = no
word-castle-short = castle, castle short, castle kingside
word-castle-long = castle long, castle queenside
word-none = none, no
word-human = human, person
word-random = random
word-queen = queen, q
word-rook = rook
word-bishop = bishop
word-knight = knight, n

## Setting up

console-welcome =
    Welcome to Tabuleiro!
    { $aims }
    To move, type two squares, such as e2e4. You can type help, rules or quit at any time.
    Press Enter to take the answer in brackets.
ask-game = Which game: { $games }?
ask-size = Board size, an odd number from { $least } to { $most }?
ask-name = Your name? [none]
ask-opponent = Your opponent: human, a computer level from 1 to 8, or random? [human]
ask-opponent-solved = Your opponent: human, a computer level from 1 to 8, random, or perfect (on { $size } × { $size })? [human]
ask-opponent-name = The other player's name? [none]

## Playing

panel-turn = Move { $number }: { $who } to move
panel-turn-in-check = { panel-turn }, in check
panel-waiting = Waiting for an opponent
panel-over = Game over
panel-last = Last move: { $written }
console-help =
    rules      how the game is played
    moves      every legal move
    history    the moves so far
    board      draw the board again; flip turns it; pieces swaps figures and letters
    hint       suggest a move; in 5 × 5 Cruzes, values shows what each move leads to
    undo       take back a move
    draw       offer a draw; answer an offer with accept or decline
    claim      claim a draw by the rules, or with a move: claim g1f3
    resign     give up; at one keyboard a side may follow: resign black
    rematch    play again with sides swapped
    quit       leave; the game stays saved
    On the board: ( ) last move, * destination, ! check, < > just converted.
console-nonsense = That is not a move or a word I know. Type "moves" to see the legal moves, or "help".
console-destination = From { $from } to where: { $squares }? Enter cancels.
console-promotion = What does the pawn become: queen (Q), rook (R), bishop (B) or knight (N)? Enter cancels.
console-confirm-resign = Really resign? Type yes or no.
console-cancelled = Cancelled.
console-may-accept = Type accept or decline.
console-may-claim = Type claim to do so.
console-may-rematch = Type rematch to play again with sides swapped, or quit.
console-may-cancel = Type cancel to close the table.
table-closed = The table was closed before the game began.
clocks-wait = The clocks wait until each player has been at the table.
score-you = You
score-opponent = Opponent
score-player = Player { $number }
position-finished = There is no game to play from that position. { $ending }
console-no-history = No move has been made yet.
console-saved = The game is saved. To go on: tabuleiro play --resume { $id }
resume-nothing = There is no unfinished game to resume.
resume-finished = Game { $id } is over. To see it: tabuleiro games show { $id }
resume-imported = Game { $id } came from a file. To go on from it, export it and use play --from.
inspect-bad-move = Move { $number } of the list, "{ $text }": { $why }
inspect-legal = Legal moves: { $moves }

## Stepping through a saved game

viewer-other = o other variation
viewer-other-tip = Type o to follow it.
viewer-no-other = The record gives no other move here.
viewer-line-ends = That was the last move of this variation. Type a move to go on, or g to return to the game.
viewer-help =
    Enter: next · b: back · a number: that move · s: start · e: end · m: next mistake · f: flip · q: quit
    A move, such as { $example }: try it · l: legal moves · o: other variation · g: back to the game
viewer-return = g game return
viewer-return-tip = In a variation. Type g to return to the game.
viewer-mistake = m mistake
viewer-no-mistake = No later move is marked as a mistake.
viewer-legal = l legal moves
viewer-in-the-game = In the game: { $moves }
viewer-shapes = Marked on the board: { $shapes }
viewer-full = This game has no room for another variation here.
viewer-nag-7 = The only move.
viewer-nag-10 = The position is equal.
viewer-nag-13 = The position is unclear.
viewer-nag-14 = { $who } is slightly better.
viewer-nag-16 = { $who } is better.
viewer-nag-18 = { $who } is winning.
viewer-nag-22 = { $who } is in zugzwang.
viewer-nag-26 = { $who } has more space.
viewer-nag-32 = { $who } leads in development.
viewer-nag-36 = { $who } has the initiative.
viewer-nag-40 = { $who } has an attack.
viewer-nag-44 = { $who } has compensation.
viewer-nag-132 = { $who } has counterplay.
viewer-nag-136 = { $who } is in time trouble.
viewer-nag-140 = This is the idea.
viewer-nag-142 = This is better.
viewer-nag-146 = A novelty.
