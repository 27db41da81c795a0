//! Draws matrices whose systems are well conditioned. With others, any answer would be within the rounding.

use sporecheck_kernels::{Complex, Tensor};

use crate::Value;
use crate::draw::shapes::{fitted, free_len};
use crate::draw::{Draw, Flavour};

/// A stack of the case's matrices, with sides from `least` to 6.
pub(super) fn stack_shape(draw: &mut Draw, least: usize) -> Vec<usize> {
    let rank = if draw.misstep() { 1 } else { draw.shape().len().max(2) };
    let mut shape = fitted(draw, rank);
    shape.iter_mut().rev().take(2).for_each(|len| *len = (*len).clamp(least, 6));
    shape
}

pub(super) fn square_shape(draw: &mut Draw, least: usize) -> Vec<usize> {
    let mut shape = fitted(draw, draw.shape().len().max(2) - 1);
    let side = shape.pop().map_or(2, |len| len.clamp(least, 6));
    shape.extend([side, side + usize::from(draw.misstep())]);
    shape
}

/// Matrices of `shape` in which the element of row i in column `dominant[i]` outweighs its row and its column.
pub(super) fn dominated(draw: &mut Draw, shape: &[usize], dominant: &[usize]) -> Value {
    let flavour = draw.pick(&[Flavour::Plain, Flavour::Unit, Flavour::Ties]);
    let mut elements = draw.flavoured(flavour, draw.dtype(), shape).to_wide::<Complex>();
    if let [.., rows, columns] = *shape {
        for matrix in elements.chunks_mut(rows * columns) {
            let weight = matrix.iter().map(|element| element.l1_norm()).fold(0.0, f64::max) * rows.max(columns) as f64;
            for (row, &column) in dominant.iter().enumerate().take(rows) {
                let element = &mut matrix[row * columns + column];
                element.re += (weight + 1.0).copysign(element.re);
            }
        }
    }
    Tensor::from_wide(draw.dtype(), shape, &elements).ok().into()
}

/// Square matrices that need their rows swapped.
pub(super) fn invertible(draw: &mut Draw) -> Value {
    let least = if draw.chance(15) { 1 } else { 2 };
    let shape = square_shape(draw, least);
    let dominant = draw.permutation(shape[shape.len() - 2]);
    dominated(draw, &shape, &dominant)
}

/// Square matrices either of whose triangles is invertible.
pub(super) fn triangles(draw: &mut Draw) -> Value {
    let shape = square_shape(draw, 1);
    dominated(draw, &shape, &(0..shape[shape.len() - 2]).collect::<Vec<_>>())
}

/// Matrices of any shape and of full rank.
pub(super) fn full_rank(draw: &mut Draw, shape: &[usize]) -> Value {
    let dominant = draw.permutation(shape.last().map_or(0, |&columns| columns));
    dominated(draw, shape, &dominant)
}

pub(super) fn positive_definite(draw: &mut Draw) -> Value {
    let drawn = triangles(draw);
    let Some(x) = drawn.tensor().filter(|x| x.shape()[x.rank() - 1] == x.shape()[x.rank() - 2]) else { return drawn };
    let (side, elements) = (x.shape()[x.rank() - 1], x.to_wide::<f64>());
    let sign = if draw.misstep() { -1.0 } else { 1.0 };
    let element = |at: usize| match (at / side % side, at % side) {
        (row, column) if row == column => sign * elements[at].abs(),
        (row, column) => elements[at - at % (side * side) + row.max(column) * side + row.min(column)],
    };
    Tensor::from_wide(x.dtype(), x.shape(), &(0..x.len()).map(element).collect::<Vec<f64>>()).ok().into()
}

/// The right sides of the systems in the slot `a`.
pub(super) fn right_sides(draw: &mut Draw) -> Value {
    let mut shape = draw.shape_of("a");
    shape.pop();
    let extra = usize::from(draw.misstep());
    shape.last_mut().into_iter().for_each(|rows| *rows += extra);
    shape.push(free_len(draw));
    // Infinities spread through a solution in ways that depend on the order of elimination.
    let dtype = draw.other_dtype();
    draw.flavoured(if draw.flavour().is_extreme() { Flavour::Plain } else { draw.flavour() }, dtype, &shape).into()
}
