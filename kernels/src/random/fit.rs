//! The one distribution test. Every law is brought to it through its distribution function.

use std::ops::Range;

/// The chance that right draws fail the test.
const FALSE_ALARM: f64 = 1e-12;

/// Where a number stands in its law: from the chance of a smaller draw to that of one that is no greater.
///
/// A right draw has a point in this range that is uniform between 0 and 1.
pub type Rank = Range<f64>;

/// Whether `ranks` could be those of `independent` draws, each repeated equally often.
///
/// By the Dvoretzky-Kiefer-Wolfowitz inequality, the share of n uniform points below t strays from t by more than ε,
/// for some t, with a chance of at most 2·exp(-2nε²). Each range is given the benefit of the doubt.
pub fn could_be_uniform(ranks: &[Rank], independent: usize) -> bool {
    let margin = ((2.0 / FALSE_ALARM).ln() / (2.0 * independent as f64)).sqrt();
    let sorted = |end: fn(&Rank) -> f64| {
        let mut ends: Vec<f64> = ranks.iter().map(end).collect();
        ends.sort_unstable_by(f64::total_cmp);
        ends.into_iter().enumerate()
    };
    let share = |count: usize| count as f64 / ranks.len() as f64;
    sorted(|rank| rank.end).all(|(below, end)| share(below + 1) <= end + margin)
        && sorted(|rank| rank.start).all(|(below, start)| share(below) >= start - margin)
}
