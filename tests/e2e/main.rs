//! The real programs, on networks and displays that the tests make for themselves.

mod display;
mod lab;
mod online;
mod sound;
mod trial;
mod window;
