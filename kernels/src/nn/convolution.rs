//! Convolution over one to three axes, and its transpose, as matrix products on tiles of unfolded input.

use std::ops::Range;

use super::window::{Sweep, Window, planes};
use crate::gemm::{Real, Work, multiply, with_elements};
use crate::{Fault, Result, Tensor, shape};

/// The unfolded elements that are held at a time.
const TILE: usize = 1 << 19;

/// One call, seen from its narrow side: that of a convolution's result, which has an element for each place.
struct Plan {
    sweep: Sweep,
    groups: usize,
    /// The channels of one group on the side that the window slides over.
    wide: usize,
    /// Those on the other side.
    narrow: usize,
    work: Work,
}

impl Plan {
    fn places(&self) -> usize {
        self.sweep.rows() * self.sweep.row_len()
    }

    /// The weights for one channel of the narrow side.
    fn terms(&self) -> usize {
        self.wide * self.sweep.taps()
    }

    /// The rows of places in each tile, with the number of its first place and their count.
    fn tiles(&self) -> impl Iterator<Item = (Range<usize>, usize, usize)> {
        let (rows, len) = (self.sweep.rows(), self.sweep.row_len());
        let step = rows.div_ceil((self.terms() * self.places()).div_ceil(TILE));
        (0..rows)
            .step_by(step)
            .map(move |row| row..rows.min(row + step))
            .map(move |it| (it.clone(), it.start * len, it.len() * len))
    }

    fn forward<T: Real>(&self, x: &[T], weight: &[T], out: &mut [T]) {
        let Plan { sweep, groups, wide, narrow, work } = self;
        let (places, terms, taps, plane) = (self.places(), self.terms(), sweep.taps(), sweep.plane_len());
        if *wide == 1 && *groups > 1 {
            return self.depthwise(x, weight, out);
        }
        let mut unfolded = Vec::new();
        for (index, (x, out)) in x.chunks(wide * plane).zip(out.chunks_mut(narrow * places)).enumerate() {
            let weight = &weight[index % groups * narrow * terms..];
            let mut product = |from: &[T], start: usize, count: usize| {
                work.in_bands(out, places, |first, out| {
                    let (sizes, weight) = ([out.len() / places, terms, count], &weight[first * terms..]);
                    multiply(sizes, (weight, [terms, 1]), (from, [count, 1]), &mut out[start..], places);
                });
            };
            if sweep.is_pointwise() {
                product(x, 0, places);
                continue;
            }
            for (rows, start, count) in self.tiles() {
                unfolded.resize(terms * count, T::default());
                work.in_bands(&mut unfolded, count, |first, band| {
                    band.fill(T::default());
                    for (term, line) in (first..).zip(band.chunks_mut(count)) {
                        sweep.gather(term % taps, rows.clone(), &x[term / taps * plane..], line, |slot, x| *slot = x);
                    }
                });
                product(&unfolded, start, count);
            }
        }
    }

    /// Where each channel is a group, the matrices are too small to be worth unfolding.
    fn depthwise<T: Real>(&self, x: &[T], weight: &[T], out: &mut [T]) {
        let Plan { sweep, groups, narrow, work, .. } = self;
        work.in_bands(out, self.places(), |first, band| {
            for (index, out) in (first..).zip(band.chunks_mut(self.places())) {
                let plane = &x[index / narrow * sweep.plane_len()..];
                for (tap, &factor) in
                    weight[index % (groups * narrow) * sweep.taps()..][..sweep.taps()].iter().enumerate()
                {
                    sweep.gather(tap, 0..sweep.rows(), plane, out, |sum, x| *sum += factor * x);
                }
            }
        });
    }

    fn backward<T: Real>(&self, x: &[T], weight: &[T], out: &mut [T]) {
        let Plan { sweep, groups, wide, narrow, work } = self;
        let (places, terms, taps, plane) = (self.places(), self.terms(), sweep.taps(), sweep.plane_len());
        for (index, (x, out)) in x.chunks(narrow * places).zip(out.chunks_mut(wide * plane)).enumerate() {
            work.in_bands(out, plane, |first, out| {
                let weight = &weight[index % groups * narrow * terms + first * taps..];
                let (own_terms, mut unfolded) = (out.len() / plane * taps, Vec::new());
                for (rows, start, count) in self.tiles() {
                    unfolded.resize(own_terms * count, T::default());
                    let sizes = [own_terms, *narrow, count];
                    multiply(sizes, (weight, [1, terms]), (&x[start..], [places, 1]), &mut unfolded, count);
                    for (term, line) in unfolded.chunks(count).enumerate() {
                        sweep.scatter(term % taps, rows.clone(), line, &mut out[term / taps * plane..], |sum, x| {
                            *sum += x
                        });
                    }
                }
            });
        }
    }

