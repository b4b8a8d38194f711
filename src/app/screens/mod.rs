//! The app's pages.

pub mod fairground;
pub mod manual;
pub mod results;
pub mod scenery;
pub mod story;
pub mod title;
