
-- The task is some lessons (their ids, with spaces), so many puzzles of a topic, or a study.
CREATE TABLE homework (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lessons TEXT,
    game TEXT,
    topic TEXT,
    count INTEGER,
    study INTEGER REFERENCES studies ON DELETE CASCADE,
    -- NULL for the whole club.
    group_name TEXT,
    -- The last day on which it is on time, such as 2027-03-12.
    due TEXT NOT NULL,
    set_at INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A group is only a name, which may change or pass to next year's class, so the pupils themselves are kept.
CREATE TABLE homework_pupils (
    homework INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (homework, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX homework_by_member ON homework_pupils (member);

-- The moves that were tried in a study set as homework, each after the moves of `path`. An empty one is a hint.
CREATE TABLE practice_moves (
    homework INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    chapter INTEGER NOT NULL REFERENCES chapters ON DELETE CASCADE,
    path TEXT NOT NULL,
    move TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (homework, member, chapter, path, move)
) STRICT;

CREATE TABLE practised_chapters (
    homework INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    chapter INTEGER NOT NULL REFERENCES chapters ON DELETE CASCADE,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX practised_chapters_by_pupil ON practised_chapters (homework, member);
