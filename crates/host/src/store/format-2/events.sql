-- The club's tournaments. `event`, `entrant` and `round` are JSON, of the types in the championship crate.
CREATE TABLE championships (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Chosen by whoever made it, so that asking twice makes one.
    key TEXT NOT NULL UNIQUE,
    event TEXT NOT NULL,
    -- Whether it has tables to open, bots to admit or help to keep off.
    busy INTEGER NOT NULL,
    -- Rises with each change.
    version INTEGER NOT NULL
) STRICT;

-- After a merge, one member may be two entrants.
CREATE TABLE entrants (
    championship INTEGER NOT NULL REFERENCES championships ON DELETE CASCADE,
    id INTEGER NOT NULL,
    -- The pairing number, which a late entry shifts.
    number INTEGER NOT NULL,
    member INTEGER REFERENCES members,
    entrant TEXT NOT NULL,
    PRIMARY KEY (championship, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_member ON entrants (member) WHERE member IS NOT NULL;

CREATE TABLE rounds (
    championship INTEGER NOT NULL REFERENCES championships ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (championship, number)
) STRICT;

CREATE INDEX fixtures_in_play ON games (fixture) WHERE fixture IS NOT NULL AND status = 'playing';
