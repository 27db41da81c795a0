//! Reading images at given points, and the points of an affine map.

use super::window::planes;
use crate::{DType, Fault, Result, Tensor, shape};

/// What a point outside the image reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outside {
    Zeros,
    Border,
    Reflection,
}

/// How [`grid_sample`] reads a point, whose coordinates run from -1 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub blends: bool,
    /// Whether the nearest of two samples is the even one, and not the one further from 0.
    pub ties_to_even: bool,
    pub outside: Outside,
    /// Whether -1 and 1 are the centres of the corner samples, and not their outer edges.
    pub align_corners: bool,
}

impl Sampling {
    /// The positions within an axis of `len` that `coordinate` reads, each with its weight.
    fn taps(self, coordinate: f64, len: usize) -> Vec<(usize, f64)> {
        let last = (len - 1) as f64;
        let (start, span) = if self.align_corners { (0.0, last) } else { (-0.5, last + 1.0) };
        let along = (coordinate + 1.0) / 2.0 * span;
        let position = match self.outside {
            Outside::Zeros => start + along,
            Outside::Reflection if span > 0.0 => {
                (start + span - (along.rem_euclid(2.0 * span) - span).abs()).clamp(0.0, last)
            }
            _ => (start + along).clamp(0.0, last),
        };
        let (below, past) = (position.floor(), position - position.floor());
        let nearest = if self.ties_to_even { position.round_ties_even() } else { position.round() };
        let taps = if self.blends { vec![(below, 1.0 - past), (below + 1.0, past)] } else { vec![(nearest, 1.0)] };
        taps.into_iter().filter(|(at, _)| (0.0..=last).contains(at)).map(|(at, weight)| (at as usize, weight)).collect()
    }
}

/// `(batch, channels, ...)` read at the points of `(batch, ..., coordinates)`. The first coordinate is for the last axis.
pub fn grid_sample(x: &Tensor, grid: &Tensor, sampling: Sampling) -> Result<Tensor> {
    let (batch, channels, lens) = planes(x, grid.rank().saturating_sub(2))?;
    let places = match grid.shape() {
        [own, places @ .., axes] if (*own, *axes) == (batch, lens.len()) && !x.is_empty() && *axes > 0 => places,
        _ => return Err(Fault::Shape.because(format!("a grid of {:?} does not suit {:?}", grid.shape(), x.shape()))),
    };
    let shape = [&[batch, channels], places].concat();
    let (mut out, count, plane) = (vec![0.0; shape::count(&shape)?], shape::count(places)?, shape::count(lens)?);
    let samples = x.to_wide::<f64>();
    for (index, point) in grid.to_wide::<f64>().chunks(lens.len()).enumerate() {
        if point.iter().any(|coordinate| !coordinate.is_finite()) {
            return Err(Fault::Undefined.because("a point that is not finite is cast to an index"));
        }
        let taps = point.iter().rev().zip(lens).fold(vec![(0, 1.0)], |outer, (&coordinate, &len)| {
            let own = sampling.taps(coordinate, len);
            outer
                .iter()
                .flat_map(|&(base, weight)| own.iter().map(move |(at, it)| (base * len + at, weight * it)))
                .collect()
        });
        for image in (0..channels).map(|channel| index / count * channels + channel) {
            out[image * count + index % count] =
                taps.iter().map(|(at, weight)| samples[image * plane + at] * weight).sum();
        }
    }
    Tensor::from_wide(x.dtype(), &shape, &out)
}

/// Where each of `(batch, axes, axes + 1)` matrices takes the samples of an image of `lens`, for [`grid_sample`].
pub fn affine_grid(matrices: &Tensor, lens: &[usize], align_corners: bool) -> Result<Tensor> {
    let count = shape::count(&[lens, &[lens.len() + 1]].concat())? / (lens.len() + 1);
    let coordinate = |(&at, &len): (&usize, &usize)| {
        (2.0 * at as f64 + 1.0 - len as f64) / (len - usize::from(align_corners)).max(1) as f64
    };
    let point =
        |flat| shape::unravel(flat, lens).iter().zip(lens).rev().map(coordinate).chain([1.0]).collect::<Vec<_>>();
    let points = Tensor::new(&[count, lens.len() + 1], (0..count).flat_map(point).collect())?;
    let moved = crate::linalg::matmul(&points, &matrices.cast(DType::Float64).permute(&[0, 2, 1])?)?;
    Ok(moved.reshape(&[&matrices.shape()[..1], lens, &[lens.len()]].concat())?.cast(matrices.dtype()))
}
