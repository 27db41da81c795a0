//! Where a window lies as it slides over one, two or three axes.

use std::ops::Range;

use crate::{Fault, Result, Tensor, shape};

/// How a window slides along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub size: usize,
    pub dilation: usize,
    /// The positions added before and after the axis.
    pub padding: [usize; 2],
    pub stride: usize,
}

impl Window {
    /// A window of one position that visits every position.
    pub const UNIT: Window = Window { size: 1, dilation: 1, padding: [0; 2], stride: 1 };

    /// The positions from its first tap to its last.
    pub fn span(self) -> Result<usize> {
        let Window { size, dilation, padding: [before, after], stride } = self;
        if [size, dilation, stride].contains(&0) {
            return Err(Fault::Value.because("a window's size, dilation and stride must be positive"));
        }
        if [size, dilation, before, after, stride].iter().any(|&value| value > shape::MAX_ELEMENTS) {
            return Err(Fault::Limit.because(format!("{self:?} is past the limit of {}", shape::MAX_ELEMENTS)));
        }
        Ok(dilation * (size - 1) + 1)
    }

    /// The number of places at which it lies wholly within a padded axis of length `len`.
    pub fn places(self, len: usize) -> Result<usize> {
        let (span, padded) = (self.span()?, len + self.padding[0] + self.padding[1]);
        let too_long = || Fault::Shape.because(format!("a window that spans {span} does not fit in length {padded}"));
        Ok(padded.checked_sub(span).ok_or_else(too_long)? / self.stride + 1)
    }

    /// The same with one more place where that covers the rest, unless it would start in the padding at the end.
    pub fn places_rounded_up(self, len: usize) -> Result<usize> {
        self.span()?;
        let places = Window { padding: [self.padding[0], self.padding[1] + self.stride - 1], ..self }.places(len)?;
        Ok(places - usize::from((places - 1) * self.stride >= len + self.padding[0]))
    }

    /// The window with the least padding, the odd position last, that gives each stride of `len` a place.
    pub fn covering(self, len: usize) -> Result<Window> {
        let span = self.span()?;
        let total = (len.div_ceil(self.stride).saturating_sub(1) * self.stride + span).saturating_sub(len);
        Ok(Window { padding: [total / 2, total - total / 2], ..self })
    }

    /// The position that `tap` reads at `place`, unless it is padding.
    pub(super) fn source(self, place: usize, tap: usize, len: usize) -> Option<usize> {
        (place * self.stride + tap * self.dilation).checked_sub(self.padding[0]).filter(|&position| position < len)
    }

    /// The numbers `n` below `count` for which `start + n * step` is a padded position within the axis.
    pub(super) fn inside(self, start: usize, step: usize, count: usize, len: usize) -> Range<usize> {
        let first_from = |position: usize| position.saturating_sub(start).div_ceil(step).min(count);
        first_from(self.padding[0])..first_from(self.padding[0] + len)
    }
}

/// `items` as three, with `unit` in front.
pub(super) fn three<T: Clone>(items: &[T], unit: T) -> Result<[T; 3]> {
    let missing = 3usize.checked_sub(items.len()).ok_or_else(|| Fault::Rank.because("a window has at most 3 axes"))?;
    Ok(std::array::from_fn(|axis| axis.checked_sub(missing).map_or(&unit, |own| &items[own]).clone()))
}

/// The batch, the channels and the `axes` other lengths of `x`.
pub(super) fn planes(x: &Tensor, axes: usize) -> Result<(usize, usize, &[usize])> {
    match x.shape() {
        [batch, channels, lens @ ..] if lens.len() == axes => Ok((*batch, *channels, lens)),
        _ => Err(Fault::Rank.because(format!("it needs rank {}, not shape {:?}", axes + 2, x.shape()))),
    }
}

/// A window's way over one plane. Its places lie in rows along the last axis.
pub(super) struct Sweep {
    windows: [Window; 3],
    lens: [usize; 3],
    places: [usize; 3],
}

impl Sweep {
    pub fn new(windows: &[Window], lens: &[usize], places: &[usize]) -> Result<Sweep> {
        windows.iter().try_for_each(|window| window.span().map(drop))?;
        Ok(Sweep { windows: three(windows, Window::UNIT)?, lens: three(lens, 1)?, places: three(places, 1)? })
    }

    pub fn taps(&self) -> usize {
        self.windows.iter().map(|window| window.size).product()
    }

    pub fn rows(&self) -> usize {
        self.places[0] * self.places[1]
    }

    pub fn row_len(&self) -> usize {
        self.places[2]
    }

    pub fn plane_len(&self) -> usize {
        self.lens.iter().product()
    }

    /// Whether each place reads just the position of its own number.
    pub fn is_pointwise(&self) -> bool {
        self.windows == [Window::UNIT; 3] && self.lens == self.places
    }

    /// Calls `visit` for each of `rows` with the places, counted from the first of `rows`, at which `tap` reads the
    /// plane, and with the position of the first. The others follow at the last axis's stride.
    fn runs(&self, tap: usize, rows: Range<usize>, mut visit: impl FnMut(Range<usize>, usize)) {
        let ([deep, down, across], [depth, height, width]) = (self.windows, self.lens);
        let tap = [tap / across.size / down.size, tap / across.size % down.size, tap % across.size];
        let run = across.inside(tap[2] * across.dilation, across.stride, self.row_len(), width);
        let Some(column) = across.source(run.start, tap[2], width).filter(|_| !run.is_empty()) else { return };
        for (index, row) in rows.enumerate() {
            let layer = deep.source(row / self.places[1], tap[0], depth);
            if let Some((layer, line)) = layer.zip(down.source(row % self.places[1], tap[1], height)) {
                let first = index * self.row_len();
                visit(first + run.start..first + run.end, (layer * height + line) * width + column);
            }
        }
    }

    /// Passes each place of `rows`, which `out` holds, to `meet` with the element of `plane` that `tap` reads there.
    pub fn gather<T: Copy>(
        &self,
        tap: usize,
        rows: Range<usize>,
        plane: &[T],
        out: &mut [T],
        meet: impl Fn(&mut T, T),
    ) {
        self.runs(tap, rows, |run, start| match self.windows[2].stride {
            1 => out[run].iter_mut().zip(&plane[start..]).for_each(|(slot, &x)| meet(slot, x)),
            step => out[run].iter_mut().zip(plane[start..].iter().step_by(step)).for_each(|(slot, &x)| meet(slot, x)),
        });
    }

    /// The reverse of [`gather`](Self::gather): `meet` may change the elements of `plane`.
    pub fn scatter<T: Copy>(
        &self,
        tap: usize,
        rows: Range<usize>,
        from: &[T],
        plane: &mut [T],
        meet: impl Fn(&mut T, T),
    ) {
        self.runs(tap, rows, |run, start| {
            let slots = plane[start..].iter_mut().step_by(self.windows[2].stride);
            slots.zip(&from[run]).for_each(|(slot, &x)| meet(slot, x));
        });
    }
}
