//! A fighter's card: abilities, health, weapon and gear.

use super::choices::LookButton;
use super::figure::{Figure, gear_symbol, weapon_symbol};
use crate::model::games::arena::{Abilities, Ability, Fighter, Item, Kind, Weapon};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    pub name: Name,
    pub fighter: Fighter,
}

#[component]
pub fn FighterCard(&Props { seat, ref name, ref fighter }: &Props) -> Html {
    let words = use_words();
    let (is_open, open, on_close) = use_opening();
    let why_unused = |item: Item, free: u32| match item.kind {
        Kind::Belt(_) => {
            words.get("gear-no-room").with("needed", item.kind.units()).with("free", free)
        }
        Kind::Footwear => words.get("gear-has-footwear"),
        Kind::Headgear | Kind::Potion => words.get("gear-has-headgear"),
    };
    let unused_title = if fighter.unused().is_empty() {
        words.get("gear-all-fitted")
    } else {
        words.get("gear-not-used")
    };
    html! {
        <div class={classes!("card", "edged", "kit", seat_class(seat))}>
            <Figure {seat} fighter={fighter.clone()} />
            <div class="about">
                <div class="title"><Seated {seat} name={name.clone()} /></div>
                <Health abilities={fighter.abilities()} />
                <Arms weapon={fighter.weapon()} wielder={fighter.abilities()} />
            </div>
            <Scores bare={fighter.bare()} geared={fighter.abilities()} />
            <div class="totals">
                for (symbol, label, count) in totals(&words, fighter) {
                    <div role="img" aria-label={label.with("count", count)}><Token {symbol} />{ verbatim(count) }</div>
                }
            </div>
            <div class="chips">
                <Button label={words.get("gear-of").with("name", name)} onpress={open}>{ words.get("arena-gear") }</Button>
                <LookButton {seat} />
            </div>
            if is_open {
                <Sheet title={words.get("gear-of").with("name", name)} {on_close}>
                    <div class="gear">
                        <ul aria-label={words.get("gear-in-use")}>
                            for &item in fighter.gear() {
                                <GearLine {item} />
                            }
                        </ul>
                        <div class="subtitle">{ unused_title }</div>
                        <ul aria-label={words.get("gear-not-used")}>
                            for &(item, free) in fighter.unused() {
                                <GearLine {item} why_unused={why_unused(item, free)} />
                            }
                        </ul>
                    </div>
                </Sheet>
            }
        </div>
    }
}

/// Each kind of gear in use, and then the curses among them: a drawing, its words and a count.
fn totals(words: &Words, fighter: &Fighter) -> Vec<(&'static str, Message, usize)> {
    let gear = fighter.gear();
    let kinds = [
        ("helmet", words.get("gear-total-headgear")),
        ("potion", words.get("gear-total-potions")),
        ("belt", words.get("gear-total-belts")),
        ("boots", words.get("gear-total-footwear")),
    ];
    let count = |(symbol, label)| {
        (symbol, label, gear.iter().filter(|it| gear_symbol(it.kind) == symbol).count())
    };
    let curses =
        ("skull", words.get("gear-total-curses"), gear.iter().filter(|it| it.is_cursed()).count());
    kinds.into_iter().map(count).chain([curses]).filter(|&(.., count)| count > 0).collect()
}

#[derive(PartialEq, Properties)]
pub struct ScoresProps {
    pub bare: Option<Abilities>,
    #[prop_or_default]
    pub geared: Option<Abilities>,
}

/// The four abilities: unknown, bare, or bare and then changed by gear.
#[component]
pub fn Scores(&ScoresProps { bare, geared }: &ScoresProps) -> Html {
    let words = use_words();
    let score = |ability: Ability| {
        let [before, after] = [bare, geared].map(|scores| scores.map(|scores| scores[ability]));
        let now =
            after.or(before).map_or_else(|| words.get("arena-unknown-score").into(), verbatim);
        html! {
            <div class={classes!("score", (after.is_some() && after < before).then_some("lower"))}>
                <div>{ words.tell(&ability) }</div>
                <div class="now">{ now }</div>
                <div>
                    if let Some(score) = after.and(before) {
                        { words.get("arena-was").with("score", score) }
                    }
                </div>
            </div>
        }
    };
    html! { <div class="scores">{ for Ability::ALL.map(score) }</div> }
}

#[derive(PartialEq, Properties)]
pub struct HealthProps {
    pub abilities: Option<Abilities>,
}

#[component]
pub fn Health(HealthProps { abilities }: &HealthProps) -> Html {
    let words = use_words();
    html! {
        <div class="health">
            if let Some(abilities) = abilities {
                <Icon symbol="heart" />
                { words.get("arena-health-of").with("health", abilities.health()) }
            } else {
                { words.get("arena-unknown-health") }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ArmsProps {
    weapon: Weapon,
    wielder: Abilities,
}

#[component]
fn Arms(&ArmsProps { weapon, wielder }: &ArmsProps) -> Html {
    let words = use_words();
    let range = match weapon.lacking(wielder) {
        None => words.get("arena-rolls"),
        Some(ability) => {
            let halved = words.get("arena-halved-rolls").with("needed", Weapon::MASTERY);
            halved.with("ability", words.tell(&ability))
        }
    };
    let rolls = match *weapon.rolls(wielder) {
        [low, .., high] => range.with("low", low).with("high", high),
        _ => words.get("arena-fixed-roll"),
    };
    html! {
        <div class="arms">
            <Icon symbol={weapon_symbol(weapon)} />
            <div class="weapon">{ words.tell(&weapon) }</div>
            <div class="hint">{ rolls }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GearProps {
    item: Item,
    #[prop_or_default]
    why_unused: Option<Message>,
}

#[component]
fn GearLine(GearProps { item, why_unused }: &GearProps) -> Html {
    let words = use_words();
    html! {
        <li class={classes!(item.is_cursed().then_some("cursed"))}>
            <Icon symbol={gear_symbol(item.kind)} />
            <div>{ words.tell(item) }</div>
            if item.is_cursed() {
                <div class="curse"><Icon symbol="skull" />{ words.get("gear-cursed") }</div>
            }
            <Effects item={*item} />
            if let Some(why) = why_unused {
                <div class="why">{ why }</div>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct EffectsProps {
    pub item: Item,
}

#[component]
pub fn Effects(EffectsProps { item }: &EffectsProps) -> Html {
    let words = use_words();
    let effect = if item.is_cursed() { words.get("gear-takes") } else { words.get("gear-adds") };
    let effects = Ability::ALL.into_iter().zip(item.effects).filter(|&(_, amount)| amount != 0);
    html! {
        <span class="effects">
            for (ability, amount) in effects {
                { verbatim(" ") }
                { effect.clone().with("ability", words.tell(&ability)).with("amount", amount.unsigned_abs()) }
            }
        </span>
    }
}
