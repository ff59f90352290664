//! Saying who you are, from inside the room.

use super::entering::WatchButton;
use super::strip::RoomStrip;
use crate::model::NAME_RULE;
use crate::model::people::{People, Person};
use crate::model::room::{Command, DeviceId, View};
use crate::screens::prelude::*;
use crate::store::room::RoomAction;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Part<View>,
}

#[component]
pub fn Portraits(Props { view }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let bulletin = &view.bulletin;
    let mut people: Vec<&Person> = store.company().all().iter().collect();
    // Whoever has a phone already comes last.
    people.sort_by_key(|person| bulletin.holder(&person.name) != DeviceId::HOST);
    let guest = bulletin.free_stand_in(&People::guest_name(None));
    let toolbar = html! {
        <RoomStrip>
            <WatchButton {view} look={Look::Quiet} />
            <Button look={Look::Quiet} onpress={store.sender(RoomAction::Close)}>{ words.get("room-quit-waiting") }</Button>
        </RoomStrip>
    };
    html! {
        <Screen step="portraits" {toolbar}>
            <div class="page centred far-form">
                <Heading>{ words.get("room-tap-yourself") }</Heading>
                <div class="card stack edged">
                    <div class="faces">
                        for person in people {
                            <PersonButton key={person.id.to_string()} person={person.clone()} onpress={store.sender(Command::Claim(person.name.clone()))} />
                        }
                        if let Some(name) = guest {
                            <FaceButton picture={html! { <Portrait look={None} /> }} onpress={store.sender(Command::Claim(name))}>{ words.get("guest") }</FaceButton>
                        }
                    </div>
                    <NameForm prompt={words.get("room-somebody-else")} rule={NAME_RULE} shares_names=false claim={|name| Ok(Command::Claim(name).into())} />
                </div>
            </div>
        </Screen>
    }
}
