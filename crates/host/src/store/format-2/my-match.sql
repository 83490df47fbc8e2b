-- The games against the computer that "My match" follows. Help takes a game out.
CREATE TABLE counted_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    member INTEGER REFERENCES members ON DELETE CASCADE,
    browser TEXT,
    learner ANY NOT NULL AS (coalesce(member, browser)),
    -- The learner's, when the game began.
    rating INTEGER NOT NULL
) STRICT;
CREATE INDEX counted_games_by_learner ON counted_games (learner, game);
