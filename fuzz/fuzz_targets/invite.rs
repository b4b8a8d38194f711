//! Pasted text: invites, replies, room codes and addresses.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| verbena::internals::net::fuzz_invite(text));
