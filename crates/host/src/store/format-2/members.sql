-- A store with no row here has no club. Times are milliseconds since 1970.
CREATE TABLE club (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL DEFAULT '',
    -- Whether a club's tablet asks for the picture code after the name.
    asks_pictures INTEGER NOT NULL DEFAULT 1,
    -- The code that makes a device one of the club's tablets, and when it stops doing so.
    tablet_code TEXT,
    tablet_code_expires INTEGER,
    version INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Merging repoints every foreign key to this table. Erasing keeps the row, emptied, so that others' results stand; it
-- deletes the rows whose key says ON DELETE CASCADE, and clears the keys that say SET NULL.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    group_name TEXT,
    -- Such as 2014-03-12.
    born TEXT,
    sex TEXT CHECK (sex IN ('f', 'm')),
    archived INTEGER NOT NULL DEFAULT 0,
    erased INTEGER NOT NULL DEFAULT 0,
    -- These two are kept readable, so that a lost card can be printed again.
    card TEXT UNIQUE,
    pictures TEXT,
    joined INTEGER NOT NULL DEFAULT 0,
    last_entered INTEGER,
    -- Rises with each edit, so that one made from a stale page is refused.
    version INTEGER NOT NULL DEFAULT 0
) STRICT;

-- How class lists have called a member who was then renamed, moved or merged, so that importing one again adds nobody.
CREATE TABLE former_names (
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    name TEXT NOT NULL,
    group_name TEXT,
    born TEXT
) STRICT;
CREATE INDEX former_names_by_member ON former_names (member);

-- Browsers in which a member has entered, and those that may show the members' names, by the hash of their cookie.
CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_member ON sessions (member);
CREATE TABLE tablets (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Every rated result, from a screen or a wooden board. `key` is its recorder's name for it.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    first INTEGER NOT NULL REFERENCES members,
    second INTEGER NOT NULL REFERENCES members,
    -- The first side's half points.
    score INTEGER NOT NULL CHECK (score IN (0, 1, 2)),
    played INTEGER NOT NULL,
    saved_game INTEGER REFERENCES games ON DELETE SET NULL
) STRICT;
CREATE INDEX results_in_order ON results (game, played);
CREATE INDEX results_by_first ON results (first, played);
CREATE INDEX results_by_second ON results (second, played);
CREATE INDEX results_by_saved_game ON results (saved_game) WHERE saved_game IS NOT NULL;

-- A member's Glicko-2 rating after each result. It all follows from `results`.
CREATE TABLE ratings (
    member INTEGER NOT NULL REFERENCES members,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    result INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    -- How many results it rests on.
    games INTEGER NOT NULL,
    PRIMARY KEY (member, game, played, result)
) STRICT, WITHOUT ROWID;
