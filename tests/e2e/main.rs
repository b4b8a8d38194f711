//! The real programs, on networks and displays that the tests make for themselves.

mod browser;
mod display;
mod focus;
mod ghost_yard;
mod lab;
mod molehole;
mod online;
mod readme;
mod sound;
mod trial;
mod window;
