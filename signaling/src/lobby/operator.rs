//! What the operator can do to a lobby's data, whether or not its server is running.

use std::{fs, io, path::Path};

use tempfile::NamedTempFile;

use super::{
    database::{self, StoreError},
    names::Name,
    passwords::{self, PasswordHash},
    store::Store,
};
use crate::{
    common::{Limits, token::random},
    protocol::{ApiError, Secret},
};

/// A lobby's database, open for the operator. A running server sees each change at once.
///
/// Use it from another process than a running server's. On Unix, opening it there would release
/// the locks that the server's own connection holds on the file.
pub struct Operator(Store);

impl Operator {
    /// Opens the database in `data`. Unlike the server it makes none, so a mistyped folder shows.
    pub fn open(data: &Path) -> Result<Self, StoreError> {
        let path = data.join(database::FILE_NAME);
        fs::metadata(&path).map_err(|cause| StoreError::File(path, cause))?;
        Store::open_as_it_is(data).map(Self)
    }

    /// Keeps `name` from registering and logging in, and ends its login. Its look-alikes can't
    /// register either. Says whether an account has the name.
    pub fn ban(&self, name: &str) -> Result<bool, StoreError> {
        let name = Name::new(name);
        self.0.bring_up_to_date()?.ban(&name)?;
        Ok(self.0.user_named(&name)?.is_some())
    }

    /// Lifts a ban.
    pub fn unban(&self, name: &str) -> Result<(), StoreError> {
        let refusal = || StoreError::Refused(format!("{name:?} is not banned"));
        (self.0.bring_up_to_date()?)
            .unban(&Name::new(name))?
            .then_some(())
            .ok_or_else(refusal)
    }

    /// The banned names.
    pub fn bans(&self) -> Result<Vec<String>, StoreError> {
        self.0.bring_up_to_date()?.bans()
    }

    /// Gives the account `password`, or else a random one, and ends its login. Returns the password.
    pub fn reset_password(
        &self,
        name: &str,
        password: Option<Secret>,
    ) -> Result<Secret, StoreError> {
        let unknown = || StoreError::Refused(format!("no account is named {name:?}"));
        let store = self.0.bring_up_to_date()?;
        let (account, _) = store.user_named(&Name::new(name))?.ok_or_else(unknown)?;
        let password = password.unwrap_or_else(|| Secret::new(hex::encode(random::<8>())));
        let refused = |why: ApiError| StoreError::Refused(why.message);
        passwords::check_new(&password, &Limits::default()).map_err(refused)?;
        let hash = PasswordHash::new(&password).map_err(refused)?;
        store.set_password(account.id, &hash)?;
        Ok(password)
    }

    /// Writes a copy of the database to the new file `path`, which is whole or else absent.
    /// Unlike the other commands it migrates nothing, so an older release can open both.
    pub fn back_up(&self, path: &Path) -> Result<(), StoreError> {
        let failed = |cause| StoreError::File(path.into(), cause);
        if path.exists() {
            return Err(failed(io::Error::other(
                "it exists, and a backup replaces nothing",
            )));
        }
        // Absolute, so that SQLite can't take it for a URI.
        let whole_path = std::path::absolute(path).map_err(failed)?;
        let folder = whole_path.parent().unwrap_or(&whole_path);
        let partial = NamedTempFile::with_suffix_in(".partial", folder).map_err(failed)?;
        let name = partial.path().to_str();
        (self.0).copy_to(name.ok_or_else(|| failed(io::Error::other("it is not UTF-8")))?)?;
        partial.as_file().sync_all().map_err(failed)?;
        let kept = partial.persist_noclobber(path);
        kept.map(drop).map_err(|refusal| failed(refusal.error))
    }
}
