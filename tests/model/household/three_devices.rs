//! Three devices do anything, and exchange backups in any order. A plain count is kept beside them.

use std::collections::{BTreeMap, BTreeSet};

use parlour::model::evening::{Action, Format, Plan};
use parlour::model::formats::backup::Backup;
use parlour::model::games::Variant;
use parlour::model::household::{Answers, Change};
use parlour::model::people::{Edit, Person, PersonId, Portrait, Status};
use parlour::model::records::Undoing;
use parlour::model::results::{Finished, ResultId, Scope, Side, Standings};
use parlour::model::{Level, Seat};
use proptest::prelude::*;
use strum::VariantArray;

use super::{Device, beats, name};
use crate::spock::total;

const HUMANS: usize = 6;
/// Fewer than there are people, so that they pass from one to another.
const NAMES: [&str; 4] = ["Tom", "Mia", "Ben", "Tom 2"];
const YEAR: i64 = 365 * 86_400;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Add,
    Rename,
    Picture,
    Merge,
    Remove,
    Play,
    PlaySpock,
    RemoveResult,
    Evening,
    PlayEvening,
    Download,
    Restore,
    RestoreAndUndo,
}

struct World {
    devices: [Device; 3],
    files: Vec<String>,
    /// Who each id really is.
    humans: BTreeMap<PersonId, usize>,
    removed: BTreeSet<usize>,
    /// The winner of each game that stands, and the loser unless that is the computer.
    games: BTreeMap<ResultId, (usize, Option<usize>)>,
}

impl World {
    fn new() -> Self {
        let mut devices = [0, 1, 2].map(|seed| Device::with(seed, &[]));
        devices[1].clock -= 7 * YEAR;
        devices[2].clock += 3 * YEAR;
        Self {
            devices,
            files: Vec::new(),
            humans: BTreeMap::new(),
            removed: BTreeSet::new(),
            games: BTreeMap::new(),
        }
    }

    fn human(&self, person: &Person) -> usize {
        self.humans[&person.id]
    }

    /// It may be refused, as a tap may be.
    fn try_to(&mut self, at: usize, change: Change) -> Option<ResultId> {
        let change = self.devices[at].stamp(change);
        self.devices[at].send(change.clone()).then_some(change.id)
    }

    fn play(&mut self, at: usize, winner: &Person, loser: &Person) -> Option<()> {
        let humans =
            Some([winner, loser].map(|it| self.human(it))).filter(|[one, other]| one != other)?;
        let id = self.try_to(at, beats(winner.name.as_str(), loser.name.as_str()))?;
        self.games.insert(id, (humans[0], Some(humans[1]))).map(drop)
    }

    fn act(&mut self, at: usize, deed: Deed, [one, other]: [usize; 2]) -> Option<()> {
        let device = self.devices[at].clone();
        let person =
            |number: usize| device.people.all().get(number.checked_rem(device.people.all().len())?);
        let change = match deed {
            Deed::Add => {
                self.try_to(at, Change::Add(name(NAMES[other % NAMES.len()])))?;
                return self
                    .humans
                    .insert(self.devices[at].id(NAMES[other % NAMES.len()]), one % HUMANS)
                    .map(drop);
            }
            Deed::Rename => {
                Change::Edit(person(one)?.id, Edit::Rename(name(NAMES[other % NAMES.len()])))
            }
            Deed::Picture => {
                Change::Edit(person(one)?.id, Edit::Portrait(Portrait::VARIANTS[other % 3]))
            }
            Deed::Merge => {
                let from = person(one)?;
                let into = device
                    .people
                    .all()
                    .iter()
                    .find(|it| it.id != from.id && self.human(it) == self.human(from))?;
                Change::Merge { from: from.id, into: into.id }
            }
            Deed::Remove => {
                let gone = person(one).filter(|it| self.human(it) < 2)?;
                self.try_to(at, Change::Remove(gone.id))?;
                return self.removed.insert(self.human(gone)).then_some(());
            }
            Deed::Play => return self.play(at, person(one)?, person(other)?),
            Deed::PlaySpock => {
                let sides = [Side::Named(person(one)?.name.clone()), Side::Computer(Level::Random)];
                let round = Finished {
                    note: Some(0),
                    ..Finished::won_by(Some(Seat::First), Variant::Spock, sides)
                };
                let id = self.try_to(at, Change::Finish(round))?;
                return self.games.insert(id, (self.human(person(one)?), None)).map(drop);
            }
            Deed::RemoveResult => {
                let id = device.log().get(one.checked_rem(device.log().len())?)?.id;
                self.games.remove(&id);
                Change::RemoveResult(id)
            }
            Deed::Evening => self.in_evening(&device, person(one)?.id, other),
            Deed::PlayEvening => {
                let players = device
                    .evening
                    .as_ref()?
                    .next()?
                    .players
                    .first_chunk::<2>()
                    .unwrap()
                    .map(|id| device.people.get(id).unwrap());
                self.try_to(at, Change::Evening(Action::Seat));
                return self.play(at, players[one % 2], players[1 - one % 2]);
            }
            Deed::Download => {
                self.files.push(device.backup());
                return None;
            }
            Deed::Restore | Deed::RestoreAndUndo => {
                let file = self.files.iter().rev().nth(one % 4).filter(|_| other % 2 == 0);
                self.restore(at, &file.cloned().unwrap_or_else(|| self.devices[one % 3].backup()));
                if matches!(deed, Deed::RestoreAndUndo) {
                    let after = self.devices[at].clone();
                    self.devices[at].undo(&device, &after, Undoing::Forget);
                    assert_eq!(self.devices[at].database, device.database);
                }
                return None;
            }
        };
        self.try_to(at, change).map(drop)
    }

