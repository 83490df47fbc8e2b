## Headings, and the names of values

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-examples = Examples
help-usage-command = [COMMAND]
help-usage-options = [OPTIONS]
help-value-game = GAME
help-value-dir = DIR
help-value-file = FILE
help-value-text = TEXT
help-value-side = SIDE
help-value-who = WHO
help-value-name = NAME
help-value-moves = MOVES
help-value-depth = DEPTH
help-value-minutes-seconds = MINUTES+SECONDS

## Flags that several commands share

help-flag-help = Show this help
help-flag-version = Show the version
help-flag-lang = English or Portuguese (default: the system's language)
help-flag-data = Where games are saved (default: TABULEIRO_DATA, else the system's data folder)
help-flag-json = Print JSON, one object a line
help-flag-game = chess, cruzes or pawns (pawn wars)
help-flag-position = Start from a FEN, a numeric board or a Cruzes position
help-flag-chess960 = Chess960: shuffled first ranks
help-flag-size = Size of the Cruzes board: odd, from 5 to 99
help-flag-first = Who moves first: plus or cross in Cruzes; white or black on a numeric board
help-flag-clock = Minutes for each side, plus seconds for each move: 5+3
help-flag-seed = Makes every random choice repeatable
help-flag-name = Your name
help-flag-plain = Use the line console
help-flag-pieces = Draw pieces as figures (unicode) or as letters

## Commands

help-program = Chess, Cruzes and pawn wars in a terminal, in a browser and over a network. With no command, it opens the browser
help-examples =
    tabuleiro                            play in the browser
    tabuleiro play                       play in the terminal
    tabuleiro play cruzes --opponent 2   play the computer
    tabuleiro serve --lan                host games for a club
    tabuleiro help play                  the options of a command
help-about-help = Show the help of a command
help-play = Play in the terminal
help-play-opponent = human (default: two people at this keyboard), a level from 1 to 8, rated:400 to rated:2400, random, perfect (5 × 5 Cruzes) or uci:PATH
help-play-side = Your side: white, black, plus, cross or random
help-play-opponent-name = The other player's name
help-play-resume = Go on with a saved game (default: the latest unfinished one)
help-play-examples =
    tabuleiro play chess --opponent 3 --side black --clock 5+3
    tabuleiro play cruzes --size 7 --name Ana --opponent-name Bia
    tabuleiro play --resume
help-inspect = Show a position after some moves
help-inspect-moves = The moves, in coordinates or in the language's letters
help-inspect-examples =
    tabuleiro inspect chess --moves "e4 e5 Nf3"
    tabuleiro inspect cruzes --size 7 --json
help-perft = Count the move sequences of a given length
help-perft-depth = How many moves each sequence has
help-perft-examples = tabuleiro perft chess 5

## Wrong calls

call-unknown-command = There is no command "{ $text }".
call-unknown-argument = "{ $text }" is not expected here.
call-missing = { $flag } is missing.
call-no-command = A command is missing.
call-no-value = { $flag } needs a value.
call-bad-value = "{ $text }" is not a valid value for { $flag }.
call-repeated = { $flag } can be given only once.
call-conflict = { $flag } cannot be used with { $other }.
call-not-text = An argument is not valid UTF-8 text.
call-wrong = The call is not right.
call-choices = The choices are: { $choices }.
call-suggestion = Did you mean { $text }?
call-see-help = Add --help to see how to use it.
expected-number = Give a whole number from { $least } to { $most }.
expected-language = Choose en or pt.
expected-game = Choose chess, cruzes or pawns.
expected-side = Choose white, black, plus or cross.
expected-side-or-random = Choose white, black, plus, cross or random.
expected-opponent = Choose human, a level from 1 to 8, rated:400 to rated:2400, random, perfect or uci:PATH.
expected-clock = Give minutes and seconds for each move, such as 5+3: more than 0 and at most 1440 minutes, and at most 3600 seconds.
expected-size = Give an odd number from 5 to 99.

## The manual and completions

help-manual = Print the manual page, for man
help-manual-examples = tabuleiro manual > tabuleiro.1
help-completions = Print a script that completes commands in a shell
help-completions-shell = bash, zsh, fish, powershell or elvish
help-completions-examples = source <(tabuleiro completions bash)
help-uci-examples = echo "go depth 12" | tabuleiro uci
help-bench-examples = tabuleiro bench
