## Words that can be typed on the full screen, besides the console's

word-review = review
word-menu = menu

## The start menu

screen-on-server = On the server at { $address }
screen-game = Game
screen-size = Board size
screen-opponent = Opponent
screen-level = Level
screen-side = Your side
screen-clock = Clock
screen-name = Your name
screen-other-name = Other player
screen-listed = Who may join
screen-address = Address
screen-code = Table code
screen-a-person = A person
screen-two-here = Two at this keyboard
screen-by-lot = Random
screen-no-clock = No clock
screen-anyone = Anyone on the server
screen-by-code = Whoever has the code
screen-play = Play
screen-saved = Saved games
screen-join-server = Join a server
screen-join-table = Join a table
screen-leave-server = Leave the server
screen-new-table = Start a new table
screen-how-to-play = How to play
screen-console = Line console
screen-back = Back
screen-join = Join
screen-watch = Watch
screen-refresh = Refresh the open tables
screen-menu-keys = ↑↓ choose   ←→ change   Enter go   ^Q quit
screen-list-keys = ↑↓ choose   Enter go   Esc back   ^Q quit
screen-about-clock = 5+3 is five minutes each, and three more seconds for each move. You can type any other.
screen-about-level = Level 1 is for beginners, and level 8 is the strongest.
screen-about-console = Plain lines of text, which suit a screen reader. To start there: tabuleiro play --plain
screen-about-saved = Open a game to go on with it, or to review it.
screen-about-address = Type the address that the server shows, or paste an invitation's link. With no code, you see the open tables.
screen-about-tables = Choose an open table, or type a friend's code.
screen-no-tables = Nobody is waiting for an opponent. Type a friend's code, or start a new table.
screen-none-saved = No games yet. Every game that you play is kept here.
screen-code-needed = Type the table's code first.
screen-dialling = Connecting…
screen-move-count = { $count ->
    [1] 1 move
   *[other] { $count } moves
}

## The help line

screen-accept = Accept
screen-decline = Decline
screen-cancel = Close table
screen-claim = Claim
screen-undo = Undo
screen-hint = Hint
screen-values = Values
screen-draw = Draw
screen-resign = Resign
screen-rematch = Rematch
screen-review = Review
screen-flip = Flip
screen-help = Help
screen-menu = Menu
screen-quit = Quit

## At a table

screen-how-to-move = Click a piece, use the arrows and Enter, or type a move. ^ means Ctrl.
screen-type-here = a move, such as { $example }
screen-thinking = The computer is thinking…
screen-watching = watching
screen-away = away
screen-free-seat = free seat
screen-looking-back = At { $ply } of { $plies }; Esc returns
screen-in-variation = In a variation; Esc returns
screen-variation = Variation
screen-return = Back to the game
screen-try-here = try a move: { $example }
screen-read-all = … press ; to read it all
screen-viewer-keys = ← and → step. Move a piece, or type a move, to try it.
screen-best-value = With best play: { $value }. Pick a piece to see each move's value.
screen-promotion = The pawn becomes:
screen-confirm-resign = Resign this game?
screen-keep-playing = Keep playing
screen-after-the-game = That has to wait until the game is over.
screen-reviewing = Reviewing: { $done } of { $all } moves. Esc cancels.
screen-review-keys = ↑ and ↓ jump between the mistakes; ← and → step. Just before a mistake, the better move is marked.
screen-accuracy = { $accuracy }% accuracy
screen-too-small = Make the window at least { $columns } × { $rows }, or use --plain. Ctrl-Q quits.
screen-close = Esc closes
screen-scroll = ↑↓ scroll · Esc closes
screen-keys =
    MOUSE AND KEYS
    - Click a piece and then a square, or drag it. Or go there with the arrows and press Enter. Or type a move (Nf3, g1f3) and Enter. Esc cancels.
    - Step through the moves with , and . or Page Up, Page Down, Home and End, or click one. After the game ← and → do it too.
    - After the game, any move that you make is tried as a variation; Space brings the cursor. Enter follows a variation that is given, and Esc goes back to the game. A * in the list marks a comment or a variation.
    - On the bottom line, ^U means Ctrl-U. You can also click a command, reach it with Tab, or type its name.
    - More words to type: moves lists the legal moves, pieces swaps figures and letters, and claim g1f3 claims a draw with that move.
    - A large board scrolls with the arrows or the mouse wheel.
    - Without colour: ( ) last move, * destination, ! check, < > converted.
