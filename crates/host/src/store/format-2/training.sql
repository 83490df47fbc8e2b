
-- One learner's go at one puzzle. Times are milliseconds since 1970.
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    learner ANY NOT NULL AS (coalesce(member, browser)),
    game TEXT NOT NULL,
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    started INTEGER NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    decided INTEGER,
    -- The learner's Glicko-2 rating afterwards, if the attempt counted for it.
    rating REAL,
    deviation REAL,
    volatility REAL,
    change INTEGER,
    -- When the puzzle comes back, and how often it has been solved since it was missed.
    due INTEGER,
    repeats INTEGER,
    -- JSON: the right and the wrong moves so far, and the hints.
    work TEXT NOT NULL,
    -- JSON. It is kept whole, since imported puzzles can be removed.
    puzzle TEXT NOT NULL
) STRICT;
CREATE INDEX puzzle_attempts_in_order ON puzzle_attempts (learner, game, decided, result);
CREATE INDEX puzzle_attempts_by_puzzle ON puzzle_attempts (learner, puzzle_id);
CREATE INDEX puzzle_attempts_open ON puzzle_attempts (learner, game, topic) WHERE NOT is_over;
CREATE INDEX puzzle_attempts_due ON puzzle_attempts (learner, game, due) WHERE due IS NOT NULL;

-- The games in which a learner's mistakes have been looked for, and how long each was then.
CREATE TABLE searched_games (
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    learner ANY NOT NULL AS (coalesce(member, browser)),
    saved_game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    plies INTEGER NOT NULL,
    UNIQUE (saved_game, learner)
) STRICT;

CREATE TABLE own_puzzles (
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    learner ANY NOT NULL AS (coalesce(member, browser)),
    saved_game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    game TEXT NOT NULL,
    ply INTEGER NOT NULL,
    puzzle_id TEXT NOT NULL,
    -- The move that was played instead of the solution. Without one, the puzzle punishes the learner's own move.
    played TEXT,
    puzzle TEXT NOT NULL,
    UNIQUE (saved_game, learner, puzzle_id)
) STRICT;
CREATE INDEX own_puzzles_by_learner ON own_puzzles (learner, game);
