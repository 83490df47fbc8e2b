-- A game that was played here has a code, terms and events. An imported one has a PGN text instead.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    code TEXT,
    terms TEXT,
    pgn TEXT,
    -- A hash of an imported game, so that importing it again adds nothing.
    fingerprint BLOB UNIQUE,
    -- The process that has the game at a table: the name of its lock file.
    owner TEXT,
    -- Milliseconds since 1970.
    created INTEGER NOT NULL,
    updated INTEGER NOT NULL,

    -- The rest follows from the events or the PGN, and is here so that listing replays nothing.
    status TEXT NOT NULL,
    networked INTEGER NOT NULL DEFAULT 0,
    first_name TEXT,
    first_computer TEXT,
    second_name TEXT,
    second_computer TEXT,
    plies INTEGER NOT NULL,
    position TEXT NOT NULL,
    winner TEXT,
    reason TEXT
) STRICT;

CREATE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX waiting_games ON games (created) WHERE status = 'waiting';

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
