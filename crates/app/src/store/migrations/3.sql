-- Libraries.

CREATE TABLE studies (
    key       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    owner     BLOB NOT NULL,    -- SHA-256 of the visitor's token
    source    BLOB,             -- SHA-256 of the PDN as it was imported, so that no game comes in twice
    version   INTEGER NOT NULL, -- the number of edits
    updated   INTEGER NOT NULL,
    rules     TEXT NOT NULL,
    -- These follow from the PDN, and are kept for finding and listing games.
    black     TEXT NOT NULL,
    white     TEXT NOT NULL,
    event     TEXT NOT NULL,
    date      TEXT NOT NULL,
    result    TEXT NOT NULL,
    plies     INTEGER NOT NULL,
    fen       TEXT NOT NULL,    -- the last position
    winner    TEXT CHECK (winner IN ('black', 'white')),
    black_key TEXT NOT NULL,    -- in lower case, without accents
    white_key TEXT NOT NULL,
    event_key TEXT NOT NULL,
    pdn       TEXT NOT NULL,
    UNIQUE (owner, source)
) STRICT;
-- In the order of a list, and with all that a search reads, so that no search touches the table.
CREATE INDEX studies_by_owner
    ON studies (owner, updated DESC, key, result, winner, black_key, white_key, event_key);
