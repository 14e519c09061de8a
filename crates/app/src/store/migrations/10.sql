-- Clubs. Members, tournaments and results follow from the changes. The rest is what only a server has.

CREATE TABLE clubs (
    id      TEXT PRIMARY KEY,
    origin  TEXT,
    created INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX clubs_by_origin ON clubs (origin) WHERE origin IS NOT NULL;

CREATE TABLE club_changes (
    club   TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    change TEXT NOT NULL, -- JSON
    PRIMARY KEY (club, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE club_commands (
    club    TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    command INTEGER NOT NULL, -- a hash of the sender and the command's id
    PRIMARY KEY (club, command)
) STRICT, WITHOUT ROWID;

-- Who is which member. A removed member's row stays, so that the club's code does not let them back in.
CREATE TABLE club_people (
    club    TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    member  INTEGER NOT NULL,
    person  BLOB NOT NULL,
    directs INTEGER NOT NULL, -- follows from the changes
    PRIMARY KEY (club, member),
    UNIQUE (person, club)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER club_people_insert BEFORE INSERT ON club_people WHEN NEW.person IN departed
    BEGIN SELECT RAISE(ABORT, 'departed'); END;

-- The club's own code has member 0, and does not expire. Any other lets one person claim that member's name.
CREATE TABLE club_codes (
    code    TEXT PRIMARY KEY,
    club    TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    member  INTEGER NOT NULL,
    expires INTEGER,
    UNIQUE (club, member)
) STRICT, WITHOUT ROWID;

CREATE TABLE public_tournaments (
    id         TEXT PRIMARY KEY,
    club       TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    tournament INTEGER NOT NULL,
    UNIQUE (club, tournament)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    key        INTEGER PRIMARY KEY AUTOINCREMENT,
    club       TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    challenger INTEGER NOT NULL,
    opponent   INTEGER NOT NULL, -- 0 for anybody
    rules      TEXT NOT NULL,
    days       INTEGER,
    expires    INTEGER NOT NULL,
    UNIQUE (club, challenger, opponent)
) STRICT;

ALTER TABLE games ADD COLUMN club TEXT REFERENCES clubs ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN tournament INTEGER;
CREATE INDEX games_by_club ON games (club, finished) WHERE club IS NOT NULL;

-- A tournament's games on screens whose results the club has yet to take.
CREATE TABLE paired_games (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    slot TEXT NOT NULL,
    UNIQUE (club, slot)
) STRICT, WITHOUT ROWID;
