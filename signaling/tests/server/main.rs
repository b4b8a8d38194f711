//! The real `verbena-signaling` binary, over real HTTP, websockets and UDP on loopback.
#![cfg(unix)]

mod accounts;
mod chat;
#[cfg(feature = "e2e")]
mod deployment;
mod forwarding;
mod harness;
mod limits;
mod matches;
mod operation;
mod relay;
mod rooms;
mod storage;
mod web;
