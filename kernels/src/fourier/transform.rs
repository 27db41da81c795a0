//! The transform along one axis. Every result is complex128, for the caller to round once.

use rustfft::{FftDirection, FftPlannerScalar};

use crate::{Complex, DType, Fault, Lanes, Result, Tensor, shape};

/// The longest transform. Planning one takes several buffers of its length.
const MAX_LEN: usize = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// With exp(-2πi·jk/n).
    Forward,
    Inverse,
}

/// The sums of the transform, each times `scale`.
pub fn transform(x: &Tensor, axis: usize, direction: Direction, scale: f64) -> Result<Tensor> {
    let lanes = Lanes::<Complex>::over(&x.cast(DType::Complex128), &[axis])?;
    let direction = if direction == Direction::Forward { FftDirection::Forward } else { FftDirection::Inverse };
    let plan = FftPlannerScalar::<f64>::new().plan_fft(checked(lanes.lane_len())?, direction);
    lanes.rewritten(|lane| {
        plan.process(lane);
        lane.iter_mut().for_each(|z| *z *= scale);
    })
}

/// `x` cut, or filled up with zeros, to `len` along `axis`.
pub fn resized(x: &Tensor, axis: usize, len: usize) -> Result<Tensor> {
    rebuilt(x, axis, len, &|lane, at| lane.get(at).copied().unwrap_or_default())
}

/// The Hermitian signal of `len` whose first half `x` holds along `axis`.
pub fn mirrored(x: &Tensor, axis: usize, len: usize) -> Result<Tensor> {
    rebuilt(x, axis, len, &|lane, at| {
        let z = lane.get(at.min(len - at)).copied().unwrap_or_default();
        if at > len - at { z.conj() } else { z }
    })
}

fn rebuilt(x: &Tensor, axis: usize, len: usize, element: &dyn Fn(&[Complex], usize) -> Complex) -> Result<Tensor> {
    let lanes = Lanes::<Complex>::over(x, &[axis])?;
    let mut shape = x.shape().to_vec();
    shape[axis] = checked(len)?;
    shape::count(&shape)?;
    let elements: Vec<Complex> = lanes.iter().flat_map(|lane| (0..len).map(|at| element(lane, at))).collect();
    lanes.along(DType::Complex128, len, &elements)
}

fn checked(len: usize) -> Result<usize> {
    (len <= MAX_LEN)
        .then_some(len)
        .ok_or_else(|| Fault::Limit.because(format!("a transform is at most {MAX_LEN} long")))
}
