//! One step of an optimiser. Each rule moves one element of every state tensor, the first of which is the variable.

use std::array::from_fn;

use crate::{Result, Tensor, Wide};

/// Applies `rule` to the elements of `state` and `gradient` at each position, and writes the state back.
pub fn step<W: Wide, const N: usize>(
    state: [&Tensor; N],
    gradient: &Tensor,
    rule: impl Fn([W; N], W) -> [W; N],
) -> Result<()> {
    let read = |tensor: &Tensor| Ok(tensor.broadcast_to(gradient.shape())?.to_wide::<W>());
    let old = state.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let moved = |(at, slope): (usize, W)| rule(from_fn(|which| old[which][at]), slope);
    let new: Vec<[W; N]> = gradient.to_wide().into_iter().enumerate().map(moved).collect();
    for (which, tensor) in state.into_iter().enumerate() {
        let elements: Vec<W> = new.iter().map(|all| all[which]).collect();
        tensor.assign(&Tensor::from_wide(tensor.dtype(), gradient.shape(), &elements)?)?;
    }
    Ok(())
}

/// A running mean, of which `kept` stays.
fn blend(mean: f64, sample: f64, kept: f64) -> f64 {
    mean + (sample - mean) * (1.0 - kept)
}

fn sign(x: f64) -> f64 {
    f64::from(x > 0.0) - f64::from(x < 0.0)
}

/// Descent with momentum, whose first step, while `fresh` is positive, starts from the gradient.
pub fn sgd([x, speed, fresh]: [f64; 3], slope: f64, [rate, kept, dampening, decay]: [f64; 4], ahead: bool) -> [f64; 3] {
    let slope = if decay > 0.0 { slope + decay * x } else { slope };
    if kept <= 0.0 {
        return [x - rate * slope, speed, fresh];
    }
    let (speed, fresh) = if fresh > 0.0 { (slope, 0.0) } else { (speed * kept + (1.0 - dampening) * slope, fresh) };
    [x - rate * if ahead { slope + speed * kept } else { speed }, speed, fresh]
}

pub fn adagrad([x, squares]: [f64; 2], slope: f64, rate: f64, accumulates: bool) -> [f64; 2] {
    const GUARD: f64 = 1e-8;
    let squares = if accumulates { squares + slope * slope } else { squares };
    [x - rate * slope / (squares + GUARD).sqrt(), squares]
}

/// The step is scaled by `scale` of whether the gradient agrees with its running mean: 1, 0 or -1.
pub fn by_sign([x, m]: [f64; 2], slope: f64, [rate, beta]: [f64; 2], scale: impl Fn(f64) -> f64) -> [f64; 2] {
    let m = blend(m, slope, beta);
    [x - rate * scale(sign(slope) * sign(m)) * slope, m]
}
