//! Why sporecheck itself cannot answer. What a release does with a bad call is an [`Outcome`](crate::Outcome).

/// A reason why there is no outcome.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The release, or its combination with a switch, does not exist.
    #[error("{0}")]
    Profile(String),
    /// A spec or an expectation file is wrong. The message names the file and the line.
    #[error("{0}")]
    Spec(String),
    /// The text is not a call that the reference can evaluate.
    #[error("{0}")]
    Call(String),
    /// The release has this API or this form of it, but no spec models it.
    #[error("{0} is not modelled")]
    Unmodelled(String),
    /// The call is past one of the reference's size limits.
    #[error("{0}")]
    Limit(String),
}

/// `; did you mean ...?` for the valid name nearest to `wrong`, or nothing if there is none.
pub(crate) fn suggest<'a>(wrong: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    let nearest = valid.into_iter().min_by_key(|name| strsim::damerau_levenshtein(wrong, name));
    nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}
