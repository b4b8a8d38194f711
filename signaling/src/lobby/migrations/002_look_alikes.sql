-- What each name looks like: see `Name::skeletons`. Accounts from before may share a skeleton.
-- The server adds those that are missing, and renews all if `skeleton_rules` aren't its own.

CREATE TABLE user_skeletons (
    skeleton TEXT NOT NULL,
    user     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (skeleton, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX user_skeletons_by_user ON user_skeletons (user);

CREATE TABLE ban_skeletons (
    skeleton TEXT NOT NULL,
    ban      TEXT NOT NULL REFERENCES bans ON DELETE CASCADE,
    PRIMARY KEY (skeleton, ban)
) STRICT, WITHOUT ROWID;
CREATE INDEX ban_skeletons_by_ban ON ban_skeletons (ban);

CREATE TABLE skeleton_rules (rules TEXT NOT NULL) STRICT;
