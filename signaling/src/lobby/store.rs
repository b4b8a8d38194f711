//! Every query of the lobby. Each page is found through an index, so its cost doesn't grow with
//! the table, and text only ever travels as a bound parameter.

use std::{collections::BTreeSet, path::Path};

use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql, params};

use super::{
    database::{self, StoreError},
    names::Name,
    passwords::PasswordHash,
};
use crate::{
    common::token::TokenHash,
    protocol::lobby::{Account, ChatMessage, ChatPage, UserId},
};

type Stored<T> = Result<T, StoreError>;

/// How many old messages go in one transaction, so that no request waits long behind it.
const PRUNE_BATCH: usize = 500;

pub(super) struct Store(Connection);

/// Which page of the chat.
#[derive(Clone, Copy)]
pub(super) enum ChatRange {
    After(i64),
    Before(i64),
}

impl ChatRange {
    pub const LATEST: Self = Self::Before(i64::MAX);
}

fn account(row: &Row) -> rusqlite::Result<Account> {
    let (id, name) = (UserId(row.get(0)?), row.get(1)?);
    Ok(Account { id, name })
}

impl Store {
    pub fn open(folder: &Path) -> Stored<Self> {
        let store = Self::open_as_it_is(folder)?;
        store.bring_up_to_date()?;
        Ok(store)
    }

    /// Until it is brought up to date, it can only be copied.
    pub fn open_as_it_is(folder: &Path) -> Stored<Self> {
        database::open(folder).map(Self)
    }

    pub fn bring_up_to_date(&self) -> Stored<&Self> {
        database::migrate(&self.0)?;
        self.renew_skeletons()?;
        Ok(self)
    }

    /// Works out the skeletons that come from another version of Unicode, and those that are
    /// missing: an older server may have gone on running after an operator's command migrated.
    fn renew_skeletons(&self) -> Stored<()> {
        let rules = format!("{:?}", unicode_security::UNICODE_VERSION);
        let sql = "SELECT 1 FROM skeleton_rules WHERE rules = ?";
        if self.one(sql, [&rules], |_| Ok(()))?.is_none() {
            self.together(|| {
                self.0.execute_batch(
                    "DELETE FROM skeleton_rules; DELETE FROM user_skeletons;
                     DELETE FROM ban_skeletons",
                )?;
                self.execute("INSERT INTO skeleton_rules VALUES (?)", [&rules])
            })?;
        }
        let sql = "SELECT id, name FROM users WHERE id NOT IN (SELECT user FROM user_skeletons)";
        let users: Vec<_> = self.all(sql, [], account)?;
        let sql = "SELECT name_key, name FROM bans
                   WHERE name_key NOT IN (SELECT ban FROM ban_skeletons)";
        let bans: Vec<(String, String)> = self.all(sql, [], |row| row.try_into())?;
        if users.is_empty() && bans.is_empty() {
            return Ok(());
        }
        self.together(|| {
            for user in users {
                self.add_skeletons("user_skeletons", &Name::new(&user.name), user.id.0)?;
            }
            for (key, name) in bans {
                self.add_skeletons("ban_skeletons", &Name::new(&name), key)?;
            }
            Ok(())
        })
    }

    fn add_skeletons(&self, table: &'static str, name: &Name, owner: impl ToSql) -> Stored<()> {
        let sql = format!("INSERT OR IGNORE INTO {table} VALUES (?, ?)");
        let mut skeletons = name.skeletons().into_iter();
        skeletons.try_for_each(|skeleton| self.execute(&sql, params![skeleton, owner]).map(drop))
    }

    fn has_skeleton(&self, table: &'static str, name: &Name) -> Stored<bool> {
        let sql = format!("SELECT 1 FROM {table} WHERE skeleton = ?");
        for skeleton in name.skeletons() {
            if self.one(&sql, [skeleton], |_| Ok(()))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether any account's name could be taken for this one.
    pub fn has_user_like(&self, name: &Name) -> Stored<bool> {
        self.has_skeleton("user_skeletons", name)
    }

    /// Whether any banned name could be taken for this one.
    pub fn has_ban_like(&self, name: &Name) -> Stored<bool> {
        self.has_skeleton("ban_skeletons", name)
    }

    fn execute(&self, sql: &str, values: impl Params) -> Stored<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Stored<Option<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_row(values, read).optional()?)
    }

