CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    chess960 INTEGER NOT NULL,
    start TEXT NOT NULL,
    -- From the start. If their number is even, the first is the opponent's.
    moves TEXT NOT NULL,
    -- Other solutions, with commas between them.
    alternatives TEXT NOT NULL,
    rating INTEGER NOT NULL,
    themes TEXT NOT NULL
) STRICT;

-- A shelf holds the puzzles of one theme within 50 points of rating. Every puzzle has the theme `imported`.
CREATE TABLE shelves (
    shelf INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    theme TEXT NOT NULL,
    band INTEGER NOT NULL,
    size INTEGER NOT NULL,
    UNIQUE (game, theme, band)
) STRICT;

-- Places run from 0 without gaps, so a puzzle at random is one look-up however many there are.
CREATE TABLE places (
    shelf INTEGER NOT NULL,
    place INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (shelf, place)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 1;
