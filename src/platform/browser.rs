//! A page's clock and files. Its scripts are `web/page/files.js` and `locks.js`.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::storage::Revise;
use super::transfer::Transfer;
use super::{Cause, Folder, Lock, MemoryFolder, Shelf, StorageError};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn page_age_ms() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = storedNames)]
    fn stored_names(shelf: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = takeStored)]
    fn take_stored(shelf: &str, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    fn store(shelf: &str, name: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn swap(
        shelf: &str,
        name: &str,
        old: Option<Vec<u8>>,
        new: &[u8],
        revise: JsValue,
    ) -> Result<(), JsValue>;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file(limit_bytes: usize);
    #[wasm_bindgen(js_name = takeChosenFile)]
    fn take_chosen_file() -> Option<Vec<u8>>;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    fn lock(name: &str) -> bool;
    fn unlock(name: &str);
}

/// The time since the page was opened. It never goes back.
pub fn now() -> Duration {
    Duration::from_secs_f64(page_age_ms() / 1000.0)
}

/// Seconds since 1970, for dating files.
pub fn unix_seconds() -> u64 {
    (unix_ms() / 1000.0) as u64
}

/// A shelf's folder, in the browser's storage for this site.
pub fn folder(shelf: Shelf) -> Arc<dyn Folder> {
    static SHELVES: LazyLock<[Arc<SiteFolder>; 3]> =
        LazyLock::new(|| ["settings", "replays", "reports"].map(SiteFolder::load));
    SHELVES[shelf as usize].clone()
}

/// The way for files to leave and enter the page.
pub fn transfer() -> Option<&'static dyn Transfer> {
    Some(&Page)
}

struct Page;

impl Transfer for Page {
    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn ask(&self, limit_bytes: usize) {
        ask_for_file(limit_bytes);
    }

    fn chosen(&self) -> Option<Vec<u8>> {
        take_chosen_file()
    }
}

/// Files in memory, each change to which is copied to the browser's database. That answers only
/// later, so a write that it refuses is reported by the next.
struct SiteFolder {
    shelf: &'static str,
    files: MemoryFolder,
}

impl SiteFolder {
    fn load(shelf: &'static str) -> Arc<Self> {
        let folder = Self {
            shelf,
            files: MemoryFolder::default(),
        };
        (stored_names(shelf).iter()).for_each(|name| folder.copy_in(name));
        Arc::new(folder)
    }

    /// Takes what the database was last seen to hold under one name, if that is news.
    fn copy_in(&self, name: &str) {
        if let Some(bytes) = take_stored(self.shelf, name) {
            // Writing to memory can't fail.
            let _ = self.files.write(name, &bytes);
        }
    }

    fn refused(&self, name: &str, why: &JsValue) -> StorageError {
        Cause::Other(why.as_string().unwrap_or_default()).at(self, name)
    }

    /// Makes the database agree with memory about one name.
    fn copy_out(&self, name: &str) -> Result<(), StorageError> {
        store(self.shelf, name, self.files.read(name, usize::MAX).ok())
            .map_err(|why| self.refused(name, &why))
    }
}

impl Folder for SiteFolder {
    fn read(&self, name: &str, limit_bytes: usize) -> Result<Vec<u8>, StorageError> {
        self.copy_in(name);
        self.files.read(name, limit_bytes)
    }

    /// If the database turns out to hold another tab's version, that is revised in its turn.
    fn update(&self, name: &str, revise: Revise) -> Result<(), StorageError> {
        let (old, new) = (self.read(name, usize::MAX).ok(), revise()?);
        let again = Closure::once_into_js(move |is_stale: bool| is_stale.then(revise)?.ok());
        swap(self.shelf, name, old, &new, again).map_err(|why| self.refused(name, &why))?;
        self.files.write(name, &new)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.files.write(name, bytes)?;
        self.copy_out(name)
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        let name = format!("{}/{name}", self.shelf);
        lock(&name).then(|| Lock::released_by(move || unlock(&name)))
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.files.create(name, bytes)?;
        self.copy_out(name)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.files.append(name, bytes)?;
        self.copy_out(name)
    }

    fn list(&self) -> Result<Vec<String>, StorageError> {
        self.files.list()
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.files.rename(from, to)?;
        self.copy_out(to)?;
        self.copy_out(from)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.files.remove(name)?;
        self.copy_out(name)
    }

    fn locate(&self, name: &str) -> String {
        self.files.locate(name)
    }
}
