//! A few soft notes, made on the spot.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const BEAT_SECONDS: f64 = 0.11;
const RING_SECONDS: f64 = 0.45;
const LOUDNESS: f32 = 0.08;

#[derive(Clone, Copy)]
pub enum Tune {
    Chime,
    Fanfare,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A browser that will not play it stays silent.
pub fn play(tune: Tune) {
    let pitches: &[f32] = match tune {
        Tune::Chime => &[659.3, 880.0],
        Tune::Fanfare => &[523.3, 659.3, 784.0, 1046.5],
    };
    AUDIO.with(|audio| {
        let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) else { return };
        let _ = audio.resume();
        for (beat, &pitch) in pitches.iter().enumerate() {
            let _ = ring(audio, pitch, audio.current_time() + beat as f64 * BEAT_SECONDS);
        }
    });
}

fn ring(audio: &AudioContext, pitch: f32, at: f64) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(pitch);
    // A note that starts at full loudness clicks.
    volume.gain().set_value_at_time(0.0, at)?;
    volume.gain().linear_ramp_to_value_at_time(LOUDNESS, at + 0.015)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0001, at + RING_SECONDS)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(at)?;
    tone.stop_with_when(at + RING_SECONDS)
}
