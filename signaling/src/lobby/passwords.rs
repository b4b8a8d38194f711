//! Password hashes: argon2id with the crate's defaults of 19 MiB and two passes. Both functions
//! take tens of milliseconds, so they run on the lobby's hashing threads.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier},
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    common::{Limit, Limits, http::Answer},
    protocol::{ApiError, ErrorKind, Secret, lobby::MAX_PASSWORD_CHARS},
};

/// A PHC string, which carries its own salt and costs.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct PasswordHash(pub String);

impl PasswordHash {
    pub fn new(password: &Secret) -> Answer<Self> {
        match Argon2::default().hash_password(normal(password).as_bytes()) {
            Ok(hash) => Ok(Self(hash.to_string())),
            Err(cause) => Err(ApiError::new(
                ErrorKind::Internal,
                format!("can't hash: {cause}"),
            )),
        }
    }

    pub fn matches(&self, password: &Secret) -> bool {
        let password = normal(password);
        Argon2::default()
            .verify_password(password.as_bytes(), self.0.as_str())
            .is_ok()
    }
}

/// Keyboards differ in how they encode an accent, and the same keys must give the same password.
fn normal(password: &Secret) -> String {
    password.expose().nfkc().collect()
}

/// Refuses a new password that is too short or too long.
pub(super) fn check_new(password: &Secret, limits: &Limits) -> Answer<()> {
    let shortest = Limit::ShortestPasswordChars;
    let fewest = limits.count(shortest);
    if (fewest..=MAX_PASSWORD_CHARS).contains(&password.expose().chars().count()) {
        return Ok(());
    }
    let why = format!("a password has {fewest} to {MAX_PASSWORD_CHARS} characters ({shortest})");
    Err(ApiError::new(ErrorKind::BadPassword, why))
}
