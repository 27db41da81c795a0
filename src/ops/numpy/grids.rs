//! The coordinate grids of mindspore.numpy.

use sporecheck_kernels::{Tensor, shape};

use super::arguments::each_tensor;
use super::drawing::{OWN_DTYPE, count, length, several, word};
use super::steps::{laid_along, require, sequence, step, tiled_to};
use crate::Value;
use crate::draw::shapes::{fitted, free_len};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operands};

const SPARSE: Slot = argument("sparse", samplers::flag);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_meshgrid",
        &[operands("lines", draw_lines), SPARSE, argument("indexing", |draw| word(draw, &["xy", "ij"]))],
        |call| {
            let indexing = call.text("indexing")?;
            require!(["xy", "ij"].contains(&indexing), Binding, "`indexing` is xy or ij, not {indexing:?}");
            grids(call, &each_tensor(call, "lines")?, indexing == "xy")
        },
    ),
    Op::new("numpy_indices", &[argument("dimensions", samplers::shape), OWN_DTYPE, SPARSE], indices),
    Op::new("numpy_ix", &[operands("lines", draw_lines)], open_grids),
    Op::new(
        "numpy_diag_indices",
        &[argument("n", length), argument("ndim", |draw| count(draw, &[2, 1, 3, 0]))],
        |call| {
            let (line, rank) = (step!(call, "numpy.arange", 0, call.int("n")?), call.int("ndim")?.max(0) as usize);
            require!(rank <= shape::MAX_RANK, Limit, "rank {rank} is past the limit of {}", shape::MAX_RANK);
            Ok(Value::Tuple(vec![line.into(); rank]))
        },
    ),
];

fn draw_lines(draw: &mut Draw) -> Value {
    several(draw, |draw, place| match place {
        0 if draw.chance(10) => draw.shape(),
        0 => fitted(draw, 1),
        _ => vec![free_len(draw)],
    })
}

/// With an empty line, the result is one empty tensor and not a list.
fn grids(call: &mut Call, lines: &[&Tensor], swap: bool) -> Result {
    let mut shape: Vec<usize> = lines.iter().map(|line| line.len()).collect();
    if shape.contains(&0) {
        return call.apply("numpy.ones", &[Value::shape(&shape)]);
    }
    let mut axes: Vec<usize> = (0..lines.len()).collect();
    if swap && lines.len() > 1 {
        axes.swap(0, 1);
        shape.swap(0, 1);
    }
    let mut grids = Vec::new();
    for (line, axis) in lines.iter().zip(axes) {
        let open = laid_along(line, axis, shape.len())?;
        grids.push(if call.flag("sparse")? { open } else { tiled_to(call, &open, &shape)? });
    }
    Ok(Value::List(sequence(grids)))
}

fn indices(call: &mut Call) -> Result {
    let mut lines = Vec::new();
    for len in call.ints("dimensions")? {
        lines.push(step!(call, "numpy.arange", len, Value::None, Value::None, call.value("dtype").clone()));
    }
    grids(call, &lines.iter().collect::<Vec<_>>(), false)
}

fn open_grids(call: &mut Call) -> Result {
    let lines = each_tensor(call, "lines")?;
    require!(lines.iter().all(|line| line.rank() == 1), Rank, "it takes only vectors");
    let open = lines.iter().enumerate().map(|(axis, line)| Ok(laid_along(line, axis, lines.len())?.into()));
    Ok(Value::Tuple(open.collect::<Result<_>>()?))
}
