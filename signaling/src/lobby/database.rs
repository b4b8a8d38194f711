//! Opens the lobby's SQLite file and brings it up to date, or refuses it untouched.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior, config::DbConfig};

use crate::protocol::{ApiError, ErrorKind};

pub(super) const FILE_NAME: &str = "lobby.sqlite3";

/// Step N takes a database from version N − 1 to N. A released step is never edited.
const MIGRATIONS: [&str; 2] = [
    include_str!("migrations/001_accounts_and_chat.sql"),
    include_str!("migrations/002_look_alikes.sql"),
];
const VERSION: u32 = MIGRATIONS.len() as u32;

/// Marks the file as ours: "Verb".
const APPLICATION_ID: u32 = 0x5665_7262;

/// Why the lobby's storage, or an operator's command on it, failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The database is of a later release.
    #[error(
        "{0} is from a newer server (database version {1}; this one reads up to {VERSION}), and \
         was left untouched"
    )]
    Newer(PathBuf, u32),
    /// The file is something else.
    #[error("{0} is not a Verbena lobby's database, and was left untouched")]
    Foreign(PathBuf),
    /// A file or folder can't be used.
    #[error("can't use {0}: {1}")]
    File(PathBuf, io::Error),
    /// The disk is full.
    #[error("the server's disk is full, so nothing was stored")]
    Full,
    /// SQLite failed otherwise.
    #[error("the database failed: {0}")]
    Database(String),
    /// The command can't be done; the text says why.
    #[error("{0}")]
    Refused(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        // The write-ahead log's index is the other file that can find no room to grow.
        let index_is_full = cause
            .sqlite_error()
            .is_some_and(|error| error.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHMSIZE);
        if index_is_full || cause.sqlite_error_code() == Some(ErrorCode::DiskFull) {
            Self::Full
        } else {
            Self::Database(cause.to_string())
        }
    }
}

impl From<StoreError> for ApiError {
    fn from(cause: StoreError) -> Self {
        tracing::error!(%cause, "storage failed");
        match cause {
            StoreError::Full => Self::new(ErrorKind::StorageFull, cause.to_string()),
            _ => Self::new(ErrorKind::Internal, "the server's storage failed"),
        }
    }
}

/// Opens the database in `folder`, making both if need be. It stays at its version.
pub(super) fn open(folder: &Path) -> Result<Connection, StoreError> {
    let path = folder.join(FILE_NAME);
    fs::create_dir_all(folder).map_err(|cause| StoreError::File(folder.into(), cause))?;
    check_header(&path)?;

    let db = Connection::open(&path)?;
    // The operator's commands write from another process.
    db.busy_timeout(Duration::from_secs(5))?;
    // After a crash the real version may be only in the write-ahead log. Should it be a newer one,
    // closing must not fold that log into the file.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    read_version(&db, &path)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    // FULL syncs each commit before it is acknowledged; `secure_delete` overwrites what is deleted.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4194304;",
    )?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

/// Options that make a file which only its owner can read, since it will hold password hashes.
fn private_file() -> fs::OpenOptions {
    let mut options = fs::OpenOptions::new();
    options.read(true).write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Makes the file if there is none. Refuses another program's or a newer one by its first bytes,
/// before SQLite can leave files of its own beside it.
fn check_header(path: &Path) -> Result<(), StoreError> {
    let mut header = Vec::new();
    let file = private_file().create(true).open(path);
    file.and_then(|file| file.take(100).read_to_end(&mut header))
        .map_err(|cause| StoreError::File(path.into(), cause))?;
    let field = |at: usize| Some(u32::from_be_bytes(*header.get(at..)?.first_chunk()?));
    match (field(60), field(68)) {
        _ if header.is_empty() => Ok(()),
        (Some(version), Some(id)) if header.starts_with(b"SQLite format 3\0") => {
            check_identity(path, id, version)
        }
        _ => Err(StoreError::Foreign(path.into())),
    }
}

fn check_identity(path: &Path, id: u32, version: u32) -> Result<(), StoreError> {
    match (id, version) {
        (0, 0) | (APPLICATION_ID, ..=VERSION) => Ok(()),
        (APPLICATION_ID, _) => Err(StoreError::Newer(path.into(), version)),
        _ => Err(StoreError::Foreign(path.into())),
    }
}

fn read_version(db: &Connection, path: &Path) -> Result<u32, StoreError> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let (id, version, objects): (u32, u32, u32) = db.query_row(sql, [], |row| row.try_into())?;
    if version == 0 && objects > 0 {
        return Err(StoreError::Foreign(path.into()));
    }
    check_identity(path, id, version).map(|()| version)
}

/// All steps or none, so that a crash leaves the old version whole.
pub(super) fn migrate(db: &Connection) -> Result<(), StoreError> {
    let path = Path::new(db.path().unwrap_or(FILE_NAME));
    if read_version(db, path)? == VERSION {
        return Ok(());
    }
    let step = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let from = read_version(&step, path)?;
    for migration in &MIGRATIONS[from as usize..] {
        step.execute_batch(migration)?;
    }
    step.pragma_update(None, "application_id", APPLICATION_ID)?;
    step.pragma_update(None, "user_version", VERSION)?;
    step.commit()?;
    // So that the file's header tells its version from now on.
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    tracing::info!(from, to = VERSION, "migrated the database");
    Ok(())
}
