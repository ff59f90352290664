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

impl<'a> Difference<'a> {
    const fn key(&self) -> (&'a str, u64) {
        (self.kind, self.theirs.0)
    }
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
        let again: FnvHashSet<_> = now.differences(after).map(|it| it.key()).collect();
        let changed: Vec<_> =
            before.differences(after).filter(|it| !again.contains(&it.key())).collect();
        match how {
            Undoing::Edit => {
                self.add(&mut changed.iter().map(|&Difference { kind, ours, theirs }| {
                    let value = ours.map_or(RawValue::NULL, |Row(.., value)| value);
                    (kind, Row(theirs.0, above(theirs.1), value))
                }));
            }
            Undoing::Forget => {
                let forgotten: FnvHashSet<_> = changed.iter().map(Difference::key).collect();
                *self = now.select(|kind, id| !forgotten.contains(&(kind, id)));
                self.add(&mut changed.iter().filter_map(|it| Some((it.kind, it.ours?))));
            }
        }
    }

    /// Each of `other`'s rows that is not the same here.
    fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Difference<'a>> {
        other.0.iter().flat_map(|page| {
            let (kind, own) = (&*page.kind, self.page(&page.kind, page.number));
            if own == Some(page) {
                return Vec::new();
            }
            let rows = own.map(Page::rows).unwrap_or_default();
            let difference = |theirs: Row<'a>| {
                let ours =
                    rows.binary_search_by_key(&theirs.0, |row| row.0).ok().map(|it| rows[it]);
                let differs = ours.is_none_or(|ours| ours.weight() != theirs.weight());
                differs.then_some(Difference { kind, ours, theirs })
            };
            page.rows().into_iter().filter_map(difference).collect()
        })
    }
}
