//! The only place that reads a clock. Everything else takes the time as an argument.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// The time since the first call. It never goes back.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Seconds since 1970, for dating files.
pub fn unix_seconds() -> u64 {
    let since = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
    since.map_or(0, |since| since.as_secs())
}
