
-- A study is a member's, or a browser's (the hash of its cookie), or with neither the teacher's.
CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    for_everyone INTEGER NOT NULL DEFAULT 0,
    changed INTEGER NOT NULL
) STRICT;
CREATE INDEX studies_by_owner ON studies (member, browser);

CREATE TABLE study_groups (
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (study, name)
) STRICT;

-- The PGN comes last, so that a list of chapters does not read through it.
CREATE TABLE chapters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    orientation TEXT NOT NULL,
    is_exercise INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    pgn TEXT NOT NULL
) STRICT;
CREATE INDEX chapters_in_order ON chapters (study, place);

-- Where the latest edits of a chapter were made, and by which open page.
CREATE TABLE chapter_edits (
    chapter INTEGER NOT NULL REFERENCES chapters ON DELETE CASCADE,
    version INTEGER NOT NULL,
    tab INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (chapter, version)
) STRICT;
