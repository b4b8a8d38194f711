//! Files in and out of a page, whose folders a person can't reach.

/// The browser's downloads and its file chooser.
pub trait Transfer {
    /// Gives the person a file.
    fn download(&self, name: &str, bytes: &[u8]);

    /// Asks the person for a file, of which no more than `limit_bytes` is read.
    fn ask(&self, limit_bytes: usize);

    /// The file that they chose, once.
    fn chosen(&self) -> Option<Vec<u8>>;
}

/// `None` on a desktop, where the folders are ordinary ones.
pub fn transfer() -> Option<&'static dyn Transfer> {
    None
}
