//! Short sounds, synthesised with Web Audio.

mod tunes;

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use tunes::Note;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::model::Sound;

const PEAK: f32 = 0.25;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.0005;
/// A note that began at full strength would click.
const ATTACK_S: f64 = 0.003;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Browsers start audio only during a tap or key press, and stop it again when another app comes
/// to the front. So every tap and key wakes it, for as long as the result is kept.
pub fn wake_on_input() -> [EventListener; 3] {
    ["pointerup", "touchend", "keydown"].map(|kind| EventListener::new(&window(), kind, |_| wake()))
}

/// Starts audio. It has an effect only during a tap or key press.
pub fn wake() {
    CONTEXT.with_borrow_mut(|slot| {
        // A new context rather than `resume`, which Safari may never answer after an interruption.
        if slot.as_ref().is_none_or(|context| context.state() != AudioContextState::Running) {
            let stalled = std::mem::replace(slot, AudioContext::new().ok());
            drop(stalled.map(|context| context.close()));
        }
    });
}

/// Plays `sound` after `delay_ms`, at a `loudness` from 0 to 1. Without audio it does nothing.
pub fn play(sound: Sound, loudness: f32, delay_ms: u16) {
    CONTEXT.with_borrow(|context| {
        let Some(context) = context else { return };
        for note in sound.notes() {
            let _ = strike(context, note, PEAK * loudness, delay_ms);
        }
    });
}

fn strike(context: &AudioContext, note: &Note, peak: f32, delay_ms: u16) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(delay_ms + note.start_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;

    let voice = context.create_oscillator()?;
    voice.set_type(OscillatorType::Triangle);
    let pitch = voice.frequency().set_value_at_time(note.from_hz.into(), start)?;
    pitch.exponential_ramp_to_value_at_time(note.to_hz.into(), end)?;

    let envelope = context.create_gain()?;
    let gain = envelope.gain().set_value_at_time(SILENCE, start)?;
    gain.exponential_ramp_to_value_at_time(peak.max(SILENCE), start + ATTACK_S)?;
    gain.exponential_ramp_to_value_at_time(SILENCE, end)?;

    voice.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    voice.start_with_when(start)?;
    voice.stop_with_when(end)
}
