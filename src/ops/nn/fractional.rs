//! Pooling with windows that lie at uneven steps, which given samples decide.

use sporecheck_kernels::nn::{self, Region};
use sporecheck_kernels::{Fault, Scalar, Tensor, movement};

use super::geometry::*;
use super::pooling::{INDEX_DTYPE, RETURN_INDICES, X, with_indices};
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, argument, option};

pub(super) static OPS: &[Op] = &[Op::new(
    "fractional_max_pool",
    &[
        SPATIAL,
        option::<Tuples>(),
        option::<Batch>(),
        X,
        KERNEL.drawn(|draw| each(draw, |draw, axis| 1..=(len_of(draw, axis) - 1).clamp(1, 2))),
        argument("output_size", |draw| {
            each(draw, |it, axis| 1..=(len_of(it, axis) - drawn_for(it, "kernel_size", axis)).max(1))
        })
        .or("None"),
        argument("output_ratio", |draw| draw.earlier("output_size").is_none().then(|| draw.pick(&[0.5, 0.625])).into())
            .or("None"),
        argument("samples", draw_samples).or("None"),
        RETURN_INDICES,
        INDEX_DTYPE,
        DATA_FORMAT,
    ],
    fractional_max_pool,
)];

/// Numbers that no step's rounding moves across a whole one.
fn draw_samples(draw: &mut Draw) -> Value {
    let (own, axes) = (draw.shape_of("x"), axes_drawn(draw));
    let shape = [if own.len() > axes + 1 { own[0] } else { 1 }, own[own.len() - axes - 1], axes];
    draw.tensor_of(draw.dtype(), &shape, |draw| Scalar::Float(draw.pick(&[0.11, 0.37, 0.59, 0.83]))).into()
}

fn output_lens(call: &Call, lens: &[usize]) -> Result<Vec<usize>> {
    match (call.value("output_size"), call.value("output_ratio")) {
        (Value::None, ratios) if !ratios.is_none() => {
            let ratios = ratios.flatten()?.1;
            let scaled = |(&len, ratio): (&usize, &Scalar)| match (len as f64 * ratio.real()) as usize {
                count if count > 0 && ratio.real() < 1.0 => Ok(count),
                _ => invalid("a ratio is below 1, and leaves something of its axis"),
            };
            let counts: Vec<usize> = lens.iter().zip(ratios.iter().cycle()).map(scaled).collect::<Result<_>>()?;
            if counts.len() == lens.len() { Ok(counts) } else { invalid("`output_ratio` is empty") }
        }
        (size, Value::None) if !size.is_none() => per_axis(call, "output_size", 1),
        _ => invalid("it takes either `output_size` or `output_ratio`"),
    }
}

/// `count` windows of `size`, the last of which ends with the axis.
fn regions(sample: f64, [len, size, count]: [usize; 3]) -> Result<Vec<Region>> {
    if size.saturating_add(count) > len + 1 {
        return invalid(format!("{count} windows of {size} do not fit in length {len}"));
    }
    if !(0.0..=1.0).contains(&sample) {
        return Err(Fault::Undefined.because("a sample lies outside 0 to 1").into());
    }
    let (step, sample) = ((len - size) as f32 / (count - 1).max(1) as f32, sample as f32);
    let start = |at: usize| {
        if at + 1 == count { len } else { ((at as f32 + sample) * step) as usize - (sample * step) as usize }
    };
    Ok((0..count).map(|at| start(at).min(len - size)).map(|start| Region::between(start, start + size)).collect())
}

fn fractional_max_pool(call: &mut Call) -> Result {
    let ((x, lens), sizes) = (images(call)?, per_axis(call, "kernel_size", 1)?);
    require_channels_first(call, lens.len())?;
    let (counts, outer) = (output_lens(call, lens)?, &x.shape()[..x.rank() - lens.len()]);
    if lens.len() == 3 && (0..3).any(|axis| sizes[axis].saturating_add(counts[axis]) > lens[axis]) {
        return invalid("in a volume, the windows must leave a position of each axis to spare");
    }
    let samples =
        call.value("samples").tensor().ok_or_else(|| Fault::Undefined.because("without samples it draws its own"))?;
    let planes = x.reshape(&[&[outer.iter().product()], lens].concat())?;
    if samples.rank() != 3 || samples.len() != planes.shape()[0] * lens.len() {
        return invalid(format!("samples of {:?} do not suit shape {:?}", samples.shape(), x.shape()));
    }
    let mut parts: [Vec<Tensor>; 2] = Default::default();
    for (plane, samples) in samples.to_wide::<f64>().chunks(lens.len()).enumerate() {
        // For images the first sample is that of the width.
        let sample = |axis: usize| samples[if lens.len() == 2 { 1 - axis } else { axis }];
        let regions = (0..lens.len()).map(|axis| regions(sample(axis), [lens[axis], sizes[axis], counts[axis]]));
        let (values, indices) = nn::max_pool(&planes.select(0, plane)?, &regions.collect::<Result<Vec<_>>>()?)?;
        parts.iter_mut().zip([values, indices]).for_each(|(parts, part)| parts.push(part));
    }
    let [values, indices] = parts.map(|parts| movement::stack(&parts, 0)?.reshape(&[outer, &counts].concat()));
    with_indices(call, (values?, indices?))
}
