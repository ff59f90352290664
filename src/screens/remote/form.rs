//! Inviting, joining and watching. A tap on a portrait is all that it takes.

use crate::model::network::Invitation;
use crate::model::room::{Opening, Role};
use crate::model::{Lineup, NAME_RULE, query};
use crate::screens::games;
use crate::screens::network::{CodeField, ConnectionSettings};
use crate::screens::prelude::*;
use crate::screens::room::{KeptSeatButtons, OtherRole, Progress, invitation};
use crate::store::Action;
use crate::store::room::RoomRequest;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub role: Role,
}

#[derive(Clone, PartialEq)]
struct Answers {
    invitation: Invitation,
    /// An evening's room starts with none.
    game: Option<Variant>,
    is_side_by_side: bool,
    allows_observers: bool,
}

impl Answers {
    fn new(state: &State, role: Role) -> Self {
        let key = query::find(state.route().query(), "game").unwrap_or_default();
        let game = GameId::with_key(&key).filter(|game| !game.has_own_rooms());
        Self {
            invitation: invitation(state, role),
            game: game.map(GameId::usual),
            is_side_by_side: game == Some(GameId::FIRST),
            allows_observers: true,
        }
    }

    fn request(
        &self,
        words: &Words,
        role: Role,
        name: Option<Name>,
        usual_server: &str,
    ) -> Result<Action, Message> {
        let servers = self.invitation.servers(usual_server).map_err(|error| words.tell(&error))?;
        let request = if let (Role::Host, Some(name)) = (role, name.clone()) {
            let Self { game, is_side_by_side, allows_observers, .. } = *self;
            let lineup = Lineup { is_side_by_side, ..Lineup::opening(0, game, name) };
            RoomRequest::Host(servers, Opening { lineup, house_rules: None, allows_observers })
        } else {
            let code = self.invitation.code.parse().map_err(|error| words.tell(&error))?;
            RoomRequest::Visit { servers, code, role, name }
        };
        Ok(request.into())
    }
}

#[component]
pub fn RoomForm(&Props { role }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let usual_server = store.room.usual_server.clone().unwrap_or_default();
    let answers = use_state(|| Answers::new(&store, role));
    let mistake = use_state(|| None);
    let request = Callback::from({
        let (answers, words) = (answers.clone(), words.clone());
        move |name| answers.request(&words, role, name, &usual_server)
    });
    let enter_unnamed = store.try_callback({
        let (request, mistake) = (request.clone(), mistake.setter());
        move |()| {
            let action = request.emit(None);
            mistake.set(action.as_ref().err().cloned());
            action.ok()
        }
    });
    let title = match role {
        Role::Host => words.get("invite-a-friend"),
        Role::Guest => words.get("room-join"),
        Role::Observer => words.get("room-watch"),
    };
    let toolbar = html! {
        <Toolbar>
            if let Some(game) = answers.game.map(Variant::game).filter(|game| game.has_links()) {
                <Button look={Look::Quiet} onpress={store.sender(Journey::To(Route::by_link(game, None)))}>{ words.get("post-title") }</Button>
            }
            <OtherRole {role} />
        </Toolbar>
    };
    html! {
        <Screen step={store.route().clone().with_query("").hash()} {toolbar}>
            <div class="page centred far-form">
                <div class="fan">
                    <Token symbol={Route::Room.symbol()} />
                    if let Some(game) = answers.game {
                        <Token symbol={game.symbol()} />
                    }
                </div>
                <Heading>{ title }</Heading>
                <div class="card stack edged">
                    <Terms {role} answers={&answers} />
                    if role == Role::Observer {
                        <Button look={Look::Primary} onpress={enter_unnamed}>{ words.get("room-connect") }</Button>
                    } else {
                        <KeptSeatButtons code={answers.invitation.code.clone()} />
                        if role == Role::Guest {
                            <Button symbol="people" look={Look::Primary} onpress={enter_unnamed}>{ words.get("room-pick-portrait") }</Button>
                        }
                        <NameForm prompt={words.get("remote-who")} rule={NAME_RULE} claim={request.reform(Some)} />
                    }
                    <Progress mistake={(*mistake).clone()} mismatch={answers.invitation.mismatch} />
                </div>
                <ConnectionSettings invitation={answers.invitation.clone()} on_edit={edit(&answers, |answers, it| answers.invitation = it)}>
                    if role == Role::Host {
                        <Switch is_on={answers.allows_observers} on_flip={edit(&answers, |answers, allows| answers.allows_observers = allows)}>
                            { words.get("room-allow-observers") }
                        </Switch>
                    }
                </ConnectionSettings>
            </div>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct PartProps {
    role: Role,
    answers: UseStateHandle<Answers>,
}

/// What must be settled before a name is given.
#[component]
fn Terms(&PartProps { role, ref answers }: &PartProps) -> Html {
    let words = use_words();
    let on_choose = edit(answers, |answers, game| answers.game = Some(game));
    html! {
        if role != Role::Host {
            <CodeField label={words.get("room-code")} invitation={answers.invitation.clone()} on_edit={edit(answers, |answers, it| answers.invitation = it)} />
        } else if let Some(chooser) = answers.game.and_then(|it| games::variants(it.game(), it, on_choose, &words)) {
            { chooser }
        } else if answers.game.is_some_and(Variant::has_two_ways) {
            <TwoWays is_side_by_side={answers.is_side_by_side} on_choose={edit(answers, |answers, way| answers.is_side_by_side = way)} />
            if answers.is_side_by_side {
                <p class="hint">{ words.get("room-no-mind-reader") }</p>
            }
        }
    }
}
