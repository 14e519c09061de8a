-- People with several devices, and games over days. Every `holder`, `host` and `owner` is now a person, who
-- until they link a device is named by the SHA-256 of their one token.

CREATE TABLE devices (
    token  BLOB PRIMARY KEY, -- SHA-256
    person BLOB NOT NULL,    -- a new one once it is signed out: its row stays, or it would be its first person again
    name   TEXT,
    linked INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_person ON devices (person);

CREATE TABLE recovery_phrases (
    hash   BLOB PRIMARY KEY, -- SHA-256
    person BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX recovery_phrases_by_person ON recovery_phrases (person);

-- Whether its holder has taken the game off their own list.
ALTER TABLE seats ADD COLUMN unlisted INTEGER NOT NULL DEFAULT FALSE;

-- These follow from the events: the uptime at which the running clock is out, and between two devices the
-- side to move. That is 'either' for a game that has had no event since this step.
ALTER TABLE games ADD COLUMN deadline INTEGER;
ALTER TABLE games ADD COLUMN to_move TEXT CHECK (to_move IN ('black', 'white', 'either'));
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
UPDATE games SET to_move = 'either' WHERE NOT finished AND json_valid(settings) AND settings -> '$.players.apart' IS NOT NULL;
