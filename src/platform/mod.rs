//! The little that differs between a desktop and a browser.

mod clock;
mod entropy;
mod stop;
mod storage;

pub use clock::{now, unix_seconds};
pub use entropy::{random_bytes, random_seed};
#[cfg(not(target_arch = "wasm32"))]
pub use stop::catch_stop;
pub use stop::stop_requested;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::Directory;
pub use storage::{Cause, Folder, MemoryFolder, Shelf, StorageError, folder};

/// The system and processor that this build is for, such as `linux-x86_64`.
pub fn name() -> String {
    let system = match std::env::consts::OS {
        "" => "web",
        system => system,
    };
    format!("{system}-{}", std::env::consts::ARCH)
}
