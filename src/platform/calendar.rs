//! Dates for the names and lists of files.

use chrono::{DateTime, Local, Utc};

/// The last second of the year 9999. A file may claim any time at all.
const LATEST_UNIX_SECONDS: u64 = 253_402_300_799;

fn moment(unix_seconds: u64) -> DateTime<Utc> {
    DateTime::from_timestamp(unix_seconds.min(LATEST_UNIX_SECONDS) as i64, 0).unwrap_or_default()
}

/// A moment by the player's own clock: `2031-07-16 21:05`.
pub fn local_time(unix_seconds: u64) -> String {
    (moment(unix_seconds).with_timezone(&Local).format("%F %R")).to_string()
}

/// A moment in UTC, which sorts by time and is legal in any file name: `2031-07-16-210559`.
pub fn stamp(unix_seconds: u64) -> String {
    moment(unix_seconds).format("%F-%H%M%S").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_time_that_a_file_claims_has_a_date() {
        assert_eq!(stamp(951_868_799), "2000-02-29-235959");
        assert_eq!(stamp(4_107_542_400), "2100-03-01-000000");
        assert_eq!(stamp(u64::MAX), "9999-12-31-235959");
        assert!(local_time(u64::MAX).contains(":"));
    }
}
