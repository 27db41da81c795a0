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

/// Descent with a speed, of which `kept` stays. With `ahead`, the step is that of the next speed.
pub fn momentum<W: Wide>([x, speed]: [W; 2], slope: W, [rate, kept]: [W; 2], ahead: bool) -> [W; 2] {
    let speed = speed.times(kept).plus(slope);
    [x.minus(rate.times(if ahead { speed.times(kept).plus(slope) } else { speed })), speed]
}

/// The settings of Adam and its kin.
#[derive(Clone, Copy)]
pub struct Adam {
    pub rate: f64,
    /// What stays of the mean of the gradients, and of the mean of their squares.
    pub kept: [f64; 2],
    pub guard: f64,
}

impl Adam {
    /// With the rate that makes up for means which began at zero. `powers` are those of `kept`.
    pub fn unbiased(self, [first, second]: [f64; 2]) -> Adam {
        Adam { rate: self.rate * (1.0 - second).sqrt() / (1.0 - first), ..self }
    }

    fn means(self, [m, v]: [f64; 2], slope: f64) -> [f64; 2] {
        [blend(m, slope, self.kept[0]), blend(v, slope * slope, self.kept[1])]
    }

    /// The variable also loses `decay` of itself for each unit of the rate.
    pub fn step(self, [x, m, v]: [f64; 3], slope: f64, decay: f64, ahead: bool) -> [f64; 3] {
        let [m, v] = self.means([m, v], slope);
        let direction = if ahead { blend(m, slope, self.kept[0]) } else { m };
        [x - self.rate * (direction / (v.sqrt() + self.guard) + decay * x), m, v]
    }

    /// It divides by the greatest mean of squares so far.
    pub fn amsgrad(self, [x, m, v, peak]: [f64; 4], slope: f64) -> [f64; 4] {
        let [m, v] = self.means([m, v], slope);
        [x - self.rate * m / (peak.max(v).sqrt() + self.guard), m, v, peak.max(v)]
    }

    /// It divides by a fading maximum of the gradients' sizes.
    pub fn ada_max(self, [x, m, peak]: [f64; 3], slope: f64) -> [f64; 3] {
        let (m, peak) = (blend(m, slope, self.kept[0]), (self.kept[1] * peak).max(slope.abs()));
        [x - self.rate * m / (peak + self.guard), m, peak]
    }
}

pub fn adadelta([x, squares, steps]: [f64; 3], slope: f64, [rate, kept, guard]: [f64; 3]) -> [f64; 3] {
    let squares = blend(squares, slope * slope, kept);
    let step = slope * ((steps + guard) / (squares + guard)).sqrt();
    [x - rate * step, squares, blend(steps, step * step, kept)]
}

/// As [`adagrad`], with `guard` added after the root.
pub fn guarded_adagrad([x, squares]: [f64; 2], slope: f64, [rate, guard]: [f64; 2], accumulates: bool) -> [f64; 2] {
    let squares = if accumulates { squares + slope * slope } else { squares };
    [x - rate * slope / (squares.sqrt() + guard), squares]
}

pub fn rms_prop([x, squares, speed]: [f64; 3], slope: f64, [rate, decay, kept, guard]: [f64; 4]) -> [f64; 3] {
    let squares = blend(squares, slope * slope, decay);
    let speed = speed * kept + rate * slope / (squares + guard).sqrt();
    [x - speed, squares, speed]
}

/// As [`rms_prop`], with the variance for the mean square. Where that is not positive, no step is taken.
pub fn centred_rms_prop(
    [x, mean, squares, speed]: [f64; 4],
    slope: f64,
    [rate, decay, kept, guard]: [f64; 4],
) -> [f64; 4] {
    let (mean, squares) = (blend(mean, slope, decay), blend(squares, slope * slope, decay));
    let variance = squares - mean * mean + guard;
    let next = speed * kept + rate * slope / variance.sqrt();
    if variance > 0.0 { [x - next, mean, squares, next] } else { [x, mean, squares, speed] }
}

/// `x` moved towards 0 by `amount`, and no further.
fn shrunk(x: f64, amount: f64) -> f64 {
    sign(x) * (x.abs() - amount).max(0.0)
}

/// A step of descent, and then the proximal step of an L1 and an L2 penalty.
pub fn proximal(x: f64, slope: f64, [rate, l1, l2]: [f64; 3]) -> f64 {
    shrunk(x - rate * slope, rate * l1.max(0.0)) / (1.0 + rate * l2)
}

/// Follow the regularised leader.
pub fn ftrl([x, squares, linear]: [f64; 3], slope: f64, [rate, l1, l2, power]: [f64; 4]) -> [f64; 3] {
    let (next, pace) = (squares + slope * slope, |squares| libm::pow(squares, -power) / rate);
    let linear = linear + slope - (pace(next) - pace(squares)) * x;
    [-shrunk(linear, l1) / (pace(next) + 2.0 * l2), next, linear]
}
