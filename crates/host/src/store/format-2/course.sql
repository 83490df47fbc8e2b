
-- What learners did in the course: a wrong move (with its position), a solution (with its stars), or else a hint.
CREATE TABLE course_log (
    id INTEGER PRIMARY KEY,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    learner ANY NOT NULL AS (coalesce(member, browser)),
    lesson TEXT NOT NULL,
    exercise TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    step INTEGER NOT NULL,
    position TEXT,
    move TEXT,
    stars INTEGER,
    at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX course_log_by_learner ON course_log (learner, lesson, exercise, attempt, step);
