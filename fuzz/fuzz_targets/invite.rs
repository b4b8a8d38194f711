//! Pasted text: invites, replies, room codes and addresses.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| verbena::net::fuzz_invite(text));
