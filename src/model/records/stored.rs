//! Records as a database keeps them, a page under each key, and as a backup has them.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::page::{Page, Row};
use super::{Kind, Records};

/// Beyond any count of edits, and leaves room for more.
const HIGHEST_RANK: u64 = 1 << 52;

impl Records {
    /// Those of a database's `keys` whose texts are not known here.
    pub fn lacks<'a>(&self, keys: &'a HashSet<String>) -> Vec<&'a str> {
        let known: HashSet<_> = self.0.iter().map(|page| &*page.key).collect();
        keys.iter().map(String::as_str).filter(|key| !known.contains(key)).collect()
    }

    /// What that database holds, given the `fetched` keys and texts. With those that are damaged.
    pub fn reread(
        &self,
        keys: &HashSet<String>,
        fetched: Vec<(String, String)>,
    ) -> (Self, Vec<(String, String)>) {
        let (mut records, mut damaged) = (self.clone(), Vec::new());
        records.0.retain(|page| keys.contains(&page.key));
        for (key, text) in fetched {
            let Some((kind, number, count)) = parts(&key) else {
                damaged.push((key, text));
                continue;
            };
            let page = Page::new(kind, number, count, text);
            if page.key == key {
                records.merge(&Self(vec![Rc::new(page)]));
            } else {
                damaged.push((key, page.text));
            }
        }
        (records, damaged)
    }

    /// What makes a database with these `keys` hold the same: each key's text, or `None` to delete it.
    pub fn writes<'a>(&'a self, keys: &'a HashSet<String>) -> Vec<(&'a str, Option<&'a str>)> {
        let new = self.0.iter().filter(|page| !keys.contains(&page.key));
        let outdated = self.lacks(keys).into_iter().map(|key| (key, None));
        outdated.chain(new.map(|page| (&*page.key, Some(&*page.text)))).collect()
    }

    /// Each kind's pages.
    pub fn to_texts(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut texts = BTreeMap::<_, Vec<_>>::new();
        for page in &self.0 {
            texts.entry(&*page.kind).or_default().push(&*page.text);
        }
        texts
    }

    /// Merges such pages in, however their records are spread. `None` if one cannot be read.
    pub fn add_texts<K: Kind>(&mut self, texts: &[String]) -> Option<()> {
        self.add_rows(K::NAME, texts)?;
        (self.values::<K>().count() == self.count::<K>()).then_some(())
    }

    fn add_rows(&mut self, kind: &str, texts: &[String]) -> Option<()> {
        let pages: Vec<Vec<Row>> =
            texts.iter().map(|text| serde_json::from_str(text).ok()).collect::<Option<_>>()?;
        let mut rows = pages.iter().flatten().map(|&row| (kind, row));
        rows.clone().all(|(_, row)| row.1 <= HIGHEST_RANK).then(|| self.add(&mut rows))
    }
}

fn parts(key: &str) -> Option<(&str, u64, usize)> {
    let [_, count, number, kind] = key.rsplitn(4, '.').collect::<Vec<_>>()[..] else { return None };
    Some((kind, number.parse().ok()?, count.parse().ok()?))
}
