//! Shifting and scaling runs of elements to a mean of 0 and a variance of 1.

use crate::buffer::Buffer;
use crate::tasks::{BLOCK, filled};
use crate::{Fault, Lanes, Result, Tensor};

/// The mean of some elements, and the mean of their squared distances from it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub mean: f64,
    pub variance: f64,
}

impl Moments {
    /// Those of the union of parts of one size.
    fn joined(parts: impl ExactSizeIterator<Item = Moments> + Clone) -> Moments {
        let count = parts.len() as f64;
        let mean = parts.clone().map(|part| part.mean).sum::<f64>() / count;
        Moments { mean, variance: parts.map(|part| part.variance + (part.mean - mean).powi(2)).sum::<f64>() / count }
    }
}

fn require_runs(x: &Tensor, run: usize) -> Result<()> {
    let misfit = || Fault::Shape.because(format!("shape {:?} has no runs of {run} elements", x.shape()));
    (!x.is_empty() && x.len().is_multiple_of(run)).then_some(()).ok_or_else(misfit)
}

/// The moments of each run of `run` elements, in row-major order.
pub fn moments(x: &Tensor, run: usize) -> Result<Vec<Moments>> {
    require_runs(x, run)?;
    let x = x.dense();
    Ok(filled(x.len() / run, 1, &|start, part| {
        let mut elements = vec![0.0; run];
        for (index, slot) in (start..).zip(part) {
            x.widen_into(index * run, &mut elements);
            *slot = Moments::joined(elements.iter().map(|&mean| Moments { mean, variance: 0.0 }));
        }
    }))
}

/// The moments of each channel, which is the second axis.
pub fn channel_moments(x: &Tensor) -> Result<Vec<Moments>> {
    let [_, channels, plane @ ..] = x.shape() else { return Err(Fault::Rank.because("it needs a channel axis")) };
    let planes = moments(x, plane.iter().product())?;
    Ok((0..*channels).map(|channel| Moments::joined(planes[channel..].iter().copied().step_by(*channels))).collect())
}

/// Values that take turns, each for a run of `run` elements in row-major order.
#[derive(Clone, Copy)]
pub struct PerRun<'a, T> {
    pub values: &'a [T],
    pub run: usize,
}

impl<T: Copy> PerRun<'_, T> {
    /// Passes each of `elements`, the first of which comes `start`-th, to `change` with what `prepare` makes of its value.
    fn apply<P: Copy>(
        self,
        start: usize,
        elements: &mut [f64],
        prepare: impl Fn(T) -> P,
        change: impl Fn(f64, P) -> f64,
    ) {
        let (head, rest) = elements.split_at_mut(elements.len().min(self.run - start % self.run));
        let turns = self.values[start / self.run % self.values.len()..].iter().chain(self.values.iter().cycle());
        for (run, &value) in [head].into_iter().chain(rest.chunks_mut(self.run)).zip(turns) {
            let prepared = prepare(value);
            run.iter_mut().for_each(|x| *x = change(*x, prepared));
        }
    }
}

/// `(x - mean) / √(variance + epsilon) * scale + offset`, where `affine` has each scale and offset.
pub fn normalize(x: &Tensor, moments: PerRun<Moments>, epsilon: f64, affine: PerRun<(f64, f64)>) -> Result<Tensor> {
    require_runs(x, moments.run * moments.values.len())?;
    require_runs(x, affine.run * affine.values.len())?;
    let dense = x.dense();
    let produce = |start: usize, out: &mut [f64], _: &mut Vec<f64>| {
        dense.widen_into(start, out);
        let prepare = |it: Moments| (it.mean, (it.variance + epsilon).sqrt().recip());
        moments.apply(start, out, prepare, |x, (mean, factor)| (x - mean) * factor);
        affine.apply(start, out, |pair| pair, |x, (scale, offset)| x * scale + offset);
    };
    Ok(Tensor::from_buffer(x.dtype(), x.shape(), Buffer::from_blocks(x.dtype(), x.len(), BLOCK, &produce)))
}

/// Each element over `(bias + alpha * s) ^ beta`, where `s` sums the squares within `radius` channels of it.
pub fn local_response(x: &Tensor, radius: usize, [bias, alpha, beta]: [f64; 3]) -> Result<Tensor> {
    Lanes::<f64>::over(x, &[crate::shape::axis(1, x.rank())?])?.rewritten(|lane| {
        let squares: Vec<f64> = lane.iter().map(|x| x * x).collect();
        for (at, x) in lane.iter_mut().enumerate() {
            let near = &squares[at.saturating_sub(radius)..=at.saturating_add(radius).min(squares.len() - 1)];
            *x /= (bias + alpha * near.iter().sum::<f64>()).powf(beta);
        }
    })
}
