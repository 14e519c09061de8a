-- Parties.

CREATE TABLE parties (
    id      TEXT PRIMARY KEY,
    host    BLOB NOT NULL,   -- SHA-256 of the visitor's token
    created INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX parties_by_host ON parties (host);

CREATE TABLE phones (
    party  TEXT NOT NULL REFERENCES parties ON DELETE CASCADE,
    guest  INTEGER NOT NULL,
    holder BLOB NOT NULL,    -- SHA-256 of the visitor's token
    PRIMARY KEY (party, guest)
) STRICT, WITHOUT ROWID;
CREATE INDEX phones_by_holder ON phones (holder);

CREATE TABLE party_events (
    party   TEXT NOT NULL REFERENCES parties ON DELETE CASCADE,
    version INTEGER NOT NULL,
    event   TEXT NOT NULL,   -- JSON
    sender  BLOB,            -- SHA-256 of the token, unless it came from a game on a screen
    command INTEGER,         -- a hash of the sender and the command's id
    PRIMARY KEY (party, version)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN party TEXT REFERENCES parties ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN bout INTEGER; -- its place among the party's games, from 0
CREATE INDEX games_by_party ON games (party) WHERE party IS NOT NULL;
