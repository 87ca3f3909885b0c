//! Time, timers and seeds.

use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::{document, window};
use crate::notation::Moment;

const MS_PER_DAY: i64 = 86_400_000;

pub fn now() -> Moment {
    let date = js_sys::Date::new_0();
    let (utc, behind_utc) = (date.get_time() as i64, date.get_timezone_offset() as i64 * 60_000);
    Moment { at: utc, day: (utc - behind_utc).div_euclid(MS_PER_DAY) as i32 }
}

pub fn seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// A seed for identities, which two tabs must never share.
pub fn unique_seed() -> u64 {
    let mut bytes = [0; 8];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.map_or_else(|_| seed().into(), |_| u64::from_le_bytes(bytes))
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

// `web_sys` takes a handle for an `i32`, which those of a test's fake clock overflow.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Closure<dyn Fn()>, ms: i32) -> f64;
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(callback: &Closure<dyn Fn()>, ms: i32) -> f64;
    /// Timeouts and intervals share one pool of handles.
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timer(handle: f64);
}

/// Calls back once or repeatedly, until it is dropped.
pub struct Timer {
    handle: f64,
    _callback: Closure<dyn Fn()>,
}

impl Timer {
    pub fn after(ms: i32, callback: impl Fn() + 'static) -> Timer {
        Timer::new(set_timeout, ms, Box::new(callback))
    }

    pub fn every(ms: i32, callback: impl Fn() + 'static) -> Timer {
        Timer::new(set_interval, ms, Box::new(callback))
    }

    fn new(set: fn(&Closure<dyn Fn()>, i32) -> f64, ms: i32, callback: Box<dyn Fn()>) -> Timer {
        let callback = Closure::wrap(callback);
        Timer { handle: set(&callback, ms), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timer(self.handle);
    }
}
