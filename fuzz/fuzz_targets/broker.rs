//! Whatever an MQTT broker or a WebTorrent tracker might say.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| verbena::internals::net::fuzz_broker(bytes));
