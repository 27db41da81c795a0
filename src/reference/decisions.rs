//! Remembers how an API's calls were bound and planned, by the kinds of their arguments.
//!
//! A program calls each API in a handful of ways, again and again. The first few ways are kept, and are then read
//! without a lock.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::bind::Given;
use super::plan::Plan;
use crate::Value;
use crate::kind::Kind;

const KEPT: usize = 24;

/// The overload that a call gets, and how its arguments reach that.
#[derive(Clone)]
pub(super) struct Decision {
    /// Its position in the API.
    pub overload: usize,
    pub given: SmallVec<[Given; 8]>,
    /// None if the call is refused, or if a refusal looks at more of an argument than [`Kind::outline`] holds.
    pub plan: Option<Plan>,
}

/// The arguments of a call, as far as they decide its overload.
pub(super) struct Key<'a> {
    outlines: SmallVec<[u64; 8]>,
    keywords: &'a [(&'a str, Value)],
}

impl<'a> Key<'a> {
    #[inline]
    pub fn of(args: &[Value], keywords: &'a [(&'a str, Value)]) -> Key<'a> {
        let mut outlines = SmallVec::new();
        for value in args.iter().chain(keywords.iter().map(|(_, value)| value)) {
            outlines.push(Kind::outline(value));
        }
        Key { outlines, keywords }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.keywords.iter().map(|(name, _)| *name)
    }
}

struct Entry {
    outlines: Vec<u64>,
    names: Vec<String>,
    decision: Decision,
}

#[derive(Default)]
pub(super) struct Decisions([OnceLock<Box<Entry>>; KEPT]);

impl Decisions {
    #[inline]
    pub fn find(&self, key: &Key) -> Option<&Decision> {
        let fits = |entry: &&Entry| entry.outlines.iter().eq(&key.outlines) && entry.names.iter().eq(key.names());
        self.0.iter().map_while(|entry| entry.get().map(Box::as_ref)).find(fits).map(|entry| &entry.decision)
    }

    pub fn keep(&self, key: &Key, decision: impl FnOnce() -> Decision) {
        if let Some(free) = self.0.iter().find(|entry| entry.get().is_none()) {
            let (outlines, names) = (key.outlines.to_vec(), key.names().map(str::to_owned).collect());
            free.get_or_init(|| Box::new(Entry { outlines, names, decision: decision() }));
        }
    }
}
