-- Cards, and the explorer.

CREATE TABLE cards (
    owner    BLOB NOT NULL,
    id       TEXT NOT NULL,    -- follows from the question
    question TEXT NOT NULL,    -- JSON
    answers  TEXT NOT NULL,    -- JSON: each one's date, and whether it was right
    due      INTEGER,          -- follows from the answers, and is null once the card is known
    PRIMARY KEY (owner, id)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER cards_insert BEFORE INSERT ON cards WHEN NEW.owner IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;

-- Hashes of its first positions. It is null until its columns have been made again from its PDN.
ALTER TABLE studies ADD COLUMN trail BLOB;
DROP INDEX studies_to_index;
CREATE INDEX studies_to_index ON studies (key) WHERE trail IS NULL;
CREATE INDEX studies_by_rules ON studies (owner, rules, key, result, winner, played, trail);

-- The same for a finished game. Any row can be deleted: it is made again.
CREATE TABLE trails (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    updated INTEGER NOT NULL, -- the game's, when this was made
    rules   TEXT NOT NULL,
    winner  TEXT,
    trail   BLOB NOT NULL
) STRICT;
