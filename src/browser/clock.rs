//! Time, timers and seeds.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;

use super::{document, window};

const MS_PER_DAY: i64 = 86_400_000;

/// Milliseconds since 1970, and the days since then on the local calendar.
pub fn now() -> (i64, i32) {
    let date = js_sys::Date::new_0();
    let (utc, behind_utc) = (date.get_time() as i64, date.get_timezone_offset() as i64 * 60_000);
    (utc, (utc - behind_utc).div_euclid(MS_PER_DAY) as i32)
}

pub fn seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Measures the time for which the page is on show.
pub struct Stopwatch {
    /// When it was last read, if the page was on show then.
    since: Option<f64>,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let now = window().performance().map(|performance| performance.now().floor());
        Stopwatch { since: now.filter(|_| !document().hidden()) }
    }

    /// The milliseconds since the last lap. Take one whenever the page is hidden or shown.
    pub fn lap(&mut self) -> u32 {
        let now = window().performance().map(|performance| performance.now().floor());
        let since = std::mem::replace(self, Stopwatch::start()).since;
        now.zip(since).map_or(0, |(now, since)| (now - since) as u32)
    }
}

/// Calls back once or repeatedly, until it is dropped.
pub struct Timer {
    handle: i32,
    _callback: Closure<dyn Fn()>,
}

impl Timer {
    pub fn after(ms: i32, callback: impl Fn() + 'static) -> Timer {
        Timer::new(ms, false, Box::new(callback))
    }

    pub fn every(ms: i32, callback: impl Fn() + 'static) -> Timer {
        Timer::new(ms, true, Box::new(callback))
    }

    fn new(ms: i32, repeats: bool, callback: Box<dyn Fn()>) -> Timer {
        let callback = Closure::wrap(callback);
        let function = callback.as_ref().unchecked_ref();
        let handle = if repeats {
            window().set_interval_with_callback_and_timeout_and_arguments_0(function, ms)
        } else {
            window().set_timeout_with_callback_and_timeout_and_arguments_0(function, ms)
        };
        Timer { handle: handle.unwrap_or_default(), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // Timeouts and intervals share one pool of handles.
        window().clear_timeout_with_handle(self.handle);
    }
}
