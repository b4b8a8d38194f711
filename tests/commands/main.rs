//! The `verbena` program as a script sees it, with no display, network or other program needed.

mod home;
mod layout;
mod local;
mod replay;
