//! Comparing two copies, and taking a change back.

use fnv::FnvHashSet;
use serde_json::value::RawValue;

use super::page::{Page, Row};
use super::{Kind, Put, Records, above};

/// How a change is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoing {
    /// By a later edit, since other devices may have heard of it.
    Edit,
    /// As if it had never been heard of. To remove what a merge brought would remove it at its source too.
    Forget,
}

struct Difference<'a> {
    kind: &'a str,
    ours: Option<Row<'a>>,
    theirs: Row<'a>,
}

impl Records {
    /// How many records of a kind there are in `later` and not here, and how many it has removed.
    pub fn gains_and_losses<K: Kind>(&self, later: &Self) -> [usize; 2] {
        let later = later.of_kinds(|kind| kind == K::NAME);
        let mut counts = [0; 2];
        for Difference { ours, theirs, .. } in self.differences(&later) {
            if ours.is_none_or(Row::is_removed) != theirs.is_removed() {
                counts[usize::from(theirs.is_removed())] += 1;
            }
        }
        counts
    }

    /// What brings back the records that were removed here, and that `other` still has.
    pub fn revivals(&self, other: &Self) -> Vec<Put> {
        let revival = |Difference { kind, ours, theirs: Row(id, _, value) }| {
            let removal = ours.filter(|ours| ours.is_removed() && value.get() != "null")?;
            Some(Put::of_row(kind, Row(id, above(removal.1), value)))
        };
        self.differences(other).filter_map(revival).collect()
    }

    /// Takes back the change from `before` to `after`, but for records that have changed again since.
    pub fn undo(&mut self, before: &Self, after: &Self, how: Undoing) {
        let now = self.clone();
        let again: FnvHashSet<_> =
            now.differences(after).map(|it| (it.kind, it.theirs.0)).collect();
        let changed: Vec<_> = before
            .differences(after)
            .filter(|it| !again.contains(&(it.kind, it.theirs.0)))
            .collect();
        if how == Undoing::Forget {
            let forgotten: FnvHashSet<_> =
                changed.iter().map(|it| (it.kind, it.theirs.0)).collect();
            *self = now.select(|kind, id| !forgotten.contains(&(kind, id)));
        }
        self.add(&mut changed.iter().filter_map(
            |&Difference { kind, ours, theirs: Row(id, rank, _) }| match how {
                Undoing::Edit => {
                    Some((kind, Row(id, above(rank), ours.map_or(RawValue::NULL, |row| row.2))))
                }
                Undoing::Forget => Some((kind, ours?)),
            },
        ));
    }

    /// Each of `other`'s rows that is not the same here.
    fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Difference<'a>> {
        let pages = other
            .0
            .iter()
            .map(|theirs| (&*theirs.kind, self.page(&theirs.kind, theirs.number), &**theirs));
        pages.filter(|&(_, ours, theirs)| ours != Some(theirs)).flat_map(|(kind, ours, theirs)| {
            let rows = ours.map(Page::rows).unwrap_or_default();
            theirs.rows().into_iter().filter_map(move |theirs| {
                let ours =
                    rows.binary_search_by_key(&theirs.0, |row| row.0).ok().map(|place| rows[place]);
                ours.is_none_or(|ours| ours.weight() != theirs.weight()).then_some(Difference {
                    kind,
                    ours,
                    theirs,
                })
            })
        })
    }
}