    fn run<T: Real>(
        &self,
        [x, weight]: [&Tensor; 2],
        bias: Option<&Tensor>,
        shape: &[usize],
        is_transposed: bool,
    ) -> Result<Tensor> {
        let mut out = vec![T::default(); shape::count(shape)?];
        if let Some(bias) = bias.filter(|bias| bias.shape() != [shape[1]]) {
            return Err(Fault::Shape.because(format!(
                "a bias of {:?} does not suit {} channels",
                bias.shape(),
                shape[1]
            )));
        }
        let pass = if is_transposed { Plan::backward } else { Plan::forward };
        with_elements(x, weight, |x, weight| pass(self, x, weight, &mut out));
        let offsets = bias.map(Tensor::to_vec::<T>).unwrap_or_default();
        for (plane, &offset) in out.chunks_mut(shape[2..].iter().product()).zip(offsets.iter().cycle()) {
            plane.iter_mut().for_each(|sum| *sum += offset);
        }
        Ok(Tensor::new(shape, out)?.cast(x.dtype()))
    }
}

/// `lens` are those of the result, where it is a transposed convolution.
fn either(
    x: &Tensor,
    weight: &Tensor,
    bias: Option<&Tensor>,
    groups: usize,
    windows: &[Window],
    lens: Option<&[usize]>,
) -> Result<Tensor> {
    let (batch, channels, own) = planes(x, windows.len())?;
    let (filters, wide, sizes) = planes(weight, windows.len())?;
    if x.is_empty() || weight.is_empty() || lens.is_some_and(|lens| lens.contains(&0)) {
        return Err(Fault::Empty.because("a convolution needs elements on every side"));
    }
    let expected = if lens.is_some() { Some(filters) } else { wide.checked_mul(groups) };
    let has_sizes = sizes.iter().copied().eq(windows.iter().map(|window| window.size));
    if groups == 0 || !filters.is_multiple_of(groups) || expected != Some(channels) || !has_sizes {
        let why = format!(
            "a weight of {:?} does not suit {channels} channels in {groups} groups and {windows:?}",
            weight.shape()
        );
        return Err(Fault::Shape.because(why));
    }
    let places = match lens {
        Some(_) => own.to_vec(),
        None => windows.iter().zip(own).map(|(window, &len)| window.places(len)).collect::<Result<_>>()?,
    };
    let shape = [&[batch, if lens.is_some() { wide * groups } else { filters }], lens.unwrap_or(&places)].concat();
    shape::count(&shape)?;
    let work = Work::of(shape::count(&[&[batch], &places[..]].concat())?, weight.len())?;
    let plan = Plan {
        sweep: Sweep::new(windows, lens.unwrap_or(own), &places)?,
        groups,
        wide,
        narrow: filters / groups,
        work,
    };
    shape::count(&[plan.terms(), plan.sweep.row_len()])?;
    let run = if work.is_single(x.dtype()) { Plan::run::<f32> } else { Plan::run::<f64> };
    run(&plan, [x, weight], bias, &shape, lens.is_some())
}

/// The correlation of `(batch, channels, ...)` with `(filters, channels / groups, ...)`, plus a bias for each filter.
pub fn convolve(
    x: &Tensor,
    weight: &Tensor,
    bias: Option<&Tensor>,
    groups: usize,
    windows: &[Window],
) -> Result<Tensor> {
    either(x, weight, bias, groups, windows, None)
}

/// The transpose of [`convolve`], which gives planes of `lens`. What would fall outside them is dropped.
pub fn convolve_transposed(
    x: &Tensor,
    weight: &Tensor,
    bias: Option<&Tensor>,
    groups: usize,
    windows: &[Window],
    lens: &[usize],
) -> Result<Tensor> {
    either(x, weight, bias, groups, windows, Some(lens))
}
