//! The game in a real window, with real clicks and keys.

mod focus;
mod ghost_yard;
mod molehole;
mod readme;
mod sound;
mod trial;
mod window;
