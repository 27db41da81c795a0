//! The greatest element, or the mean, of each region of an image.

use std::cmp::Ordering;

use super::window::{Window, three};
use crate::tasks::filled;
use crate::{Category, DType, Fault, Result, Tensor, Wide, shape};

/// The positions of one axis that a result is taken over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub start: usize,
    pub len: usize,
    pub step: usize,
    /// What a mean divides by, for this axis.
    pub divisor: usize,
}

impl Region {
    /// The positions from `start` up to `end`.
    pub fn between(start: usize, end: usize) -> Region {
        Region { start, len: end - start, step: 1, divisor: end - start }
    }

    /// The regions of `window` at its first `places`. With `counts_padding`, padding adds to the divisor.
    pub fn of_window(window: Window, len: usize, places: usize, counts_padding: bool) -> Result<Vec<Region>> {
        shape::count(&[places, window.span()?])?;
        let padded = (Window { padding: [0; 2], ..window }, len + window.padding[0] + window.padding[1]);
        let region = |place: usize| {
            let inside = |(window, len): (Window, usize)| {
                window.inside(place * window.stride, window.dilation, window.size, len)
            };
            let taps = inside((window, len));
            let divisor = if counts_padding { inside(padded).len() } else { taps.len() };
            Region {
                start: window.source(place, taps.start, len).unwrap_or(0),
                len: taps.len(),
                step: window.dilation,
                divisor,
            }
        };
        Ok((0..places).map(region).collect())
    }

    /// `count` regions of about one size that cover an axis of `len`.
    pub fn adaptive(len: usize, count: usize) -> Result<Vec<Region>> {
        shape::count(&[count, len])?;
        Ok((0..count).map(|at| Region::between(at * len / count, ((at + 1) * len).div_ceil(count))).collect())
    }

    fn positions(self) -> impl Iterator<Item = usize> {
        (0..self.len).map(move |tap| self.start + tap * self.step)
    }
}

/// The regions of the last axes of a tensor.
struct Pools<'a> {
    x: Tensor,
    regions: [&'a [Region]; 3],
    lens: [usize; 3],
    shape: Vec<usize>,
}

impl<'a> Pools<'a> {
    fn new(x: &Tensor, regions: &'a [Vec<Region>]) -> Result<Self> {
        const WHOLE: &[Region] = &[Region { start: 0, len: 1, step: 1, divisor: 1 }];
        let too_few = || Fault::Rank.because(format!("rank {} has no {} axes to pool", x.rank(), regions.len()));
        let (outer, lens) = x.shape().split_at(x.rank().checked_sub(regions.len()).ok_or_else(too_few)?);
        let shape: Vec<usize> = outer.iter().copied().chain(regions.iter().map(Vec::len)).collect();
        shape::count(&shape)?;
        let regions = three(&regions.iter().map(Vec::as_slice).collect::<Vec<_>>(), WHOLE)?;
        Ok(Pools { x: x.contiguous(), regions, lens: three(lens, 1)?, shape })
    }

    fn plane_len(&self) -> usize {
        self.lens.iter().product()
    }

    fn per_plane(&self) -> usize {
        self.regions.iter().map(|axis| axis.len()).product()
    }

    /// What `pool` makes of each region, given the plane.
    fn each<W: Wide, O: Copy + Default + Send>(&self, pool: impl Fn(&[W], [Region; 3]) -> O + Sync) -> Vec<O> {
        filled(self.shape.iter().product(), self.per_plane(), &|start, part| {
            let mut plane = vec![W::ZERO; self.plane_len()];
            for (index, out) in (start / self.per_plane()..).zip(part.chunks_mut(self.per_plane())) {
                self.x.widen_into(index * plane.len(), &mut plane);
                for (row, out) in out.chunks_mut(self.regions[2].len()).enumerate() {
                    let [deep, down, across] = self.regions;
                    let (deep, down) = (deep[row / down.len()], down[row % down.len()]);
                    out.iter_mut().zip(across).for_each(|(slot, &across)| *slot = pool(&plane, [deep, down, across]));
                }
            }
        })
    }

