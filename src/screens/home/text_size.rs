//! The choice of how large everything is.

use strum::VariantArray;

use crate::model::settings::TextSize;
use crate::screens::prelude::*;
use crate::store::SettingsAction;

#[component]
pub fn TextSizeButton() -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_open, open, on_close) = use_opening();
    let name = |&size: &TextSize| {
        (size, words.get("text-size-name").with("size", <&str>::from(size)).text())
    };
    html! {
        <>
            <Button look={Look::Quiet} symbol="text-size" onpress={open}>{ words.get("text-size") }</Button>
            if is_open {
                <Sheet title={words.get("text-size")} {on_close}>
                    <Segments<TextSize>
                        label={words.get("text-size")}
                        options={TextSize::VARIANTS.iter().map(name).collect::<Vec<_>>()}
                        chosen={store.settings.text_size}
                        on_choose={store.callback(SettingsAction::TextSize)}
                    />
                </Sheet>
            }
        </>
    }
}
