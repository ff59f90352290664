//! The cards that lie over a corner of the table, and leave the rest in view.

use gloo::utils::document;

use super::Props;
use super::numbers::Numbers;
use super::spin::Spin;
use crate::browser::focus;
use crate::model::games::billiards::flow::{Declaration, Move, SetUp};
use crate::model::games::billiards::physics::Pocket;
use crate::model::games::billiards::rules::{Action, Call, Calling};
use crate::screens::games::billiards::ball::{BallList, Chip};
use crate::screens::games::billiards::coach::CoachSheet;
use crate::screens::prelude::*;
use crate::store::games::billiards::{Sheet, ViewingAction};

pub fn title(words: &Words, sheet: Sheet) -> Message {
    match sheet {
        Sheet::Spin => words.get("tool-spin"),
        Sheet::Numbers => words.get("tool-numbers"),
        Sheet::Call => words.get("tool-call"),
        Sheet::Coach => words.get("tool-coach"),
        Sheet::SetUps => words.get("tool-set-ups"),
    }
}

/// Closes the sheet, and gives the focus back to the tool that opened it.
pub fn close(store: &Store) {
    if matches!(document().query_selector(":is(.sheet, .coaching):focus-within"), Ok(Some(_))) {
        focus::move_to(document().query_selector(".tool[aria-expanded=true]").ok().flatten());
    }
    store.dispatch(ViewingAction::Open(None));
}

#[component]
pub fn OpenSheet(Props { table }: &Props) -> Html {
    let words = use_words();
    if !table.choices().is_empty() {
        return html! { <Answers {table} /> };
    }
    let Some(sheet) = table.sheet() else { return Html::default() };
    let content = match sheet {
        Sheet::Spin => html! { <Spin {table} /> },
        Sheet::Numbers => html! { <Numbers {table} /> },
        Sheet::Call => html! { <CallSheet {table} /> },
        Sheet::Coach => return Html::default(),
        Sheet::SetUps => html! { <SetUps {table} /> },
    };
    html! { <SheetCard key={sheet as u8} title={title(&words, sheet)}>{ content }</SheetCard> }
}

/// Unlike the others, it lies beside the table.
#[component]
pub fn CoachCard(Props { table }: &Props) -> Html {
    let (store, words, card) = (use_store(), use_words(), use_node_ref());
    use_effect_with(card.clone(), |card| focus::move_to(card.cast()));
    html! {
        <section ref={card} class="card coaching" aria-label={title(&words, Sheet::Coach)} tabindex="-1">
            <CoachSheet {table} />
            <Button onpress={move |()| close(&store)}>{ words.get("sheet-done") }</Button>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    title: Message,
    children: Html,
}

/// Takes the focus as it opens, without raising a tablet's keyboard.
#[component]
fn SheetCard(CardProps { title, children }: &CardProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let card = use_node_ref();
    use_effect_with(card.clone(), |card| focus::move_to(card.cast()));
    html! {
        <section ref={card} class="card stack sheet" tabindex="-1">
            <div class="who">
                <h2>{ title }</h2>
                <Button look={Look::Primary} onpress={move |()| close(&store)}>{ words.get("sheet-done") }</Button>
            </div>
            { children.clone() }
        </section>
    }
}

#[component]
fn Answers(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="card stack sheet answers">
            for &choice in table.choices() {
                <Button onpress={store.seeded(move |seed| Move::Play(Action::Choose { choice, seed }))}>
                    { words.tell(&(table.series.terms().options.kind, choice)) }
                </Button>
            }
        </div>
    }
}

#[component]
fn CallSheet(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (game, declared) = (table.series.game(), table.aim().declared);
    let on_declare = store.callback(Move::Declare);
    html! {
        <>
            if game.calling() == Calling::PotOrSafety {
                <Switch is_on={declared.is_safety} on_flip={on_declare.reform(move |is_safety| Declaration { is_safety, ..declared })}>
                    { words.get("sheet-safety") }
                </Switch>
            }
            if let Call::Pot(ball, _) = table.call() {
                <BallList
                    label={words.get("sheet-called-ball")}
                    balls={Declaration::callable(game)}
                    chosen={ball}
                    on_choose={on_declare.reform(move |ball| Declaration { ball: Some(ball), ..declared })}
                />
            }
            if let Some(pocket) = table.called_pocket() {
                <Select<Pocket>
                    label={words.get("sheet-called-pocket")}
                    options={Pocket::ALL.map(|pocket| (pocket, words.tell(&pocket).text())).to_vec()}
                    chosen={pocket}
                    on_choose={on_declare.reform(move |pocket| Declaration { pocket: Some(pocket), ..declared })}
                />
                <p class="hint">{ words.get("sheet-call-hint") }</p>
            }
        </>
    }
}

#[component]
fn SetUps(Props { table }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let ruleset = table.series.terms().options;
    let lay_out = |set_up| {
        let closing = store.clone();
        store.seeded(move |seed| Move::SetUp(set_up, seed)).reform(move |()| close(&closing))
    };
    html! {
        <>
            <div class="chips">
                for &set_up in SetUp::on(ruleset.equipment) {
                    <Button onpress={lay_out(set_up)}>{ words.tell(&set_up) }</Button>
                }
            </div>
            <div class="balls">
                for ball in ruleset.balls().into_iter().filter(|&ball| table.position().layout[ball].is_none()) {
                    <button
                        type="button"
                        class="spare"
                        aria-label={words.get("sheet-add-ball").with("ball", ball)}
                        onclick={store.callback(move |_| Move::Restore(ball))}
                    >
                        <Chip {ball} />
                    </button>
                }
            </div>
            <p class="hint">{ words.get("sheet-set-ups-hint") }</p>
        </>
    }
}