    fn fold<A>(&self, [deep, down, across]: [Region; 3], start: A, add: impl Fn(A, usize) -> A) -> A {
        deep.positions().fold(start, |so_far, layer| {
            down.positions().fold(so_far, |so_far, line| {
                let first = (layer * self.lens[1] + line) * self.lens[2];
                across.positions().fold(so_far, |so_far, column| add(so_far, first + column))
            })
        })
    }

    fn argmax<W: Wide + PartialOrd>(&self) -> Vec<i64> {
        self.each(|plane: &[W], regions| {
            let first = regions.iter().zip(self.lens).fold(0, |outer, (region, len)| outer * len + region.start);
            let is_nan = |at: usize| plane[at].partial_cmp(&plane[at]).is_none();
            let wins =
                |at: usize, best: usize| plane[at].partial_cmp(&plane[best]) == Some(Ordering::Greater) || is_nan(at);
            self.fold(regions, first, |best, at| if wins(at, best) { at } else { best }) as i64
        })
    }
}

/// The first greatest element of each region, or its last NaN, and that element's position in its plane.
pub fn max_pool(x: &Tensor, regions: &[Vec<Region>]) -> Result<(Tensor, Tensor)> {
    let pools = Pools::new(x, regions)?;
    if regions.iter().flatten().any(|region| region.len == 0) {
        return Err(Fault::Undefined.because("a window holds nothing but padding"));
    }
    let positions =
        if x.dtype().category() == Category::Float { pools.argmax::<f64>() } else { pools.argmax::<i128>() };
    let (per_plane, plane_len) = (pools.per_plane(), pools.plane_len());
    let flat: Vec<usize> =
        positions.iter().enumerate().map(|(at, &it)| at / per_plane * plane_len + it as usize).collect();
    Ok((pools.x.take(&flat, &pools.shape)?, Tensor::new(&pools.shape, positions)?))
}

/// The sum of each region over its own divisor, or over `divisor`.
pub fn average_pool(x: &Tensor, regions: &[Vec<Region>], divisor: Option<usize>) -> Result<Tensor> {
    let pools = Pools::new(x, regions)?;
    if divisor.is_none() && regions.iter().flatten().any(|region| region.divisor == 0) {
        return Err(Fault::Undefined.because("a window holds nothing to average"));
    }
    let means = pools.each(|plane: &[f64], regions| {
        let own = || regions.iter().map(|region| region.divisor as f64).product();
        pools.fold(regions, 0.0, |sum, at| sum + plane[at]) / divisor.map_or_else(own, |it| it as f64)
    });
    Tensor::from_wide(x.dtype(), &pools.shape, &means)
}

/// Planes of `lens` that are zero but for the elements of `x`, each at its position of `indices`.
pub fn max_unpool(x: &Tensor, indices: &Tensor, lens: &[usize]) -> Result<Tensor> {
    let Some(outer) = x.rank().checked_sub(lens.len()).filter(|_| x.shape() == indices.shape()) else {
        return Err(Fault::Shape.because(format!("indices of {:?} do not suit {:?}", indices.shape(), x.shape())));
    };
    let out = Tensor::full(x.dtype(), &[&x.shape()[..outer], lens].concat(), crate::Scalar::Int(0))?;
    let (per_plane, plane_len) = (shape::count(&x.shape()[outer..])?, shape::count(lens)?);
    let place = |(at, index): (usize, i64)| match usize::try_from(index) {
        Ok(index) if index < plane_len => Ok(at / per_plane * plane_len + index),
        _ => Err(Fault::Index.because(format!("index {index} is outside a plane of {lens:?}"))),
    };
    let flat = indices.cast(DType::Int64).to_vec().into_iter().enumerate().map(place).collect::<Result<Vec<_>>>()?;
    out.put(&flat, x)?;
    Ok(out)
}