    fn in_evening(&mut self, device: &Device, person: PersonId, number: usize) -> Change {
        let Some(evening) = &device.evening else {
            let players = device.people.all().iter().take(2 + number % 3).map(|it| it.id).collect();
            let format = [Format::RoundRobin, Format::Knockout][number % 2];
            return Change::Begin(Plan { players, games: vec![Variant::Draft], format });
        };
        let actions = [
            Action::TakeBack,
            Action::TakeBack,
            Action::Skip,
            Action::Join(person),
            Action::Leave(person),
            Action::CutShort,
        ];
        let Some(&action) = actions.get(number % 7) else { return Change::Close };
        if action == Action::TakeBack && !evening.is_cut_short() {
            evening.played().last().and_then(|played| self.games.remove(&played.result?));
        }
        Change::Evening(action)
    }

    /// The player knows who is who, and corrects the pairs.
    fn restore(&mut self, at: usize, file: &str) {
        let (before, theirs) =
            (self.devices[at].clone(), Backup::from_text(file).unwrap().household);
        let humans = &self.humans;
        let correct = |answers: Answers| {
            let unsure: Vec<_> = answers
                .pairs
                .iter()
                .filter(|pair| !pair.is_certain)
                .map(|pair| pair.theirs)
                .collect();
            unsure.into_iter().fold(answers, |answers, id| {
                let same = before
                    .people
                    .all()
                    .iter()
                    .find(|it| humans[&it.id] == humans[&id] && answers.is_open(it.id));
                answers.pairing(id, same.map(|it| it.id))
            })
        };
        self.devices[at].restore_with(file, correct);
        for removed in before.people.removed().iter().chain(theirs.people.removed()) {
            assert_eq!(self.devices[at].people.anyone(removed.id).unwrap().status, Status::Removed);
        }
    }

    /// Twice, since to pair two people is a change too.
    fn exchange_all(&mut self) {
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2)].repeat(2) {
            self.restore(to, &self.devices[from].backup());
        }
    }

    /// Somebody who was added twice, or removed on a device that did not know all their ids.
    fn tidy(&mut self) {
        while self.try_to(0, Change::Close).is_some() {}
        for person in self.devices[0].people.clone().all() {
            let first = self.devices[0]
                .people
                .all()
                .iter()
                .find(|it| self.human(it) == self.human(person))
                .map(|it| it.id);
            if self.removed.contains(&self.human(person)) {
                self.devices[0].make([Change::Remove(person.id)]);
            } else if let Some(into) = first.filter(|&id| id != person.id) {
                self.devices[0].make([Change::Merge { from: person.id, into }]);
            }
        }
    }

    fn assert_alike(&mut self) {
        self.devices[1].reload();
        let [first, others @ ..] = &self.devices;
        for other in others {
            assert_eq!(other.backup(), first.backup());
            assert_eq!(
                (other.people.all(), other.log(), other.podiums()),
                (first.people.all(), first.log(), first.podiums())
            );
        }
    }
}

fn deeds() -> impl Strategy<Value = Vec<(usize, Deed, [usize; 2])>> {
    use Deed::*;
    let deeds = vec![
        Add,
        Add,
        Add,
        Rename,
        Rename,
        Picture,
        Merge,
        Remove,
        Play,
        Play,
        Play,
        PlaySpock,
        RemoveResult,
        Evening,
        Evening,
        PlayEvening,
        PlayEvening,
        PlayEvening,
        Download,
        Restore,
        Restore,
        Restore,
        RestoreAndUndo,
    ];
    prop::collection::vec((0..3_usize, prop::sample::select(deeds), [0..840_usize, 0..840]), 0..150)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..crate::seeded() })]

    #[test]
    fn all_end_the_same_and_each_total_is_what_that_person_played(deeds in deeds()) {
        let mut world = World::new();
        for (at, deed, numbers) in deeds {
            world.act(at, deed, numbers);
            let people = world.devices[at].people.all();
            for (place, person) in people.iter().enumerate() {
                prop_assert!(people[..place].iter().all(|it| it.name != person.name && it.look() != person.look()));
            }
        }
        world.exchange_all();
        world.assert_alike();
        world.tidy();
        world.exchange_all();
        world.assert_alike();

        let device = &world.devices[2];
        let standings = Standings::new(&device.log(), Scope::default());
        let listed: Vec<_> = device.people.all().iter().map(|it| world.human(it)).collect();
        prop_assert!(world.humans.values().all(|it| listed.contains(it) != world.removed.contains(it)));
        for person in device.people.all() {
            let human = world.human(person);
            let count = |is_it: &dyn Fn(usize, Option<usize>) -> bool| world.games.values().filter(|it| is_it(it.0, it.1)).count();
            let played = [count(&|won, lost| won == human && lost.is_some()), count(&|_, lost| lost == Some(human)), count(&|won, lost| won == human && lost.is_none())];
            let games = standings.between_people.iter().find(|it| it.person == person.id).map(|it| it.games).unwrap_or_default();
            prop_assert_eq!([games.won, games.lost, total(device, person.name.as_str())[0]].map(|it| it as usize), played);
        }
    }
}
