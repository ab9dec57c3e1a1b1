/** The tables that are the same in a data folder's records and in PostgreSQL. */

/**
 * A backup takes them in this order while a server writes, so a table comes before those that its
 * rows refer to.
 */
export const COMMON_TABLES = [
  "plays",
  "play_marks",
  "play_counts",
  "likes",
  "reports",
  "attempts",
  "players",
  "challenge_levels",
  "challenges",
];

export const CREATE_COMMON_TABLES = `
  CREATE TABLE plays (
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    content TEXT NOT NULL,
    level INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    score BIGINT NOT NULL,
    duration BIGINT NOT NULL,
    date TEXT NOT NULL,
    proof TEXT NOT NULL,
    PRIMARY KEY (shelf, id, number)
  );
  CREATE TABLE play_marks (
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (shelf, id, mark)
  );
  CREATE TABLE play_counts (
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    content TEXT NOT NULL,
    plays INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (shelf, id, content)
  );
  CREATE TABLE likes (
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    liker TEXT NOT NULL,
    PRIMARY KEY (shelf, id, liker)
  );
  CREATE TABLE reports (
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    mark TEXT NOT NULL,
    reason TEXT NOT NULL,
    date TEXT NOT NULL,
    PRIMARY KEY (shelf, id, mark)
  );
  CREATE TABLE challenges (
    code TEXT PRIMARY KEY,
    host_hash TEXT NOT NULL,
    salt TEXT NOT NULL,
    receipt TEXT UNIQUE,
    body_hash TEXT,
    title TEXT NOT NULL,
    seed BIGINT NOT NULL,
    live INTEGER NOT NULL,
    dare INTEGER NOT NULL,
    level_count INTEGER NOT NULL,
    by_time INTEGER NOT NULL,
    starts TEXT NOT NULL,
    closed INTEGER NOT NULL,
    rematch TEXT,
    used TEXT NOT NULL
  );
  CREATE INDEX challenges_by_use ON challenges (used);
  CREATE TABLE challenge_levels (
    code TEXT NOT NULL,
    level INTEGER NOT NULL,
    title TEXT NOT NULL,
    needs_proof INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (code, level)
  );
  CREATE TABLE players (
    code TEXT NOT NULL,
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    key_hash TEXT NOT NULL,
    PRIMARY KEY (code, id)
  );
  CREATE TABLE attempts (
    code TEXT NOT NULL,
    number INTEGER NOT NULL,
    player TEXT NOT NULL,
    level INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    score BIGINT NOT NULL,
    time BIGINT NOT NULL,
    date TEXT NOT NULL,
    proof_hash TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    proof TEXT NOT NULL,
    PRIMARY KEY (code, number)
  );`;
