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

/// `x`, moved towards 0 by `distance` but not past it.
fn shrink(x: f64, distance: f64) -> f64 {
    x - x.min(distance.max(0.0)).max(-distance.max(0.0))
}

pub fn momentum<W: Wide>([x, speed]: [W; 2], slope: W, [rate, kept]: [W; 2]) -> [W; 2] {
    let speed = speed.times(kept).plus(slope);
    [x.minus(speed.times(rate)), speed]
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

pub fn proximal_descent([x]: [f64; 1], slope: f64, [rate, l1, l2]: [f64; 3]) -> [f64; 1] {
    [shrink(x - rate * slope, rate * l1) / (1.0 + rate * l2)]
}

/// The rate of Adam, corrected for means that started at 0. The powers are those of the two betas.
pub fn unbiased_rate([rate, power1, power2]: [f64; 3]) -> f64 {
    rate * (1.0 - power2).sqrt() / (1.0 - power1)
}

pub fn adam([x, m, v]: [f64; 3], slope: f64, [rate, beta1, beta2, epsilon]: [f64; 4], ahead: bool) -> [f64; 3] {
    let (m, v) = (blend(m, slope, beta1), blend(v, slope * slope, beta2));
    [x - rate * if ahead { blend(m, slope, beta1) } else { m } / (v.sqrt() + epsilon), m, v]
}

pub fn decaying_adam(state: [f64; 3], slope: f64, settings: [f64; 4], decay: f64) -> [f64; 3] {
    let [x, m, v] = adam(state, slope, settings, false);
    [x - settings[0] * decay * state[0], m, v]
}

pub fn amsgrad([x, m, v, peak]: [f64; 4], slope: f64, [rate, beta1, beta2, epsilon]: [f64; 4]) -> [f64; 4] {
    let (m, v) = (blend(m, slope, beta1), blend(v, slope * slope, beta2));
    [x - rate * m / (peak.max(v).sqrt() + epsilon), m, v, peak.max(v)]
}

pub fn adamax([x, m, v]: [f64; 3], slope: f64, [rate, beta1, beta2, epsilon, power]: [f64; 5]) -> [f64; 3] {
    let (m, v) = (blend(m, slope, beta1), (beta2 * v).max(slope.abs()));
    [x - rate / (1.0 - power) * m / (v + epsilon), m, v]
}

pub fn adadelta([x, squares, moves]: [f64; 3], slope: f64, [rate, kept, epsilon]: [f64; 3]) -> [f64; 3] {
    let squares = blend(squares, slope * slope, kept);
    let movement = (moves + epsilon).sqrt() * slope / (squares + epsilon).sqrt();
    [x - rate * movement, squares, blend(moves, movement * movement, kept)]
}

/// One epsilon is added under the root, and one beside it.
pub fn adagrad([x, squares]: [f64; 2], slope: f64, [rate, under, beside]: [f64; 3], accumulates: bool) -> [f64; 2] {
    let squares = if accumulates { squares + slope * slope } else { squares };
    [x - rate * slope / ((squares + under).sqrt() + beside), squares]
}

pub fn proximal_adagrad([x, squares]: [f64; 2], slope: f64, [rate, l1, l2]: [f64; 3]) -> [f64; 2] {
    let squares = squares + slope * slope;
    [proximal_descent([x], slope, [rate / squares.sqrt(), l1, l2])[0], squares]
}

pub fn rms_prop([x, squares, speed]: [f64; 3], slope: f64, [rate, decay, kept, epsilon]: [f64; 4]) -> [f64; 3] {
    let squares = blend(squares, slope * slope, decay);
    let speed = speed * kept + rate * slope / (squares + epsilon).sqrt();
    [x - speed, squares, speed]
}

/// As [`rms_prop`], with the variance for the mean square. Nothing moves where that is not positive.
pub fn centred_rms_prop(state: [f64; 4], slope: f64, [rate, decay, kept, epsilon]: [f64; 4]) -> [f64; 4] {
    let [x, mean, squares, speed] = state;
    let (mean, squares) = (blend(mean, slope, decay), blend(squares, slope * slope, decay));
    let variance = squares - mean * mean + epsilon;
    let moved = speed * kept + rate * slope / variance.sqrt();
    if variance > 0.0 { [x - moved, mean, squares, moved] } else { [x, mean, squares, speed] }
}

/// The step is scaled by `scale` of whether the gradient agrees with its running mean: 1, 0 or -1.
pub fn by_sign([x, m]: [f64; 2], slope: f64, [rate, beta]: [f64; 2], scale: impl Fn(f64) -> f64) -> [f64; 2] {
    let m = blend(m, slope, beta);
    [x - rate * scale(sign(slope) * sign(m)) * slope, m]
}

pub fn power_sign(state: [f64; 2], slope: f64, settings: [f64; 2], exponent: f64) -> [f64; 2] {
    by_sign(state, slope, settings, |agreement| libm::exp(exponent * agreement))
}
