//! Which elements of a tensor are shown, and the brackets around them.

use crate::{Scalar, Tensor};

/// How many items stay at each end of an elided axis.
pub(super) const EDGE: usize = 3;
pub(super) const ELLIPSIS: &str = "...";

/// The elements of a tensor that is not empty, without the middle of each long axis if it is elided.
pub(super) struct Shown<'a> {
    shape: &'a [usize],
    elide: bool,
    pub values: Vec<Scalar>,
}

impl<'a> Shown<'a> {
    pub fn of(x: &'a Tensor, elide: bool) -> crate::Result<Self> {
        let mut shown = Shown { shape: x.shape(), elide, values: Vec::new() };
        let mut flat = vec![0];
        for &len in x.shape() {
            let gap = if shown.cuts(len) { EDGE..len - EDGE } else { len..len };
            let kept = (0..gap.start).chain(gap.end..len);
            flat = flat.iter().flat_map(|outer| kept.clone().map(move |index| outer * len + index)).collect();
        }
        shown.values = x.take(&flat, &[flat.len()])?.to_scalars();
        Ok(shown)
    }

    fn cuts(&self, len: usize) -> bool {
        self.elide && len > 2 * EDGE
    }

    /// Brackets `words`, one for each value. `join` lays out the items of one axis, among which may be [`ELLIPSIS`].
    pub fn nest(&self, words: Vec<String>, join: impl Fn(usize, &[&str]) -> String) -> String {
        let outermost = self.shape.iter().enumerate().rev().fold(words, |items, (axis, &len)| {
            let bracket = |group: &[String]| {
                let mut group: Vec<&str> = group.iter().map(String::as_str).collect();
                if self.cuts(len) {
                    group.insert(EDGE, ELLIPSIS);
                }
                format!("[{}]", join(axis, &group))
            };
            items.chunks(if self.cuts(len) { 2 * EDGE } else { len }).map(bracket).collect()
        });
        outermost.concat()
    }
}

/// `words`, each padded on the left to the width of the longest.
pub(super) fn align(words: Vec<String>) -> Vec<String> {
    let width = words.iter().map(String::len).max().unwrap_or(0);
    words.into_iter().map(|word| format!("{word:>width$}")).collect()
}

/// How both printers spell bools, which line up with `False` whether or not one is there.
pub(super) fn truth(value: Scalar, in_array: bool) -> String {
    match (value.int() != 0, in_array) {
        (false, _) => "False",
        (true, true) => " True",
        (true, false) => "True",
    }
    .into()
}
