//! Some of a tensor's elements, arranged in a shape of their own.

use std::collections::HashMap;

use crate::shape::{self, Shape};
use crate::{Result, Tensor, Wide, with_wide};

/// Elements of a tensor that can be read or written together.
#[derive(Clone, Debug)]
pub struct Selection {
    window: Tensor,
    /// Row-major positions in `window`, or `None` for all of it.
    picks: Option<Vec<usize>>,
    shape: Shape,
}

impl Selection {
    pub(super) fn whole(window: Tensor) -> Selection {
        Selection { shape: window.shape().into(), window, picks: None }
    }

    pub(super) fn picked(window: Tensor, picks: Vec<usize>, shape: Shape) -> Selection {
        Selection { window, picks: Some(picks), shape }
    }

    /// Replaces the neighbouring `axes` of `window` by `shape`. `picks` are row-major positions within those axes.
    pub(super) fn across(
        window: Tensor,
        axes: std::ops::Range<usize>,
        picks: &[usize],
        shape: &[usize],
    ) -> Result<Selection> {
        let (before, after) = (&window.shape()[..axes.start], &window.shape()[axes.end..]);
        let shape = Shape::from([before, shape, after].concat());
        let mut flat = Vec::with_capacity(shape::count(&shape)?);
        let [outer, span, inner] = [before, &window.shape()[axes], after].map(|part| part.iter().product::<usize>());
        for block in 0..outer {
            for pick in picks {
                let start = (block * span + pick) * inner;
                flat.extend(start..start + inner);
            }
        }
        Ok(Selection::picked(window, flat, shape))
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    /// The selected elements: a view where strides can describe them, else a copy.
    pub fn read(&self) -> Result<Tensor> {
        match &self.picks {
            Some(picks) => self.window.take(picks, &self.shape),
            None => Ok(self.window.clone()),
        }
    }

    /// Overwrites the selected elements with `values`, broadcast and cast. The last write to an element wins.
    pub fn write(&self, values: &Tensor) -> Result<()> {
        match &self.picks {
            Some(picks) => self.window.put(picks, &values.broadcast_to(&self.shape)?),
            None => self.window.assign(values),
        }
    }

    /// Adds `values` to the selected elements, once for each time that an element is selected.
    pub fn add(&self, values: &Tensor) -> Result<()> {
        with_wide!(self.window.dtype(), W => self.fold(values, W::plus))
    }

    /// As [`add`](Self::add), but multiplies.
    pub fn multiply(&self, values: &Tensor) -> Result<()> {
        with_wide!(self.window.dtype(), W => self.fold(values, W::times))
    }

    pub(super) fn fold<W: Wide>(&self, values: &Tensor, combine: fn(W, W) -> W) -> Result<()> {
        let mut totals = self.window.to_wide::<W>();
        for (nth, value) in values.broadcast_to(&self.shape)?.to_wide().into_iter().enumerate() {
            let total = &mut totals[self.picks.as_ref().map_or(nth, |picks| picks[nth])];
            *total = combine(*total, value);
        }
        self.window.assign(&Tensor::from_wide(self.window.dtype(), self.window.shape(), &totals)?)
    }

    /// Whether writing `values` would give one element two different values, so that the order of writes matters.
    pub fn is_contested(&self, values: &Tensor) -> Result<bool> {
        let Some(picks) = self.picks.as_ref().filter(|_| values.len() > 1) else { return Ok(false) };
        let mut first_writes = HashMap::new();
        let (earlier, later): (Vec<usize>, Vec<usize>) = (picks.iter().enumerate())
            .map(|(nth, pick)| (*first_writes.entry(pick).or_insert(nth), nth))
            .filter(|(first, nth)| first != nth)
            .unzip();
        let values = values.broadcast_to(&self.shape)?;
        Ok(values.take(&earlier, &[earlier.len()])? != values.take(&later, &[later.len()])?)
    }
}
