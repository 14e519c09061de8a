-- Libraries that know a game whatever its notes, and can undo a deletion.

-- A hash of its main line and its tags. It is null until its columns have been made again from its PDN.
ALTER TABLE studies ADD COLUMN identity INTEGER;
DROP INDEX studies_by_owner;
CREATE INDEX studies_by_owner
    ON studies (owner, updated DESC, key, result, winner, black_key, white_key, event_key, identity);
CREATE INDEX studies_to_index ON studies (key) WHERE identity IS NULL;

-- The game that it was made of, if that was played here.
ALTER TABLE studies ADD COLUMN played TEXT;
CREATE INDEX studies_by_game ON studies (played) WHERE played IS NOT NULL;

-- What is deleted belongs for some minutes to a bin, as if that were a person.
CREATE TABLE bins (
    id      BLOB PRIMARY KEY,
    owner   BLOB NOT NULL,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
