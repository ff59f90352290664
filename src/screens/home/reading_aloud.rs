//! The switch that has prompts and results spoken.

use crate::browser::speech;
use crate::model::settings::Settings;
use crate::screens::prelude::*;
use crate::store::SettingsAction;

#[component]
pub fn ReadAloud() -> Html {
    let (store, words) = (use_store(), use_words());
    let redraw = use_force_update();
    use_memo((), |()| speech::on_new_voices(move || redraw.force_update()));
    let settings @ Settings { reads_aloud, muted, .. } = store.settings.portable();
    // Asking for speech is asking for sound.
    let flipped = Settings { reads_aloud: !reads_aloud, muted: muted && reads_aloud, ..settings };
    html! {
        <>
            if reads_aloud && !speech::has_voice() {
                <p class="hint" role="status">{ words.get("read-aloud-no-voice") }</p>
            }
            <button
                type="button"
                class="button quiet toggle wordy"
                aria-pressed={reads_aloud.to_string()}
                onclick={store.callback(move |_| SettingsAction::Set(flipped))}
            >
                <Icon symbol="speech" />{ words.get("read-aloud") }
            </button>
        </>
    }
}
