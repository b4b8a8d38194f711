//! The real programs, on networks and displays that the tests make for themselves.

mod browser;
mod desktop;
mod display;
mod lab;
mod online;
