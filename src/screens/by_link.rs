//! Games by link: the list of them, and one game.

use crate::browser::entropy;
use crate::model::by_link::{Action, Delivery, Letter, LinkGame, LinkRules};
use crate::model::{AnyGame, NAME_RULE};
use crate::screens::prelude::*;
use crate::store;
use crate::store::by_link::ShowLinks;

/// What a game supplies, to be played by link.
#[derive(Clone, PartialEq)]
pub struct LinkParts {
    pub rules: LinkRules,
    /// A player, who may not have given their name yet.
    pub player: Callback<(Seat, Option<Name>), Html>,
    pub picture: Callback<AnyGame, Html>,
    pub board: Callback<LinkBoard, Html>,
}

pub struct LinkBoard {
    pub game: AnyGame,
    /// The action that makes a move, on this device's turn.
    pub play: Option<Callback<u8, store::Action>>,
    pub remark: Option<Html>,
    pub buttons: Html,
}

#[derive(PartialEq, Properties)]
pub struct ByLinkProps {
    pub game: GameId,
    pub parts: LinkParts,
}

#[component]
pub fn ByLink(&ByLinkProps { game: venue, ref parts }: &ByLinkProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let show = store.sender(ShowLinks(venue, parts.rules));
    use_effect_with((), move |()| show.emit(()));
    let (Some(games), rules, query) = (store.link_games(venue), parts.rules, store.route().query())
    else {
        return Html::default();
    };
    let delivery = store.links.get(&venue).and_then(|links| links.delivery.clone());
    let error = Letter::from_query(rules, query).err().filter(|_| Letter::is_in(query));
    let id = Letter::id_in(query).filter(|_| error.is_none());
    let (step, content) = match (id.and_then(|id| games.game(id)).cloned(), delivery) {
        (None, _) => ("list", html! { <GameList game={venue} parts={parts.clone()} /> }),
        (_, Some((letter, Delivery::Ahead))) => {
            ("ahead", html! { <CatchUp {letter} picture={&parts.picture} /> })
        }
        (Some(game), _) if game.needs_name() => ("join", html! { <Join letter={game.letter} /> }),
        (Some(game), delivery) => {
            let delivery = delivery.map(|(_, it)| it).filter(|&it| it != Delivery::Next);
            ("game", html! { <Posted key={query} {game} {delivery} board={&parts.board} /> })
        }
    };
    let unknown = (id.is_some() && step == "list").then(|| words.get("post-unknown"));
    let toolbar = html! {
        <Toolbar>
            if step != "list" {
                <Button look={Look::Quiet} onpress={store.sender(Journey::Up(Route::by_link(venue, None)))}>{ words.get("post-all") }</Button>
            }
        </Toolbar>
    };
    html! {
        <Screen {step} {toolbar}>
            for warning in error.map(|error| words.tell(&error)).into_iter().chain(unknown) {
                <Warning>{ warning }</Warning>
            }
            { content }
        </Screen>
    }
}