    fn all<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Stored<All> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement
            .query_map(values, read)?
            .collect::<Result<_, _>>()?)
    }

    fn together<T>(&self, steps: impl FnOnce() -> Stored<T>) -> Stored<T> {
        let transaction = self.0.unchecked_transaction()?;
        let result = steps()?;
        transaction.commit()?;
        Ok(result)
    }

    /// The new account, or `None` if the name is taken.
    pub fn add_user(&self, name: &Name, hash: &PasswordHash, now: i64) -> Stored<Option<Account>> {
        let sql = "INSERT INTO users (name, name_key, password, last_seen) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO NOTHING";
        self.together(|| {
            if self.execute(sql, params![name.shown, name.key, hash.0, now])? == 0 {
                return Ok(None);
            }
            let id = UserId(self.0.last_insert_rowid());
            self.add_skeletons("user_skeletons", name, id.0)?;
            let name = name.shown.clone();
            Ok(Some(Account { id, name }))
        })
    }

    pub fn user_named(&self, name: &Name) -> Stored<Option<(Account, PasswordHash)>> {
        let sql = "SELECT id, name, password FROM users WHERE name_key = ?";
        self.one(sql, [&name.key], |row| {
            Ok((account(row)?, PasswordHash(row.get(2)?)))
        })
    }

    pub fn has_user(&self, user: UserId) -> Stored<bool> {
        let found = self.one("SELECT 1 FROM users WHERE id = ?", [user.0], |_| Ok(()))?;
        Ok(found.is_some())
    }

    /// Deletes the account with its login, messages and mutes.
    pub fn delete_user(&self, user: UserId) -> Stored<()> {
        self.execute("DELETE FROM users WHERE id = ?", [user.0])
            .map(drop)
    }

    /// Up to `limit` users that are `wanted`, with when they were last seen, from before `after`
    /// in that order.
    pub fn users_by_last_seen(
        &self,
        after: (i64, UserId),
        limit: usize,
        wanted: impl Fn(UserId) -> bool,
    ) -> Stored<Vec<(Account, i64)>> {
        // In two halves, because SQLite would walk through all that were seen in the same second
        // to answer `(last_seen, id) < (?, ?)`.
        let mut statement = self.0.prepare_cached(
            "SELECT id, name, last_seen FROM users WHERE last_seen = ?1 AND id < ?2
             UNION ALL SELECT id, name, last_seen FROM users WHERE last_seen < ?1
             ORDER BY last_seen DESC, id DESC",
        )?;
        let rows =
            statement.query_map([after.0, after.1.0], |row| Ok((account(row)?, row.get(2)?)))?;
        let rows = rows.filter(|row| row.as_ref().map_or(true, |(user, _)| wanted(user.id)));
        Ok(rows.take(limit).collect::<Result<_, _>>()?)
    }

    pub fn save_last_seen(&self, mut times: impl Iterator<Item = (UserId, i64)>) -> Stored<()> {
        let sql = "UPDATE users SET last_seen = ? WHERE id = ?";
        self.together(|| times.try_for_each(|(user, at)| self.execute(sql, [at, user.0]).map(drop)))
    }

    /// Starts a login, which ends any earlier one.
    pub fn log_in(&self, user: UserId, token: TokenHash, expires_at: i64) -> Stored<()> {
        let sql = "INSERT OR REPLACE INTO logins (user, token, expires_at) VALUES (?, ?, ?)";
        self.execute(sql, params![user.0, token.0, expires_at])
            .map(drop)
    }

    pub fn log_out(&self, user: UserId) -> Stored<()> {
        self.execute("DELETE FROM logins WHERE user = ?", [user.0])
            .map(drop)
    }

    pub fn logged_in(&self, token: TokenHash, now: i64) -> Stored<Option<Account>> {
        let sql = "SELECT id, name FROM logins JOIN users ON id = user
                   WHERE token = ? AND expires_at > ?";
        self.one(sql, params![token.0, now], account)
    }

    pub fn has_login(&self, user: UserId, now: i64) -> Stored<bool> {
        let sql = "SELECT 1 FROM logins WHERE user = ? AND expires_at > ?";
        Ok(self.one(sql, [user.0, now], |_| Ok(()))?.is_some())
    }

    /// Sets a password, and ends the login that the old one began.
    pub fn set_password(&self, user: UserId, hash: &PasswordHash) -> Stored<()> {
        self.together(|| {
            self.execute(
                "UPDATE users SET password = ? WHERE id = ?",
                params![hash.0, user.0],
            )?;
            self.log_out(user)
        })
    }

    pub fn add_message(&self, from: Account, text: String, at: i64) -> Stored<ChatMessage> {
        let sql = "INSERT INTO messages (user, text, at) VALUES (?, ?, ?)";
        self.execute(sql, params![from.id.0, text, at])?;
        let (id, user, name) = (self.0.last_insert_rowid(), from.id, from.name);
        Ok(ChatMessage {
            id,
            user,
            name,
            text,
            at,
        })
    }

    /// A page of the chat as `reader` sees it.
    pub fn chat(&self, reader: UserId, range: ChatRange, limit: usize) -> Stored<ChatPage> {
        let (from, order) = match range {
            ChatRange::After(id) => (id, "m.id > ?2 ORDER BY m.id"),
            ChatRange::Before(id) => (id, "m.id < ?2 ORDER BY m.id DESC"),
        };
        let sql = format!(
            "SELECT u.id, name, m.id, text, at FROM messages m CROSS JOIN users u ON u.id = m.user
             WHERE m.user NOT IN (SELECT muted FROM mutes WHERE user = ?1) AND {order} LIMIT ?3"
        );
        let mut messages: Vec<_> = self.all(&sql, [reader.0, from, limit as i64 + 1], |row| {
            let (user, name, id, text, at) = row.try_into()?;
            let user = UserId(user);
            Ok(ChatMessage {
                id,
                user,
                name,
                text,
                at,
            })
        })?;
        let more = messages.len() > limit;
        messages.truncate(limit);
        messages.sort_by_key(|message| message.id);
        Ok(ChatPage { messages, more })
    }

    /// Deletes a batch of the messages from before `time`, and says whether there may be more.
    pub fn prune_chat(&self, time: i64) -> Stored<bool> {
        let sql = "DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE at < ? LIMIT ?)";
        Ok(self.execute(sql, [time, PRUNE_BATCH as i64])? == PRUNE_BATCH)
    }

    pub fn mutes(&self, user: UserId) -> Stored<BTreeSet<UserId>> {
        let sql = "SELECT muted FROM mutes WHERE user = ?";
        self.all(sql, [user.0], |row| row.get(0).map(UserId))
    }

    pub fn set_muted(&self, user: UserId, other: UserId, muted: bool) -> Stored<()> {
        let sql = match muted {
            true => "INSERT OR IGNORE INTO mutes (user, muted) VALUES (?, ?)",
            false => "DELETE FROM mutes WHERE user = ? AND muted = ?",
        };
        self.execute(sql, [user.0, other.0]).map(drop)
    }

    pub fn is_banned(&self, name: &Name) -> Stored<bool> {
        let found = self.one("SELECT 1 FROM bans WHERE name_key = ?", [&name.key], |_| {
            Ok(())
        })?;
        Ok(found.is_some())
    }

    /// Bans a name, and ends the login of any account that has it.
    pub fn ban(&self, name: &Name) -> Stored<()> {
        self.together(|| {
            let sql = "INSERT OR IGNORE INTO bans (name_key, name) VALUES (?, ?)";
            self.execute(sql, [&name.key, &name.shown])?;
            self.add_skeletons("ban_skeletons", name, &name.key)?;
            let sql = "DELETE FROM logins WHERE user IN (SELECT id FROM users WHERE name_key = ?)";
            self.execute(sql, [&name.key]).map(drop)
        })
    }

    /// Whether the name was banned.
    pub fn unban(&self, name: &Name) -> Stored<bool> {
        // The key of a ban from version 1 keeps any joiners.
        let sql = "DELETE FROM bans WHERE name_key = ? OR name = ?";
        Ok(self.execute(sql, [&name.key, &name.shown])? > 0)
    }

    pub fn bans(&self) -> Stored<Vec<String>> {
        self.all("SELECT name FROM bans ORDER BY name_key", [], |row| {
            row.get(0)
        })
    }

    /// Writes the database as it is at one moment into the empty file `path`, holding up nobody.
    pub fn copy_to(&self, path: &str) -> Stored<()> {
        self.execute("VACUUM INTO ?", [path]).map(drop)
    }
}
