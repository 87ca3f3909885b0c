//! Moments and days.

use serde::{Deserialize, Serialize};

/// Days since 1970-01-01 on the player's own calendar.
pub type Day = i32;

pub const MINUTE_MS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970 began, in UTC.
    pub at: i64,
    pub day: Day,
}

/// The date as `2026-12-25`.
pub fn date(day: Day) -> String {
    let month = Month::of(day);
    format!("{}-{:02}-{:02}", month.year, month.number, day - month.first + 1)
}

/// The day that [`date`] writes so, from 1970 on.
pub fn read_date(text: &str) -> Option<Day> {
    let [year, month, day]: [u16; 3] =
        text.split('-').map(|it| it.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let middle = (i32::from(year) - 1970) * 36_524 / 100 + i32::from(month) * 30 - 12;
    Some(Month::of(middle).first + i32::from(day) - 1)
        .filter(|&found| found >= 0 && date(found) == text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub year: i32,
    /// From 1.
    pub number: i32,
    first: Day,
}

impl Month {
    pub fn of(day: Day) -> Month {
        // The calendar repeats every 400 years, which are 146,097 days.
        let first = day.saturating_sub(day.rem_euclid(146_097));
        let mut month = Month { year: 1970 + 400 * day.div_euclid(146_097), number: 1, first };
        while month.days().end <= day && month.days().end < Day::MAX {
            month = month.next();
        }
        month
    }

    pub fn days(self) -> std::ops::Range<Day> {
        let is_leap = self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0);
        let length = match self.number {
            2 => 28 + i32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        self.first..self.first.saturating_add(length)
    }

    #[must_use]
    pub fn next(self) -> Month {
        Month {
            year: self.year + self.number / 12,
            number: self.number % 12 + 1,
            first: self.days().end,
        }
    }

    #[must_use]
    pub fn previous(self) -> Month {
        Month::of(self.first.saturating_sub(1))
    }

    /// Monday is 0.
    pub fn first_weekday(self) -> i32 {
        (self.first.rem_euclid(7) + 3) % 7
    }
}
