//! A change to the text of a file.

use std::ops::Range;

#[derive(Clone, PartialEq)]
pub(crate) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(range: impl Into<Range<usize>>, text: impl Into<String>) -> Edit {
        Edit { range: range.into(), text: text.into() }
    }
}
