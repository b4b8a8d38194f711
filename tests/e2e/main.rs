//! The real programs, on networks and displays that the tests make for themselves.

mod lab;
mod online;
