//! Playing the sounds that the reducer calls for.

use yew::prelude::*;

use crate::browser::sound;
use crate::browser::speech::Reader;
use crate::model::Sound;
use crate::model::settings::Settings;
use crate::store::Store;

/// When the weapons meet in `clash.css`, and when their sound is over.
const CLASH_MS: u16 = 380;
const VERDICT_MS: u16 = 640;

#[hook]
pub fn use_sound(store: &Store) {
    let is_muted = store.settings.is_muted;
    use_effect_with(is_muted, |&is_muted| {
        let listeners = (!is_muted).then(sound::wake_on_input);
        || drop(listeners)
    });

    let was_muted = use_mut_ref(|| is_muted).replace(is_muted);
    use_effect_with(store.cue.clone(), move |cue| {
        let Some(cue) = cue.as_ref().filter(|_| !is_muted) else { return };
        // The tap that ends a mute could not wake the sound, which was still off.
        if was_muted {
            sound::wake();
        }
        if let Some(clash) = cue.clash {
            sound::play(Sound::Rattle, 1.0, 0);
            sound::play(clash, 1.0, CLASH_MS);
        }
        sound::play(cue.sound, 1.0, if cue.clash.is_some() { VERDICT_MS } else { 0 });
    });
}

#[hook]
pub fn use_reading_aloud(store: &Store) {
    let Settings { muted, reads_aloud, .. } = store.settings.portable();
    use_effect_with(reads_aloud && !muted, |&is_on| {
        let reader = is_on.then(Reader::start);
        || drop(reader)
    });
}
