//! `lobby.json`: the login and the unsent chat of the last visit, so that the next goes on from there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::net::Server;
use crate::net::lobby::Login;
use crate::platform::{Folder, Lock, StorageError};

const NAME: &str = "lobby.json";
const VERSION: u64 = 1;
/// Many times what a login and the longest draft take.
const MAX_BYTES: usize = 64 * 1024;

/// What is kept of a visit. The password never is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedVisit {
    pub login: Login,
    pub draft: String,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u64,
    /// The only server that the token may be sent to.
    server: String,
    #[serde(flatten)]
    visit: SavedVisit,
}

/// The file, as it concerns one server.
pub struct VisitFile {
    folder: Arc<dyn Folder>,
    server: String,
    /// `None` leaves the file alone: it is a newer release's, or another running game's, whose
    /// account this one must not share.
    lock: Option<Lock>,
    visit: Option<SavedVisit>,
}

impl VisitFile {
    /// A file that can't be read counts as none, which costs only a password.
    pub fn open(folder: Arc<dyn Folder>, server: &Server) -> Self {
        let (server, lock) = (server.to_string(), folder.lock(NAME));
        let bytes = folder.read(NAME, MAX_BYTES).unwrap_or_default();
        let json: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let lock = lock.filter(|_| json["version"].as_u64() <= Some(VERSION));
        let contents = serde_json::from_value::<Contents>(json).ok();
        let ours = contents.filter(|contents| lock.is_some() && contents.server == server);
        Self {
            folder,
            server,
            lock,
            visit: ours.map(|contents| contents.visit),
        }
    }

    pub fn visit(&self) -> Option<&SavedVisit> {
        self.visit.as_ref()
    }

    /// Keeps a visit, or with `None` forgets this server's. Each change is tried once.
    pub fn save(&mut self, visit: Option<SavedVisit>) -> Result<(), StorageError> {
        let is_new = std::mem::replace(&mut self.visit, visit.clone()) != visit;
        if !is_new || self.lock.is_none() {
            return Ok(());
        }
        let Some(visit) = visit else {
            return self.folder.remove(NAME);
        };
        let contents = Contents {
            version: VERSION,
            server: self.server.clone(),
            visit,
        };
        let json = serde_json::to_vec(&contents).expect("it has only strings and numbers");
        self.folder.write_private(NAME, &json)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Directory;

    const VERSION_1: &str = r#"{"version":1,"server":"https://fair.test","login":{"id":7,"name":"Pin","token":"abc","expires_at":99},"draft":"hola"}"#;

    fn open(folder: &Directory, server: &str) -> VisitFile {
        VisitFile::open(Arc::new(folder.clone()), &server.parse().unwrap())
    }

    #[test]
    fn a_visit_is_given_back_only_for_its_server_and_to_one_game_at_a_time() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        folder.write(NAME, VERSION_1.as_bytes()).unwrap();
        let mut elsewhere = open(&folder, "http://fair.test");
        assert_eq!(elsewhere.visit(), None);
        elsewhere.save(None).unwrap();
        drop(elsewhere);

        let mut file = open(&folder, "https://fair.test");
        let visit = file.visit().unwrap().clone();
        assert_eq!((visit.login.token.expose(), &*visit.draft), ("abc", "hola"));
        let mut second = open(&folder, "https://fair.test");
        assert_eq!(second.visit(), None);

        file.save(None).unwrap();
        second.save(Some(visit.clone())).unwrap();
        assert!(folder.read(NAME, MAX_BYTES).is_err());
        file.save(Some(visit)).unwrap();
        assert_eq!(folder.read(NAME, MAX_BYTES).unwrap(), VERSION_1.as_bytes());
    }

    #[test]
    fn a_damaged_file_is_replaced_and_a_newer_one_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let folder = Directory::new(home.path());
        let visit = serde_json::from_str::<Contents>(VERSION_1).unwrap().visit;
        let newer = VERSION_1.replace(":1,", ":2,");
        for (before, after) in [
            (&VERSION_1[..40], VERSION_1),
            ("[]", VERSION_1),
            (&newer, &newer),
        ] {
            folder.write(NAME, before.as_bytes()).unwrap();
            let mut file = open(&folder, "https://fair.test");
            assert_eq!(file.visit(), None);
            file.save(Some(visit.clone())).unwrap();
            assert_eq!(folder.read(NAME, MAX_BYTES).unwrap(), after.as_bytes());
        }
    }
}
