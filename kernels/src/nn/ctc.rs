//! Connectionist temporal classification, for one sample.
//!
//! A path has one class for each time step. It spells a label once blanks, and repeats without a blank between them,
//! are taken out. `scores[t][class]` is a log-probability.

/// How a label can be spelled.
#[derive(Clone, Copy, Debug)]
pub struct Spelling<'a> {
    pub label: &'a [usize],
    pub blank: usize,
}

fn log_add(a: f64, b: f64) -> f64 {
    match (a, b) {
        (f64::NEG_INFINITY, other) | (other, f64::NEG_INFINITY) => other,
        _ => a.max(b) + libm::log1p(libm::exp(-(a - b).abs())),
    }
}

impl Spelling<'_> {
    /// The states of a path are the label's classes, with a blank before each and after the last.
    fn class(&self, state: usize) -> usize {
        if state % 2 == 1 { self.label[state / 2] } else { self.blank }
    }

    /// For each time step and state, the log-probability of the paths that have come that far.
    pub fn forward(&self, scores: &[&[f64]]) -> Vec<Vec<f64>> {
        let mut table: Vec<Vec<f64>> = Vec::with_capacity(scores.len());
        for step in scores {
            let reach = |state: usize| {
                let Some(before) = table.last() else { return if state < 2 { 0.0 } else { f64::NEG_INFINITY } };
                let skips = state > 1 && self.class(state) != self.class(state - 2);
                let moves = [true, state > 0, skips].into_iter().enumerate().filter(|(_, is_open)| *is_open);
                moves.map(|(back, _)| before[state - back]).fold(f64::NEG_INFINITY, log_add)
            };
            let row = (0..=2 * self.label.len()).map(|state| reach(state) + step[self.class(state)]).collect();
            table.push(row);
        }
        table
    }

    /// The log-probability of the whole label, from what [`forward`](Self::forward) gave.
    pub fn likelihood(table: &[Vec<f64>]) -> f64 {
        table.last().into_iter().flat_map(|last| last.iter().rev().take(2)).copied().fold(f64::NEG_INFINITY, log_add)
    }
}

/// What the best class of each step spells, and the sum of their scores.
pub fn best_path(scores: &[&[f64]], blank: usize, merges: bool) -> (Vec<usize>, f64) {
    let best =
        |step: &&[f64]| (1..step.len()).fold(0, |best, class| if step[class] > step[best] { class } else { best });
    let mut path: Vec<usize> = scores.iter().map(best).collect();
    let total = scores.iter().zip(&path).map(|(step, &class)| step[class]).sum();
    if merges {
        path.dedup();
    }
    path.retain(|&class| class != blank);
    (path, total)
}
