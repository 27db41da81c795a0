//! Tells an API that is not ported from one that is ported wrongly.

use crate::Outcome;
use crate::reference::Evaluation;
use crate::target::Observed;

/// The class that the target raised, unless the release raises the same.
fn unforeseen_class<'a>(evaluation: &Evaluation, observed: &'a Observed) -> Option<&'a str> {
    let Observed::Raised { class, .. } = observed else { return None };
    match &evaluation.outcome {
        Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. } if refusal.class.to_string() == *class => {
            None
        }
        _ => Some(class),
    }
}

/// Whether the target answered as one that has no such name.
pub(super) fn lacks_name(evaluation: &Evaluation, observed: &Observed) -> bool {
    matches!(unforeseen_class(evaluation, observed), Some("AttributeError" | "NameError"))
}

/// What a target's answers to one API's cases say about whether it has that API.
pub(super) struct Presence {
    /// Whether it has the name. None if it cannot be asked.
    has_name: Option<bool>,
    has_run: bool,
    /// Answers that say "not here", and other exceptions.
    denials: usize,
    refusals: usize,
}

impl Presence {
    pub fn new(has_name: Option<bool>) -> Presence {
        Presence { has_name, has_run: false, denials: 0, refusals: 0 }
    }

    pub fn note(&mut self, evaluation: &Evaluation, observed: &Observed) {
        let is_stub = unforeseen_class(evaluation, observed) == Some("NotImplementedError");
        match observed {
            _ if is_stub || (self.has_name.is_none() && lacks_name(evaluation, observed)) => self.denials += 1,
            Observed::Raised { .. } => self.refusals += 1,
            _ => self.has_run = true,
        }
    }

    /// An operator can work without a name of its own, and a stub still refuses some calls by its signature.
    pub fn is_unported(&self) -> bool {
        !self.has_run && (self.has_name == Some(false) || self.denials > self.refusals)
    }
}
