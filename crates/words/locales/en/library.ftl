## "My games": the list

library-search = Search by player
library-older = Older games
library-of-owner = Every game saved on this server.
library-of-browser = The games that this browser has played, watched or imported.
library-no-games = No games yet. Each one that you play is kept here.
library-none-found = No game has a player of that name.

## Deleting

library-delete = Delete
library-delete-game = Delete { $game }
library-delete-title = Delete this game?
library-delete-about = It will be gone for good, and its links will stop working.
library-remove = Remove from the list
library-remove-title = Remove this game from your list?
library-remove-about = It may be someone else’s too, so it stays saved on the server.
library-keep = Keep it
library-deleted = The game was deleted.
library-removed = The game was removed from your list.
library-not-yours = This game is not yours alone, so only the server’s owner can delete it.
library-in-use = This game is still open at a table. Try again once everyone has left it.

## Importing

library-import-title = Import a game or a position
library-import-what = Paste a PGN, a FEN or a numeric board
library-import = Import
library-importing = Importing…
library-open-file = Open a file…
library-pasted-text = The text
library-king-or-rook = Which piece is R?
library-king-or-rook-about = In Portuguese and Spanish, R is the king (rei). In English it is the rook. These moves do not show which was meant.
library-r-king = R is the king
library-r-rook = R is the rook
library-imported = { $new ->
        [0] No new game was imported.
        [one] 1 game was imported.
       *[other] { $new } games were imported.
    }
library-known = { $count ->
        [one] 1 was already here.
       *[other] { $count } were already here.
    }
library-faulty = { $count } could not be read.
library-more-notes = Show { $count } more
library-open-game = Open the game
library-too-large = Up to { $games } games and { $megabytes } MB can be imported at a time, so nothing was imported. Split the file into smaller ones.
library-too-much = This server has taken a lot of imports today, so nothing was imported. Try fewer games, or try again later.
