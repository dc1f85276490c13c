/** "Brnk" in ASCII. */
export const APPLICATION_ID = 0x42726e6b

/** Each brings a file up by one version. Only ever append. */
export const MIGRATIONS: string[] = [
  `
  CREATE TABLE state (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  CREATE TABLE fact (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    real_time INTEGER NOT NULL,
    session INTEGER NOT NULL,
    kind TEXT NOT NULL,
    creature INTEGER,
    name TEXT,
    incident INTEGER,
    step INTEGER,
    hp INTEGER,
    max_hp INTEGER,
    threshold INTEGER,
    gm_only INTEGER NOT NULL,
    retracted INTEGER NOT NULL DEFAULT 0,
    text TEXT NOT NULL,
    detail TEXT,
    topic TEXT,
    data TEXT
  ) STRICT;
  CREATE INDEX fact_by_creature ON fact (creature, incident);

  CREATE TRIGGER retract AFTER INSERT ON fact WHEN new.kind = 'correction' BEGIN
    UPDATE fact SET retracted = 1 WHERE creature = new.creature AND step = new.data ->> 'retracts';
  END;
  CREATE TRIGGER reinstate AFTER DELETE ON fact WHEN old.kind = 'correction' BEGIN
    UPDATE fact SET retracted = 0 WHERE creature = old.creature AND step = old.data ->> 'retracts';
  END;

  CREATE TABLE action (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL,
    first_fact INTEGER NOT NULL,
    patches TEXT NOT NULL,
    undone_facts TEXT
  ) STRICT;
  CREATE INDEX undone_action ON action (id) WHERE undone_facts IS NOT NULL;
  `,
]
