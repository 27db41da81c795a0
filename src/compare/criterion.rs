//! Holds a result to its op's criterion, where the reference's is only one of the right ones.

use super::{leaves, values};
use crate::Value;
use crate::call::{Program, Term};
use crate::ops::Criterion;
use crate::spec::Accuracy;

/// Whether `actual`, which has the frame of `expected`, is a right outcome of `program`.
pub(super) fn is_met(criterion: &Criterion, program: &Program, expected: &Value, actual: &Value) -> bool {
    let is_subject = |term: &Term| *term == Term::Step(program.subject);
    match (&program.result, expected.items(), actual.items()) {
        (term, ..) if is_subject(term) => criterion(&leaves(actual)),
        // An input that is observed too is as it was, or else it is the result.
        (Term::Tuple(terms), Some([own, input]), Some([result, seen])) if is_subject(&terms[0]) => {
            let is_result = own.tensor().zip(input.tensor()).is_some_and(|(own, input)| own.shares_storage(input));
            criterion(&leaves(result))
                && values(if is_result { result } else { input }, seen, Accuracy::Exact).is_none()
        }
        _ => true,
    }
}
