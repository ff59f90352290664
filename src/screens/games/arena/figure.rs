//! A fighter, stacked up from the drawings in `static/games/arena/arena.svg`.

use crate::model::games::arena::{Fighter, Kind, Look, Weapon};
use crate::screens::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    /// Without one, there is nothing but a tunic and a shield.
    #[prop_or_default]
    pub fighter: Option<Fighter>,
}

#[component]
pub fn Figure(Props { seat, fighter }: &Props) -> Html {
    let gear = fighter.as_ref().map(Fighter::gear).unwrap_or_default();
    let worn = |symbol: &str| {
        html! {
            if gear.iter().any(|item| gear_symbol(item.kind) == symbol) {
                <Icon symbol={format!("worn-{symbol}")} />
            }
        }
    };
    let held = fighter.as_ref().map(Fighter::weapon).filter(|&weapon| weapon != Weapon::Fists);
    let look = use_store().games.arena.series().map_or(Look::USUAL, |series| series.looks)[*seat];
    let seat = seat_class(*seat);
    html! {
        <div class={classes!("figure", seat, skin_class(look))}>
            <div class="body">
                <div class="arm">
                    <div class="held">
                        if let Some(weapon) = held {
                            <Icon symbol={weapon_symbol(weapon)} />
                        }
                    </div>
                    <Icon symbol="arm" />
                </div>
                <Icon symbol="body" />
                { worn("boots") }
                { worn("belt") }
                <Head {look} />
                { worn("helmet") }
                <div class="shield"><Icon symbol={format!("shield-{seat}")} /></div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HeadProps {
    pub look: Look,
}

#[component]
pub fn Head(HeadProps { look }: &HeadProps) -> Html {
    match *look {
        Look::Human(seat) => html! { <Icon symbol={format!("head-{}", seat_class(seat))} /> },
        Look::Animal(portrait) => html! {
            <svg class="icon" viewBox="0 0 200 200" aria-hidden="true">
                <use href={format!("#{}", portrait_symbol(portrait))} x="42" y="10" width="116" height="116" />
            </svg>
        },
    }
}

pub const fn skin_class(look: Look) -> &'static str {
    match look {
        Look::Human(Seat::First) => "light-skin",
        Look::Human(Seat::Second) => "dark-skin",
        Look::Animal(_) => "gloved",
    }
}

pub const fn weapon_symbol(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Katanas => "katanas",
        Weapon::Broadsword => "broadsword",
        Weapon::TwoHandedSword => "two-handed",
        Weapon::Axe => "axe",
        Weapon::Flail => "flail",
        Weapon::Fists => "fists",
    }
}

pub const fn gear_symbol(kind: Kind) -> &'static str {
    match kind {
        Kind::Headgear => "helmet",
        Kind::Potion => "potion",
        Kind::Belt(_) => "belt",
        Kind::Footwear => "boots",
    }
}
