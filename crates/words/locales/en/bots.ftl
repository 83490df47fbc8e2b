## The page that hands out the kit for students' bots

bots-title = Write a bot
bots-about = A bot is one Python function that chooses a move. It can play every game here. You need Python 3.9 or later, and nothing else.
bots-download = Download
bots-download-how = Save the first two files in one folder. If the browser asks, choose to keep them.
bots-file-tabuleiro = The rules and the connection. You do not need to change it.
bots-file-bot = Your bot. For now it plays at random.
bots-file-greedy = An example that takes whatever it can.
bots-file-minimax = An example that looks ahead.
bots-run = Run it
bots-run-how = Open a terminal in that folder. The first command plays one game against the random player, and the second lists the other choices.
bots-first-game = pawns
bots-improve = Make it cleverer
bots-improve-how = In bot.py, give it a NAME and change choose. This one takes a win in one move whenever there is one. If your code fails, the bot shows the error and plays a random move.
bots-method-legal = The moves that can be played
bots-method-after = The position after a move
bots-method-result = None, or the winner and the reason
bots-method-pieces = Each square's piece, with its side and kind
bots-method-turn = The side to move
bots-method-print = Draws the board
bots-challenge = Play against it
bots-challenge-how = Start a game with a friend in this browser, and give your bot the table's code. With a tournament's code, it enters the tournament.
bots-code = CODE
