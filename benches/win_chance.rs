//! Times the win chance for the fighters that make it slowest: `cargo bench --bench win_chance`.

use std::hint::black_box;
use std::time::Instant;

use parlour::model::games::arena::{Abilities, Fight, Fighter, Item, Kind, Size, Weapon};

const RUNS: usize = 200;

fn main() -> Result<(), &'static str> {
    // The most health that a deal can give, spread so that wounds are of 1 to 5.
    let belts = [Item { kind: Kind::Belt(Size::Small), effects: [4, 4, 0, 0] }; 10];
    let mut potions = [Item { kind: Kind::Potion, effects: [0, 0, 0, 4] }; 10];
    potions[0].effects = [0, 4, 0, 0];
    potions[1].effects = [0, 3, 0, 0];
    let bare = Abilities::bare([18; 4]).ok_or("18 is a bare score")?;
    let fighter = Fighter::equip(bare, &[belts, potions].concat(), Weapon::Katanas);
    let health = fighter.abilities().health();
    let fight = Fight::new([fighter.clone(), fighter]);

    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        black_box(black_box(&fight).chances());
        start.elapsed()
    });
    times.sort_unstable();
    let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
    println!("{health} health each: median {median:.2?}, slowest of {RUNS} {slowest:.2?}");
    Ok(())
}