#[component]
fn GameList(&ByLinkProps { game: venue, ref parts }: &ByLinkProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (all, shown) = (store.link_games(venue).unwrap_or_default(), use_state(|| 30));
    let games = all.games();
    let (no_chance, rules) = (words.get("not-now"), parts.rules);
    let claim = move |first| {
        let id = entropy::seed().ok_or_else(|| no_chance.clone())?;
        Ok(Action::Begin(Letter { rules, id, first, second: None, moves: Vec::new() }).into())
    };
    let row = |game: &LinkGame| {
        let status = match game.letter.turn() {
            _ if game.is_unsent => words.get("post-send"),
            None => words.get("post-finished"),
            Some(_) if game.is_own_turn() => words.get("post-your-move"),
            Some(_) => words.get("post-their-move"),
        };
        html! {
            <li>
                <div>{ parts.player.emit((Seat::First, Some(game.letter.first.clone()))) }{ parts.player.emit((Seat::Second, game.letter.second.clone())) }</div>
                <Button onpress={store.sender(Journey::To(Route::by_link(venue, Some(game.letter.id))))}>{ status }</Button>
            </li>
        }
    };
    html! {
        <div class="page centred far-form">
            <div class="fan"><Token symbol="letter" /></div>
            <Heading>{ words.get("post-title") }</Heading>
            <p class="lead">{ words.get("post-lead") }</p>
            <div class="card edged seat-first">
                <NameForm prompt={words.get("remote-who")} rule={NAME_RULE} {claim} />
            </div>
            if !games.is_empty() {
                <Card title={words.get("post-all")}>
                    <ul class="list games">{ for games.iter().take(*shown).map(row) }</ul>
                    <ShowMore shown={*shown} total={games.len()} on_more={move |more| shown.set(more)} />
                </Card>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct JoinProps {
    letter: Letter,
}

#[component]
fn Join(JoinProps { letter }: &JoinProps) -> Html {
    let words = use_words();
    let Letter { id, first, .. } = letter.clone();
    html! {
        <div class="page centred far-form">
            <div class="fan"><Token symbol="letter" /></div>
            <Heading>{ words.get("post-invited").with("name", &first) }</Heading>
            <div class="card edged seat-second">
                <NameForm
                    prompt={words.get("remote-who")}
                    rule={NAME_RULE}
                    taken={first}
                    claim={move |name| Ok(Action::Join(id, name).into())}
                />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CatchUpProps {
    letter: Letter,
    picture: Callback<AnyGame, Html>,
}

#[component]
fn CatchUp(CatchUpProps { letter, picture }: &CatchUpProps) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="page centred far-form">
            <Heading>{ words.get("post-catch-up") }</Heading>
            <p class="lead">{ words.tell(&Delivery::Ahead) }</p>
            <div class="linked-board">{ letter.as_match().map(|it| picture.emit(it.game().clone())) }</div>
            <div class="actions">
                <Button symbol="play" look={Look::Primary} onpress={store.sender(Action::CatchUp(letter.clone()))}>{ words.get("unfinished-carry-on") }</Button>
                <Button onpress={store.sender(Journey::Instead(store.route().clone().with_query("")))}>{ words.get("cancel") }</Button>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PostedProps {
    game: LinkGame,
    delivery: Option<Delivery>,
    board: Callback<LinkBoard, Html>,
}

#[component]
fn Posted(PostedProps { game, delivery, board }: &PostedProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_sending, open, on_close) = use_opening();
    let Some(current) = game.letter.as_match() else { return Html::default() };
    let Letter { rules, id, .. } = game.letter;
    let [first, second] =
        [game.seat, game.seat.other()].map(|seat| current.lineup().names[seat].clone());
    let again = Letter { rules, id, first, second: Some(second), moves: Vec::new() };
    let remark = match delivery {
        Some(delivery) => Some(html! { <Warning>{ words.tell(delivery) }</Warning> }),
        None => game
            .has_link_to_send()
            .then(|| html! { <p class="hint">{ words.get("post-send-hint") }</p> }),
    };
    let play =
        game.is_own_turn().then(|| Callback::from(move |step| Action::Play(id, step).into()));
    let buttons = html! {
        <>
            if game.has_link_to_send() {
                <Button look={Look::Primary} onpress={open}>{ words.get("post-send") }</Button>
            }
            if current.is_over() {
                <Button symbol="again" onpress={store.seeded(move |id| Action::Begin(Letter { id, ..again.clone() }))}>{ words.get("play-again") }</Button>
            }
        </>
    };
    html! {
        <>
            { board.emit(LinkBoard { game: current.game().clone(), play, remark, buttons }) }
            if is_sending {
                <ShareDialog
                    title={words.get("post-send")}
                    route={store.route().clone().with_query(game.letter.to_query())}
                    purpose={words.get("post-purpose")}
                    on_sent={store.sender(Action::Sent(id))}
                    {on_close}
                />
            }
        </>
    }
}
