//! How far each call of a file was judged.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Depth {
    /// Its name and its arguments were checked, and its result was not.
    Signature,
    /// At most its name was.
    None,
}

#[derive(Default, Serialize)]
pub(crate) struct Calls {
    pub behaviour: usize,
    pub signature: usize,
    pub none: usize,
    /// Calls of which nothing tells whether they are MindSpore's.
    pub unresolved: usize,
}

#[derive(Serialize)]
pub(crate) struct Unjudged {
    pub api: String,
    pub count: usize,
    pub checked: Depth,
    pub reason: &'static str,
}

#[derive(Default)]
pub(super) struct Coverage {
    pub behaviour: usize,
    pub unresolved: usize,
    shallow: BTreeMap<(Depth, String, &'static str), usize>,
}

impl Coverage {
    pub fn add(&mut self, api: &str, checked: Depth, reason: &'static str) {
        *self.shallow.entry((checked, api.to_owned(), reason)).or_default() += 1;
    }

    pub fn merge(&mut self, other: Coverage) {
        self.behaviour += other.behaviour;
        self.unresolved += other.unresolved;
        other.shallow.into_iter().for_each(|(key, count)| *self.shallow.entry(key).or_default() += count);
    }

    /// The totals, and the APIs that were not judged by behaviour: the least checked first, then the most used.
    pub fn finish(self) -> (Calls, Vec<Unjudged>) {
        let entry = |((checked, api, reason), count)| Unjudged { api, count, checked, reason };
        let mut unjudged: Vec<Unjudged> = self.shallow.into_iter().map(entry).collect();
        unjudged.sort_by_key(|it| std::cmp::Reverse((it.checked, it.count)));
        let total = |depth| unjudged.iter().filter(|it| it.checked == depth).map(|it| it.count).sum();
        let (signature, none) = (total(Depth::Signature), total(Depth::None));
        (Calls { behaviour: self.behaviour, signature, none, unresolved: self.unresolved }, unjudged)
    }
}
