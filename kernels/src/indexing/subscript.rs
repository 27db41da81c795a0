//! What goes between square brackets, with NumPy's meaning.

use super::Selection;
use super::gather::positions;
use super::masks::nonzero;
use crate::shape::{self, Shape};
use crate::{Fault, Result, Tensor};

/// One entry of a subscript.
#[derive(Clone, Debug)]
pub enum Subscript {
    /// One position, which removes its axis.
    At(i64),
    Range(Range),
    NewAxis,
    /// As many whole axes as the other entries leave.
    Ellipsis,
    /// Positions along one axis.
    Indices(Tensor),
    /// A bool tensor over as many axes as it has. One of rank 0 adds an axis of length 1 or 0.
    Mask(Tensor),
}

/// A Python slice.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub start: Option<i64>,
    pub stop: Option<i64>,
    pub step: i64,
}

impl Range {
    pub const ALL: Range = Range { start: None, stop: None, step: 1 };

    /// The first position that it names along an axis of `len`, and how many it names.
    pub fn span(self, len: usize) -> Result<(usize, usize)> {
        if self.step == 0 {
            return Err(Fault::Value.because("the step of a slice cannot be 0"));
        }
        let len = len as i64;
        let (low, high) = if self.step > 0 { (0, len) } else { (-1, len - 1) };
        let clip = |bound: i64| (if bound < 0 { bound + len } else { bound }).clamp(low, high);
        let (first, last) = if self.step > 0 { (low, high) } else { (high, low) };
        let (start, stop) = (self.start.map_or(first, clip), self.stop.map_or(last, clip));
        let distance = ((stop - start) * self.step.signum()).max(0).unsigned_abs();
        Ok((start.max(0) as usize, distance.div_ceil(self.step.unsigned_abs()) as usize))
    }
}

impl Subscript {
    /// Whether strides can describe what this entry selects.
    pub fn is_basic(&self) -> bool {
        !matches!(self, Subscript::Indices(_) | Subscript::Mask(_))
    }

    /// `entries` for a tensor of `rank`, with whole slices in place of the ellipsis.
    pub fn without_ellipsis(entries: &[Subscript], rank: usize) -> Result<Vec<Subscript>> {
        let named: usize = entries.iter().map(Subscript::axes).sum();
        let Some(left) = rank.checked_sub(named) else {
            return Err(Fault::Index.because(format!("the subscript names {named} axes of a tensor that has {rank}")));
        };
        let parts: Vec<_> = entries.split(|entry| matches!(entry, Subscript::Ellipsis)).collect();
        match parts[..] {
            [before, after] => Ok([before, &vec![Subscript::Range(Range::ALL); left], after].concat()),
            [all] => Ok(all.to_vec()),
            _ => Err(Fault::Index.because("a subscript can hold only one ellipsis")),
        }
    }

    /// How many of the tensor's axes this entry names.
    pub fn axes(&self) -> usize {
        match self {
            Subscript::NewAxis | Subscript::Ellipsis => 0,
            Subscript::Mask(mask) => mask.rank(),
            _ => 1,
        }
    }
}

impl Selection {
    /// `x[entries]`.
    pub fn subscript(x: &Tensor, entries: &[Subscript]) -> Result<Selection> {
        let entries = Subscript::without_ellipsis(entries, x.rank())?;
        let basic = entries.iter().all(Subscript::is_basic);
        let (mut window, mut axis, mut indexed) = (x.clone(), 0, Vec::new());
        for entry in entries {
            let mut covered = 1;
            match entry {
                Subscript::At(index) => {
                    let position = shape::index(index, window.shape()[axis])?;
                    if basic {
                        (window, covered) = (window.select(axis, position)?, 0);
                    } else {
                        indexed.push((axis, Tensor::new(&[], vec![index])?));
                    }
                }
                Subscript::Range(range) => {
                    let (start, len) = range.span(window.shape()[axis])?;
                    window = window.slice(axis, start, len, range.step as isize)?;
                }
                Subscript::NewAxis | Subscript::Ellipsis => window = window.insert_axis(axis)?,
                Subscript::Indices(indices) => indexed.push((axis, indices)),
                Subscript::Mask(mut mask) => {
                    if mask.rank() == 0 {
                        (window, mask) = (window.insert_axis(axis)?, mask.insert_axis(0)?);
                    }
                    covered = mask.rank();
                    let masked = &window.shape()[axis..axis + covered];
                    if masked != mask.shape() {
                        let message = format!("a mask of shape {:?} does not fit axes {masked:?}", mask.shape());
                        return Err(Fault::Shape.because(message));
                    }
                    let found = nonzero(&mask)?;
                    for nth in 0..covered {
                        indexed.push((axis + nth, found.select(1, nth)?));
                    }
                }
            }
            axis += covered;
        }
        if basic { Ok(Selection::whole(window)) } else { Selection::indexed(&window, &indexed) }
    }

    /// The index tensors broadcast together. Their shape takes the place of their axes if those are neighbours,
    /// and otherwise goes first.
    fn indexed(window: &Tensor, indexed: &[(usize, Tensor)]) -> Result<Selection> {
        let shape = indexed.iter().try_fold(Shape::new(), |all, (_, next)| shape::broadcast(&all, next.shape()))?;
        let mut picks = vec![0; shape::count(&shape)?];
        for (axis, indices) in indexed {
            let len = window.shape()[*axis];
            for (pick, position) in picks.iter_mut().zip(positions(&indices.broadcast_to(&shape)?, len)?) {
                *pick = *pick * len + position;
            }
        }
        let axes: Shape = indexed.iter().map(|(axis, _)| *axis).collect();
        let first = if axes.windows(2).all(|pair| pair[0] + 1 == pair[1]) { axes[0] } else { 0 };
        let mut order: Shape = (0..window.rank()).filter(|axis| !axes.contains(axis)).collect();
        order.insert_from_slice(first, &axes);
        Selection::across(window.permute(&order)?, first..first + axes.len(), &picks, &shape)
    }
}
