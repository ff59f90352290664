//! The screens of Rock, Paper, Scissors, Saw.

mod menu;
mod names;
mod play;
mod reveal;
mod rules;
mod standings;

use super::Screens;
use crate::model::Seating;
use crate::model::games::saw::{Action, Humans, Rounds, Step, TABLE, View};
use crate::screens::mind_reader::{OpponentChooser, ReaderButton};
use crate::screens::prelude::*;
use crate::screens::room::{Hands, RemoteProps};
use crate::store::games::saw::SawState;

impl Screens for SawState {
    fn screen() -> Html {
        html! { <Saw /> }
    }

    fn in_room(remote: RemoteProps) -> Html {
        let Some(game) = remote.view.game.get::<Rounds>().cloned() else { return Html::default() };
        let (headline, verdicts) = (
            html! { <reveal::Headline game={game.clone()} /> },
            html! { <reveal::Verdicts {game} /> },
        );
        html! { <Hands {remote} ruleset={&TABLE} {headline} {verdicts} /> }
    }
}

#[component]
fn Saw() -> Html {
    let store = use_store();
    let (step, content) = match store.games.saw.view() {
        View::FirstName => ("first name".into(), html! { <names::Names /> }),
        View::SecondName(_) => ("second name".into(), html! { <names::Names /> }),
        View::Menu(_) => ("menu".into(), html! { <menu::SawMenu /> }),
        View::Rules(_) => ("rules".into(), html! { <rules::SawRules /> }),
        View::Statistics(_) => ("statistics".into(), html! { <standings::Statistics /> }),
        View::Play(_, game) => (play::step_name(game), html! { <play::Play /> }),
        View::Goodbye(_) => ("goodbye".into(), html! { <standings::Goodbye /> }),
    };
    html! { <Screen {step} toolbar={html! { <WaysOut /> }}>{ content }</Screen> }
}

#[component]
fn WaysOut() -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_asking, ask, close) = use_opening();
    let view = store.games.saw.view();
    let leads_back = matches!(view, View::Rules(_) | View::Statistics(_) | View::Play(..));
    let on_start_over = match view {
        View::FirstName | View::Goodbye(_) => None,
        View::SecondName(_) => Some(store.sender(Action::StartOver)),
        _ => Some(ask),
    };
    html! {
        <>
            <Toolbar on_back={leads_back.then(|| store.sender(Action::BackToMenu))}>
                if let View::Play(_, game) = view {
                    <ReaderButton>
                        if game.rounds.is_empty() && game.step == Step::Picking(Seat::First) {
                            <OpponentChooser chosen={store.games.saw.opponent()} on_choose={store.callback(Action::Face)} />
                        } else {
                            <p class="hint">{ words.get("reader-change-later") }</p>
                        }
                        <standings::BothHabits />
                    </ReaderButton>
                    <FaceToFaceButton />
                }
                if let View::Menu(humans) = view {
                    <Button look={Look::Quiet} onpress={store.sender(duel_between(humans))}>{ words.get("saw-duel") }</Button>
                    <InviteButton game={GameId::Saw} />
                }
                if let Some(onpress) = on_start_over {
                    <Button look={Look::Quiet} {onpress}>{ words.get("saw-start-over") }</Button>
                }
            </Toolbar>
            if let Some(humans) = view.humans().filter(|_| is_asking) {
                <Confirmation
                    question={words.get("saw-start-over-question")}
                    loss={about_both(words.get("saw-start-over-loss"), humans)}
                    confirm={words.get("saw-start-over-confirm")}
                    on_confirm={store.sender(Action::StartOver)}
                    on_close={close}
                />
            }
        </>
    }
}

fn duel_between(humans: Humans) -> Seating {
    let [first, second] = Seat::BOTH.map(|seat| humans.at(seat).name().clone());
    Seating::new(Variant::Saw, first, Side::Named(second))
}

/// Fills in `$first` and `$second`.
fn about_both(message: Message, humans: Humans) -> Message {
    let [first, second] = Seat::BOTH.map(|seat| humans.at(seat).name());
    message.with("first", first).with("second", second)
}
