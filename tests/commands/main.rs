//! The `verbena` program as a script sees it, with no display, network or other program needed.

mod balance;
mod desync_test;
mod golden;
mod home;
mod layout;
mod local;
mod recording;
mod replay;
mod replay_log;
