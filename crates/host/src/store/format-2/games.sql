-- The member who played each side. It is kept here and not in the events, so that merging and erasing can change it.
ALTER TABLE games ADD COLUMN first_member INTEGER REFERENCES members ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN second_member INTEGER REFERENCES members ON DELETE SET NULL;
-- A friendly game that counts for the members' ratings.
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
-- An organiser's name for the game, if one opened its table.
ALTER TABLE games ADD COLUMN fixture TEXT;
-- The last position that has a name, in a game that ended here. A position outlasts a change of its name.
ALTER TABLE games ADD COLUMN opening TEXT;

CREATE INDEX games_by_first_member ON games (first_member) WHERE first_member IS NOT NULL;
CREATE INDEX games_by_second_member ON games (second_member) WHERE second_member IS NOT NULL;
CREATE INDEX games_by_fixture ON games (fixture) WHERE fixture IS NOT NULL;
