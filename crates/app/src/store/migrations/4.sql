-- Practice progress, reviews, and what a saved file needs.

CREATE TABLE solves (
    owner   BLOB NOT NULL,    -- SHA-256 of the visitor's token
    course  TEXT NOT NULL CHECK (course IN ('lesson', 'puzzles', 'drills')),
    name    TEXT NOT NULL,
    solved  INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    PRIMARY KEY (owner, course, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    study    INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
    line     BLOB NOT NULL,    -- SHA-256 of the main line that was reviewed
    judged   INTEGER NOT NULL, -- how many of its moves have been
    findings TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX reviews_by_line ON reviews (line, judged);

-- The id under which something was first made, if it was loaded from a file and that id was taken.
ALTER TABLE games ADD COLUMN origin TEXT;
ALTER TABLE parties ADD COLUMN origin TEXT;
ALTER TABLE studies ADD COLUMN origin TEXT;
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;
CREATE INDEX parties_by_origin ON parties (origin) WHERE origin IS NOT NULL;
CREATE INDEX studies_by_origin ON studies (origin) WHERE origin IS NOT NULL;

-- Its latest earlier states, each as " version:updated ".
ALTER TABLE studies ADD COLUMN history TEXT NOT NULL DEFAULT '';
