-- Times are Unix seconds. AUTOINCREMENT keeps a deleted row's number from being used again.

CREATE TABLE users (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL UNIQUE, -- the name without case or normal form
    password  TEXT NOT NULL,        -- an argon2id hash, as a PHC string
    last_seen INTEGER NOT NULL
) STRICT;
CREATE INDEX users_by_last_seen ON users (last_seen, id);

CREATE TABLE logins (
    user       INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    token      BLOB NOT NULL UNIQUE, -- its SHA-256
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE messages (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    text TEXT NOT NULL,
    at   INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_by_user ON messages (user);
CREATE INDEX messages_by_time ON messages (at);

CREATE TABLE mutes (
    user  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    muted INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (user, muted)
) STRICT, WITHOUT ROWID;
CREATE INDEX mutes_by_muted ON mutes (muted);

CREATE TABLE bans (
    name_key TEXT PRIMARY KEY,
    name     TEXT NOT NULL
) STRICT, WITHOUT ROWID;
