//! Calendar dates for the names and lists of files.

use std::fmt;

const DAY_SECONDS: u64 = 24 * 60 * 60;
/// The last second of the year 9999. A file may claim any time at all.
const LATEST_UNIX_SECONDS: u64 = 253_402_300_799;

/// A moment in UTC. It displays as `2031-07-16 21:05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// 1970 to 9999.
    pub year: u32,
    /// 1 to 12.
    pub month: u32,
    /// 1 to 31.
    pub day: u32,
    /// 0 to 23.
    pub hour: u32,
    /// 0 to 59.
    pub minute: u32,
    /// 0 to 59.
    pub second: u32,
}

impl Date {
    /// The date this many seconds after the start of 1970.
    pub fn of(unix_seconds: u64) -> Self {
        let unix_seconds = unix_seconds.min(LATEST_UNIX_SECONDS);
        let mut days = (unix_seconds / DAY_SECONDS) as u32;
        let (mut year, mut month) = (1970, 1);
        while days >= month_days(year, month) {
            days -= month_days(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        let seconds = (unix_seconds % DAY_SECONDS) as u32;
        Self {
            year,
            month,
            day: days + 1,
            hour: seconds / 3600,
            minute: seconds / 60 % 60,
            second: seconds % 60,
        }
    }

    /// A form that sorts by time and is legal in any file name: `2031-07-16-210559`.
    pub(super) fn stamp(self) -> String {
        let shown = self.to_string().replace(' ', "-").replace(':', "");
        format!("{shown}{:02}", self.second)
    }
}

fn month_days(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)?;
        write!(formatter, " {:02}:{:02}", self.hour, self.minute)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        assert_eq!(Date::of(0).to_string(), "1970-01-01 00:00");
        assert_eq!(Date::of(951_868_799).stamp(), "2000-02-29-235959");
        assert_eq!(Date::of(4_107_542_400).stamp(), "2100-03-01-000000");
        assert_eq!(Date::of(u64::MAX).stamp(), "9999-12-31-235959");
    }
}
