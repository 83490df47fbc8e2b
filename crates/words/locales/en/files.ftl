## Opening files

file-stdin = standard input
file-missing = { $file }: there is no such file.
file-is-folder = { $file } is a folder. Name the files inside it.
file-unreadable = Cannot read { $file }: { $why }.
file-unwritable = Cannot write { $file }: { $why }.
file-other-game = That file has a game of { $game }.
file-cut-short = { $file } is damaged or incomplete: it could not be unpacked to the end.
file-other-format = { $file } is a file of type { $format }, not PGN. Unpack it, or save its games as plain text.
file-unopenable = { $file } has a password, or is packed in a way that is not read here. Unpack it first.
file-too-large = { $file } is too large an archive, or is packed too many times over. Unpack it first.
file-skipped = { $file }: warning: Skipped, since its name does not end in .pgn.
file-letters-advice = { $fault } To read R as the king, add --read-letters pt.
file-opening-over = The game is already over in this position.
file-empty = { $file } has no games.
file-no-such-game = { $file } has no game { $number }: it has { $count }.
file-first-of-many = { $file } has more than one game; this is the first. Choose another with --number.
file-no-such-ply = That game has only { $count ->
        [one] 1 ply
       *[other] { $count } plies
    }.
file-after-pass = The game has a null move, so this one starts after it.
file-already-over = That game is over on the board. Go on from earlier with --ply; it has { $count } plies.
file-kept = { $file } was not written, since that would lose games or save none.
expected-encoding = There is no encoding of this name. Examples: windows-1251, macintosh, utf-16.

## Faults in a game

check-total = { $games ->
        [one] 1 game
       *[other] { $games } games
    }: { $faulty ->
        [0] no faults
       *[other] { $faulty } with a fault
    }{ $warnings ->
        [0] { "" }
        [one] , 1 warning
       *[other] , { $warnings } warnings
    }.

## Saved games

games-none = There are no saved games yet.
games-none-of-player = No saved game has a player named “{ $player }”.
games-no-such = There is no saved game { $id }. See them with: tabuleiro games list
games-damaged = The file of saved games is damaged. { $count ->
        [0] Even so, no game was left out.
        [one] Game { $ids } could not be read, and was left out.
       *[other] Up to { $count } games could not be read, and were left out: { $ids }.
    } Keep what can be read with “tabuleiro games export -o FILE”, and import that into a new data folder.
games-date-format = %Y-%m-%d
games-more = These are the newest { $count }. See more with --limit.
games-column-id = Id
games-column-date = Saved
games-column-game = Game
games-column-players = Players
games-column-moves = Moves
games-column-result = Result
games-unfinished = unfinished
games-event = Casual game
games-imported = { $new ->
        [one] Imported 1 game
       *[other] Imported { $new } games
    }{ $known ->
        [0] { "" }
        [one] ; 1 was already saved
       *[other] ; { $known } were already saved
    }{ $faulty ->
        [0] { "" }
       *[other] ; { $faulty } could not be read
    }.
games-written = { $count ->
        [one] Wrote 1 game
       *[other] Wrote { $count } games
    } to { $file }.
games-deleted = { $count ->
        [one] Deleted 1 game.
       *[other] Deleted { $count } games.
    }
games-step-back = b back p previous
games-step-next = n next
games-step-start = s start
games-step-end = e end
games-step-flip = f flip
games-step-quit = q quit exit
games-step-at-start = Start position
games-step-at-end = That was the last move.
games-step-no-such-move = The game has no move { $number }.
games-step-instead = Instead: { $moves }

## Help

expected-letters = Choose en, pt or es.
help-flag-files = PGN or plain-text files, packed with ZIP, gzip, bzip2 or zstd or not; - is standard input
help-flag-read-letters = The piece letters in the file (default: worked out for each game)
help-flag-encoding = The file's encoding, if it is not UTF-8, UTF-16 or Windows-1252
help-flag-letters = The piece letters to write (default: en, which other programs need)
help-flag-output = Write to this file instead of standard output
help-flag-player = Only games with this in a player's name
help-play-from = Go on from a game in a PGN file
help-play-number = With --from: which game of the file (default: the first)
help-play-ply = With --from: go on after this many plies (default: all)
help-check = Replay the games in files and report each fault
help-check-examples =
    tabuleiro check club.pgn
    tabuleiro check games.pgn.zst --json
help-convert = Write the games in files as standard PGN
help-convert-examples =
    tabuleiro convert lesson.txt -o lesson.pgn
    tabuleiro convert club.pgn --letters pt
help-games = List, show, export, import and delete saved games
help-games-examples =
    tabuleiro games list --player Ana
    tabuleiro games show 12
    tabuleiro games export -o all.pgn
help-games-list = List the saved games
help-games-list-limit = Only the newest N (default: 20 on a terminal, else all)
help-games-show = Step through a saved game
help-games-show-id = The game (default: the newest)
help-games-show-ply = Show the board after this many plies
help-games-show-step = Read steps from standard input even if it is not a terminal
help-games-export = Write saved games as PGN
help-games-export-ids = The games (default: all)
help-games-import = Save the games in files; those already saved are not repeated
help-games-delete = Delete saved games
help-games-delete-ids = The games
