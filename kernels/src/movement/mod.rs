//! Operations that rearrange elements without computing on them.
