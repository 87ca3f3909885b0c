//! Moments and days.

/// Days since 1970-01-01 on the player's own calendar.
pub type Day = i32;

pub const MINUTE_MS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970 began, in UTC.
    pub at: i64,
    pub day: Day,
}

/// The date as `2026-12-25`.
pub fn date(day: Day) -> String {
    let is_leap = |year: i32| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    // The calendar repeats every 400 years, which are 146,097 days.
    let (mut year, mut month, mut rest) =
        (1970 + 400 * day.div_euclid(146_097), 1, day.rem_euclid(146_097));
    loop {
        let length = match month {
            2 => 28 + i32::from(is_leap(year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if rest < length {
            return format!("{year}-{month:02}-{:02}", rest + 1);
        }
        rest -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
}
