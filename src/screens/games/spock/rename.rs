//! Giving a save another name.

use crate::model::games::spock::{NAME_RULE, Roster};
use crate::screens::prelude::*;
use crate::store::games::spock::PlayerEdit;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
    pub on_close: Callback<()>,
}

#[component]
pub fn Rename(Props { name, on_close }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let claim = {
        let (words, from, on_close) = (words.clone(), name.clone(), on_close.clone());
        move |to: Name| {
            // Tried on a copy, so that a name that is taken can be asked for again.
            let tried = Roster::rename(&mut store.saves.vault().copy(), &from, to.clone());
            tried.map_err(|error| words.tell(&error))?;
            on_close.emit(());
            Ok(PlayerEdit::Move(from.clone(), Some(to)).into())
        }
    };
    html! {
        <div class="welcome">
            <Heading>{ words.get("rename-named").with("name", name) }</Heading>
            <div class="card">
                <NameForm
                    prompt={words.get("spock-new-name")}
                    rule={NAME_RULE}
                    offered={name.clone()}
                    shares_names=false
                    {claim}
                />
            </div>
            <div class="actions"><Button onpress={on_close}>{ words.get("cancel") }</Button></div>
        </div>
    }
}
