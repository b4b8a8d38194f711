//! The app's pages.

pub mod title;
