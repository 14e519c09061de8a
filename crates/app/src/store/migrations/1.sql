-- Dates are Unix milliseconds. Times are milliseconds of the uptime below.

CREATE TABLE games (
    key           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    settings      TEXT NOT NULL,    -- JSON
    host          TEXT NOT NULL CHECK (host IN ('black', 'white')),
    tossed        INTEGER NOT NULL,
    created       INTEGER NOT NULL,
    black_wins    INTEGER NOT NULL, -- in the match's earlier games
    white_wins    INTEGER NOT NULL,
    draws         INTEGER NOT NULL,
    rematch       TEXT REFERENCES games (id) ON DELETE SET NULL,
    -- These follow from the events, and are kept for finding games.
    updated       INTEGER NOT NULL,
    finished      INTEGER NOT NULL,
    clock_running INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_rematch ON games (rematch) WHERE rematch IS NOT NULL;
CREATE INDEX games_on_the_clock ON games (key) WHERE clock_running;

CREATE TABLE seats (
    game             INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side             TEXT NOT NULL CHECK (side IN ('black', 'white')),
    holder           BLOB NOT NULL, -- SHA-256 of the visitor's token
    name             TEXT,
    transfer         BLOB,          -- SHA-256 of a key that moves the seat
    transfer_expires INTEGER,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_holder ON seats (holder);

CREATE TABLE events (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    time    INTEGER NOT NULL,
    event   TEXT NOT NULL,          -- JSON
    command INTEGER,                -- a hash of the sender and the command's id
    PRIMARY KEY (game, version)
) STRICT, WITHOUT ROWID;

-- One row: how long this database has been served. Clocks run on it, so they stop with the server.
CREATE TABLE uptime (time INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
