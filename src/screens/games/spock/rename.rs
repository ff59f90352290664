//! Giving a player another name.

use crate::model::games::spock::{NAME_RULE, Roster};
use crate::model::household::{Change, Refusal};
use crate::model::people::{self, Edit};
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
            let player = store
                .household
                .people
                .player(&from)
                .ok_or_else(|| words.get("spock-save-missing"))?;
            store.household.check(&Change::Edit(player.id, Edit::Rename(to.clone()))).map_err(
                |refusal| match refusal {
                    Refusal::People(people::Refusal::Taken)
                        if Roster::find(&store.household, &to).is_some() =>
                    {
                        words.get("spock-name-has-save")
                    }
                    refusal => words.tell(&refusal),
                },
            )?;
            on_close.emit(());
            Ok(PlayerEdit::Rename(from.clone(), to).into())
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
