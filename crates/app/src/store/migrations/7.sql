-- The server's waits, summaries for lists, and people who are no more.

-- How long the server took to store the event before this one, which its clock was given back.
ALTER TABLE events ADD COLUMN allowance INTEGER NOT NULL DEFAULT 0;

-- A long game as a list shows it to one person. Any row can be deleted: it is made again.
CREATE TABLE summaries (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    viewer BLOB NOT NULL,
    stamp  BLOB NOT NULL,    -- SHA-256 of all that it was made from
    time   INTEGER NOT NULL,
    listed TEXT NOT NULL,    -- JSON
    PRIMARY KEY (game, viewer)
) STRICT;

-- A live clock is watched in memory, and would change this at every move.
DROP INDEX games_by_deadline;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL AND NOT clock_running;

-- Those who were merged into another, or deleted. A request that was under way must give them nothing.
CREATE TABLE departed (person BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TRIGGER seats_insert BEFORE INSERT ON seats WHEN NEW.holder IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;
CREATE TRIGGER phones_insert BEFORE INSERT ON phones WHEN NEW.holder IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;
CREATE TRIGGER parties_insert BEFORE INSERT ON parties WHEN NEW.host IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;
CREATE TRIGGER parties_update BEFORE UPDATE OF host ON parties WHEN NEW.host IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;
CREATE TRIGGER studies_insert BEFORE INSERT ON studies WHEN NEW.owner IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;
CREATE TRIGGER solves_insert BEFORE INSERT ON solves WHEN NEW.owner IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;

-- Whether its person has said that they have written it down. Until then it replaces no other.
ALTER TABLE recovery_phrases ADD COLUMN confirmed INTEGER NOT NULL DEFAULT TRUE;
