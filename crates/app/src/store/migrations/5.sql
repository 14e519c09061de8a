-- The short code by which guests find a party. It is made when an invitation is first asked for.
ALTER TABLE parties ADD COLUMN code TEXT;
CREATE UNIQUE INDEX parties_by_code ON parties (code) WHERE code IS NOT NULL;
