//! The little that differs between a desktop and a browser.

#[cfg(all(target_arch = "wasm32", feature = "window"))]
mod browser;
mod calendar;
mod clock;
mod entropy;
mod repeater;
mod sharing;
mod stop;
mod storage;
mod transfer;
mod worker;

#[cfg(all(target_arch = "wasm32", feature = "window"))]
pub use browser::{folder, now, transfer, unix_seconds};
#[cfg(not(all(target_arch = "wasm32", feature = "window")))]
pub use {
    clock::{now, unix_seconds},
    storage::folder,
    transfer::transfer,
};

pub use calendar::{local_time, stamp};
pub use entropy::{random_bytes, random_seed};
pub use repeater::Repeater;
pub use sharing::{Portable, Shared};
#[cfg(not(target_arch = "wasm32"))]
pub use stop::catch_stop;
pub use stop::stop_requested;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Directory;
pub use storage::{Cause, Folder, Lock, MemoryFolder, Shelf, StorageError, keep_aside};
pub use worker::Worker;

/// The system and processor that this build is for, such as `linux-x86_64`.
pub fn name() -> String {
    let system = match std::env::consts::OS {
        "" => "web",
        system => system,
    };
    format!("{system}-{}", std::env::consts::ARCH)
}

/// The folder of the file at `path`, and its name there. A page has no paths.
pub fn folder_holding(path: &str) -> Option<(std::sync::Arc<dyn Folder>, String)> {
    #[cfg(not(target_arch = "wasm32"))]
    {
        let (folder, name) = Directory::holding(path.as_ref());
        Some((std::sync::Arc::new(folder), name))
    }
    #[cfg(target_arch = "wasm32")]
    {
        let _ = path;
        None
    }
}
