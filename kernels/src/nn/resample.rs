//! Resizing, one axis at a time.

use smallvec::{SmallVec, smallvec};

use crate::{DType, Fault, Lanes, Result, Tensor, shape};

/// Cubic weights are read from a table with this many steps between two samples.
const CUBIC_STEPS: f32 = 1024.0;

/// How a new sample is made from the old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The old sample under the new one's leading edge.
    Nearest,
    /// The old sample under the new one's centre.
    NearestCentre,
    /// The old sample nearest to the new one, where the first and the last of both coincide.
    NearestAligned,
    /// As `Linear` and `Cubic`, where the leading edges coincide and samples lie on them.
    LinearFromEdge,
    CubicFromEdge,
    /// The mean of the old samples, each by how much of it the new one covers.
    Coverage {
        align_corners: bool,
    },
    /// The mean of the old samples that the new one touches.
    Area,
    Linear {
        align_corners: bool,
    },
    /// As `Linear`, with positions in double precision.
    LinearInDouble {
        align_corners: bool,
    },
    Cubic {
        align_corners: bool,
    },
}

/// The new length of one axis.
#[derive(Clone, Copy, Debug)]
pub struct Resize {
    pub len: usize,
    /// New samples per old one, where that is not simply the ratio of the lengths.
    pub scale: Option<f64>,
}

/// Old positions, each with its weight.
type Taps = SmallVec<[(usize, f64); 4]>;

/// `x` with its last axes resized.
pub fn resample(x: &Tensor, sizes: &[Resize], filter: Filter) -> Result<Tensor> {
    let too_few = || Fault::Rank.because(format!("rank {} has no {} axes to resize", x.rank(), sizes.len()));
    let first = x.rank().checked_sub(sizes.len()).ok_or_else(too_few)?;
    if x.shape()[first..].contains(&0) {
        return Err(Fault::Empty.because(format!("shape {:?} has no samples to resize", x.shape())));
    }
    let mut resized = x.clone();
    for (axis, &size) in (first..).zip(sizes) {
        let mut shape = resized.shape.clone();
        let old = std::mem::replace(&mut shape[axis], size.len);
        shape::count(&shape)?;
        let taps: Vec<Taps> = (0..size.len).map(|at| filter.taps(at, old, size)).collect();
        resized = match filter {
            Filter::Nearest | Filter::NearestCentre | Filter::NearestAligned => pick(&resized, axis, &taps)?,
            _ => blend(&resized, axis, &taps)?,
        };
    }
    Ok(resized.cast(x.dtype()))
}

/// Copies without arithmetic, which keeps large integers and the sign of zero.
fn pick(x: &Tensor, axis: usize, taps: &[Taps]) -> Result<Tensor> {
    crate::movement::pick(x, axis, taps.len(), taps.iter().flatten().map(|&(at, _)| at))
}

fn blend(x: &Tensor, axis: usize, taps: &[Taps]) -> Result<Tensor> {
    let lanes = Lanes::<f64>::over(x, &[axis])?;
    // A sample of no weight must not spread its infinity as NaN.
    let sample = |lane: &[f64], taps: &Taps| {
        taps.iter().filter(|(_, weight)| *weight != 0.0).map(|&(at, weight)| lane[at] * weight).sum::<f64>()
    };
    let values: Vec<f64> = lanes.iter().flat_map(|lane| taps.iter().map(move |taps| sample(lane, taps))).collect();
    lanes.along(DType::Float64, taps.len(), &values)
}

impl Filter {
    /// What new sample `at` takes from an axis of `old` samples.
    fn taps(self, at: usize, old: usize, size: Resize) -> Taps {
        // Positions are in single precision, as everywhere that images are resized. That settles a sample on a boundary.
        let step = size.scale.map_or(old as f32 / size.len as f32, |scale| scale.recip() as f32);
        let position = |align_corners| {
            f64::from(match align_corners {
                true => at as f32 * ((old - 1) as f32 / (size.len - 1).max(1) as f32),
                false => (at as f32 + 0.5) * step - 0.5,
            })
        };
        let under = |edge: f32| smallvec![(((edge * step) as usize).min(old - 1), 1.0)];
        match self {
            Filter::Nearest => under(at as f32),
            Filter::NearestCentre => under(at as f32 + 0.5),
            Filter::Area => {
                let touched = at * old / size.len..((at + 1) * old).div_ceil(size.len);
                let weight = 1.0 / touched.len() as f64;
                touched.map(|from| (from, weight)).collect()
            }
            Filter::NearestAligned => smallvec![((position(true).round() as usize).min(old - 1), 1.0)],
            Filter::Coverage { align_corners } => {
                let step = if align_corners && size.len > 1 { (old - 1) as f32 / (size.len - 1) as f32 } else { step };
                let [start, end] = [at, at + 1].map(|edge| f64::from(edge as f32 * step));
                let share = |from: usize| (end.min(from as f64 + 1.0) - start.max(from as f64)) / f64::from(step);
                (start as usize..end.ceil() as usize).map(|from| (from.min(old - 1), share(from))).collect()
            }
            Filter::Linear { align_corners } => linear(position(align_corners), old),
            Filter::LinearInDouble { align_corners: true } => {
                linear(at as f64 * ((old - 1) as f64 / (size.len - 1).max(1) as f64), old)
            }
            Filter::LinearInDouble { .. } => {
                linear((at as f64 + 0.5) * size.scale.map_or(old as f64 / size.len as f64, f64::recip) - 0.5, old)
            }
            Filter::LinearFromEdge => linear(f64::from(at as f32 * step), old),
            Filter::Cubic { align_corners } => cubic(position(align_corners), old, align_corners),
            Filter::CubicFromEdge => cubic(f64::from(at as f32 * step), old, true),
        }
    }
}

fn linear(position: f64, old: usize) -> Taps {
    let position = position.clamp(0.0, (old - 1) as f64);
    let (below, past) = (position as usize, position.fract());
    smallvec![(below, 1.0 - past), ((below + 1).min(old - 1), past)]
}

/// Either the edge samples repeat, or a softer curve is used and scaled to the samples that exist.
fn cubic(position: f64, old: usize, repeats_edges: bool) -> Taps {
    let below = position.floor();
    let past = f64::from(((position - below) as f32 * CUBIC_STEPS).round_ties_even() / CUBIC_STEPS);
    let sharpness = if repeats_edges { -0.75 } else { -0.5 };
    let mut taps: Taps = [-1.0, 0.0, 1.0, 2.0]
        .into_iter()
        .filter_map(|offset: f64| {
            let inside = (below + offset).clamp(0.0, (old - 1) as f64);
            (repeats_edges || inside == below + offset).then(|| (inside as usize, keys(offset - past, sharpness)))
        })
        .collect();
    let total: f64 = taps.iter().map(|&(_, weight)| weight).sum();
    taps.iter_mut().for_each(|(_, weight)| *weight /= total);
    taps
}

/// Keys' cubic convolution kernel, within two samples of its centre.
fn keys(distance: f64, a: f64) -> f64 {
    let x = distance.abs();
    if x <= 1.0 { ((a + 2.0) * x - (a + 3.0)) * x * x + 1.0 } else { a * (((x - 5.0) * x + 8.0) * x - 4.0) }
}
