//! What the players decide outside a draft: the kind of match, who drafts, and the fighters' looks.

use super::figure::{Head, skin_class};
use crate::model::games::arena::{Choice, Drafter, Format, Look};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KindProps {
    pub chosen: Format,
    pub on_choose: Callback<Format>,
}

#[component]
pub fn KindChooser(&KindProps { chosen, ref on_choose }: &KindProps) -> Html {
    let words = use_words();
    let options = Format::ALL.map(|format| (format, words.tell(&format).text())).to_vec();
    let about = match chosen {
        Format::Classic => words.get("arena-classic-about"),
        Format::Fair => words.get("arena-fair-about"),
        Format::Draft => words.get("arena-draft-about"),
    };
    html! {
        <div class="kinds">
            <Segments<Format> label={words.get("arena-kind")} {options} {chosen} {on_choose} />
            <p class="hint">{ about }</p>
        </div>
    }
}

/// The terms of the series' next match.
#[component]
pub fn NextMatch() -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(series) = store.games.arena.series() else { return Html::default() };
    let computer =
        |it: Drafter| (Some(it), words.get("computer-at").with("level", it.level().token()).text());
    let options: Vec<_> = [(None, words.get("arena-a-person").text())]
        .into_iter()
        .chain(Drafter::BOTH.map(computer))
        .collect();
    html! {
        <div class="next-kind">
            <KindChooser chosen={series.format} on_choose={store.callback(Choice::Format)} />
            if series.format == Format::Draft {
                <Segments<Option<Drafter>>
                    label={words.get("arena-who-drafts").with("name", &series.names()[Seat::Second])}
                    {options}
                    chosen={series.drafter}
                    on_choose={store.callback(Choice::Drafter)}
                />
            }
        </div>
    }
}

/// The same over the end of a match.
#[component]
pub fn NextMatchButton() -> Html {
    let words = use_words();
    let (is_open, open, on_close) = use_opening();
    html! {
        <>
            <Button onpress={open}>{ words.get("arena-kind") }</Button>
            if is_open {
                <Sheet title={words.get("arena-next-match")} {on_close}><NextMatch /></Sheet>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct LookProps {
    pub seat: Seat,
}

#[component]
pub fn LookButton(&LookProps { seat }: &LookProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_open, open, on_close) = use_opening();
    let Some(series) = store.games.arena.series() else { return Html::default() };
    let title = words.get("arena-look-of").with("name", &series.names()[seat]);
    let option = |look: Look| {
        let label = match look {
            Look::Human(Seat::First) => words.get("arena-look-first"),
            Look::Human(Seat::Second) => words.get("arena-look-second"),
            Look::Animal(it) => words.get("portrait-name").with("portrait", portrait_symbol(it)),
        };
        let close = on_close.clone();
        let onclick = store.sender(Choice::Look(seat, look)).reform(move |_| close.emit(()));
        html! {
            <button type="button" class={skin_class(look)} aria-label={label} aria-pressed={(look == series.looks[seat]).to_string()} {onclick}>
                <Head {look} />
            </button>
        }
    };
    html! {
        <>
            <Button label={title.clone()} onpress={open}>{ words.get("arena-look") }</Button>
            if is_open {
                <Sheet {title} on_close={&on_close}><div class="arena-looks">{ for Look::all().map(option) }</div></Sheet>
            }
        </>
    }
}
