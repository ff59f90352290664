//! Inviting, joining and watching. A tap on a portrait is all that it takes.

use crate::browser::entropy;
use crate::model::query;
use crate::model::room::{Invitation, Lineup, NAME_RULE, Role, Server};
use crate::screens::games;
use crate::screens::prelude::*;
use crate::screens::room::{KeptSeatButton, OtherRole, Progress};
use crate::store::Action;
use crate::store::room::RoomRequest;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub role: Role,
}

#[derive(Clone, PartialEq)]
struct Answers {
    room: String,
    server: String,
    /// An evening's room starts with none.
    game: Option<Variant>,
    is_side_by_side: bool,
    allows_observers: bool,
}

impl Answers {
    fn new(route: &Route, usual_server: &str) -> Self {
        let Invitation { room, server } = Invitation::read(route.query());
        let key = query::find(route.query(), "game").unwrap_or_default();
        let game = GameId::with_key(&key).filter(|game| !game.has_own_rooms());
        Self {
            room,
            server: server.unwrap_or_else(|| usual_server.to_owned()),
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
        token: u64,
    ) -> Result<Action, Message> {
        let server =
            Server::typed(&self.server, usual_server).map_err(|error| words.tell(&error))?;
        let request = if let (Role::Host, Some(name)) = (role, name.clone()) {
            let Self { game, is_side_by_side, allows_observers, .. } = *self;
            let lineup = Lineup { is_side_by_side, ..Lineup::opening(0, game, name) };
            RoomRequest::Host { server, lineup, snapshot: None, allows_observers, token }
        } else {
            let code = self.room.parse().map_err(|error| words.tell(&error))?;
            RoomRequest::Visit { server, code, name, token }
        };
        Ok(request.into())
    }
}

#[component]
pub fn RoomForm(&Props { role }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let usual_server = store.room.usual_server.clone().unwrap_or_default();
    let answers = use_state(|| Answers::new(store.route(), &usual_server));
    let (token, mistake) = (*use_memo((), |()| entropy::seed()), use_state(|| None));
    let Some(token) = token else { return Html::default() };
    let request = Callback::from({
        let (answers, words) = (answers.clone(), words.clone());
        move |name| answers.request(&words, role, name, &usual_server, token)
    });
    let watch = store.try_callback({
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
                        <Button look={Look::Primary} onpress={watch}>{ words.get("room-connect") }</Button>
                    } else {
                        <KeptSeatButton code={answers.room.clone()} />
                        <NameForm prompt={words.get("remote-who")} rule={NAME_RULE} claim={request.reform(Some)} />
                    }
                    <Progress mistake={(*mistake).clone()} />
                </div>
                <Settings {role} answers={&answers} />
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
            <TextField label={words.get("room-code")} value={answers.room.clone()} on_input={edit(answers, |answers, room| answers.room = room)} />
        } else if let Some(chooser) = answers.game.and_then(|it| games::variants(it.game(), it, on_choose, &words)) {
            { chooser }
        } else if answers.game.is_some_and(Variant::has_two_ways) {
            <TwoWays is_side_by_side={answers.is_side_by_side} on_choose={edit(answers, |answers, way| answers.is_side_by_side = way)} />
        }
    }
}

/// What few will change. It starts open if the link names a server of its own.
#[component]
fn Settings(&PartProps { role, ref answers }: &PartProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_unusual = *use_memo((), |()| store.room.usual_server.as_ref() != Some(&answers.server));
    html! {
        <details class="far-settings" open={is_unusual}>
            <summary>{ words.get("remote-settings") }</summary>
            <TextField label={words.get("room-server")} value={answers.server.clone()} on_input={edit(answers, |answers, server| answers.server = server)} />
            if role == Role::Host {
                <Switch is_on={answers.allows_observers} on_flip={edit(answers, |answers, allows| answers.allows_observers = allows)}>
                    { words.get("room-allow-observers") }
                </Switch>
            }
        </details>
    }
}
