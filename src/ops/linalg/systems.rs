//! Linear systems, and the triangular factors that solve them.

use sporecheck_kernels::linalg::{self, Lu, Matrix, Stack, Svd, solve_lower, solve_upper};
use sporecheck_kernels::{Complex, DType, Fault, Scalar, Tensor, shape};

use super::conditioned::{full_rank, invertible, positive_definite, right_sides, stack_shape, triangles};
use super::matrices::{MEANINGLESS_ERROR, epsilon};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const TRIANGLES: Slot = operand("a").drawn(triangles);
const RIGHT: Slot = operand("b").drawn(right_sides);
const UPPER: Slot = argument("upper", samplers::flag).or("False");
const ADJOINT: Slot = argument("adjoint", samplers::flag).or("False");
const PIVOTS: Slot = argument("pivots", draw_pivots);
const ANY_SHAPE: Slot = operand("a").drawn(|draw| {
    let shape = stack_shape(draw, 1);
    full_rank(draw, &shape)
});

pub(super) static OPS: &[Op] = &[
    Op::new("cholesky", &[operand("a").drawn(positive_definite), UPPER], cholesky).pivoted(),
    Op::new("cholesky_inverse", &[operand("a").drawn(draw_factor), UPPER], cholesky_inverse).pivoted(),
    Op::new("cholesky_solve", &[TRIANGLES, RIGHT, UPPER], cholesky_solve).pivoted(),
    Op::new("solve", &[operand("a").drawn(invertible), RIGHT, ADJOINT], solve).pivoted(),
    Op::new("triangular_solve", &[TRIANGLES, RIGHT, argument("lower", samplers::flag), ADJOINT], triangular_solve)
        .pivoted(),
    Op::new("lu_solve", &[TRIANGLES, RIGHT, PIVOTS], lu_solve).pivoted(),
    Op::new(
        "lu_unpack",
        &[
            operand("a").drawn(|draw| samplers::input_of_rank(draw, 2)),
            PIVOTS,
            argument("unpack_data", samplers::flag).or("True"),
            argument("unpack_pivots", samplers::flag).or("True"),
        ],
        lu_unpack,
    ),
    Op::new("least_squares", &[operand("a").drawn(draw_one_matrix), RIGHT], least_squares).pivoted(),
    Op::new(
        "pseudo_inverse",
        &[
            ANY_SHAPE,
            argument("atol", |draw| draw.pick(&[0.001, 0.5, 9.0]).into()),
            argument("rtol", |draw| draw.pick(&[0.001, 0.05, 0.8]).into()),
            argument("hermitian", |draw| {
                (matches!(draw.first_shape()[..], [.., rows, columns] if rows == columns) && draw.chance(50)).into()
            }),
        ],
        pseudo_inverse,
    )
    .pivoted(),
];

/// One matrix, as most releases take no stack.
fn draw_factor(draw: &mut Draw) -> Value {
    let drawn = triangles(draw);
    let first = |x: Tensor, _| x.select(0, 0);
    drawn.tensor().and_then(|x| (2..x.rank()).try_fold(x.clone(), first).ok()).map_or(drawn, |x| x.copy().into())
}

fn draw_one_matrix(draw: &mut Draw) -> Value {
    let shape = stack_shape(draw, 1);
    full_rank(draw, &shape[shape.len().saturating_sub(2)..])
}

/// For each row in turn, the one that it is swapped with, counted from 1.
fn draw_pivots(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let (columns, rows) = (shape.pop().unwrap_or(1), shape.pop().unwrap_or(1));
    shape.push(rows.min(columns) + usize::from(draw.misstep()));
    draw.tensor_of(DType::Int32, &shape, |draw| Scalar::Int(1 + draw.below(rows) as i128)).into()
}

fn cholesky(call: &mut Call) -> Result {
    let (a, upper) = (call.tensor("a")?, call.flag("upper")?);
    // What the CPU takes for symmetric.
    let tolerance = if a.dtype() == DType::Float64 { 1e-12 } else { 1e-5 };
    let factor = |_, matrix: &Matrix| {
        let is_symmetric = matrix.distance(&matrix.adjoint()) <= tolerance * matrix.norm();
        let lower = linalg::cholesky(matrix).filter(|_| is_symmetric);
        let lower = lower.ok_or_else(|| Fault::Value.because("the matrix is not symmetric and positive definite"))?;
        Ok(if upper { lower.adjoint() } else { lower })
    };
    Ok(Stack::square(a)?.map(a.dtype(), factor)?.into())
}

/// The whole factor counts, and not just its triangle.
fn cholesky_inverse(call: &mut Call) -> Result {
    let (a, upper) = (call.tensor("a")?, call.flag("upper")?);
    let inverse = |_, factor: &Matrix| {
        let square = if upper { &factor.adjoint() * factor } else { factor * &factor.adjoint() };
        Lu::of(&square).solve(&Matrix::identity(factor.rows))
    };
    Ok(Stack::square(a)?.map(a.dtype(), inverse)?.into())
}

type Solver<'a> = &'a dyn Fn(usize, &Matrix, &Matrix) -> sporecheck_kernels::Result<Matrix>;

/// What `solver` makes of each system's place in `a`, its matrix and its right sides. Batches may broadcast.
fn each_system(call: &Call, broadcasts: bool, solver: Solver) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    let ([a_batch @ .., side, _], [b_batch @ .., rows, columns]) = (a.shape(), b.shape()) else {
        return Err(Fault::Rank.because("both sides of a system need rank 2 or more").into());
    };
    if side != rows || (a_batch != b_batch && !broadcasts) {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} are no system", a.shape(), b.shape())).into());
    }
    let (batch, left) = (shape::broadcast(a_batch, b_batch)?, Stack::square(a)?);
    let places = Tensor::new(a_batch, (0..left.matrices.len() as i64).collect())?.broadcast_to(&batch)?.to_vec::<i64>();
    let right = Stack::of(&b.broadcast_to(&[&batch[..], &[*rows, *columns]].concat())?)?;
    let one = |at: usize, right: &Matrix| solver(places[at] as usize, &left.matrices[places[at] as usize], right);
    Ok(right.map(a.dtype(), one)?.into())
}

fn cholesky_solve(call: &mut Call) -> Result {
    let upper = call.flag("upper")?;
    each_system(call, false, &|_, factor, right| {
        let lower = if upper { factor.adjoint() } else { factor.clone() };
        solve_upper(&lower.adjoint(), &solve_lower(&lower, right)?)
    })
}

fn solve(call: &mut Call) -> Result {
    let adjoint = call.flag("adjoint")?;
    each_system(call, false, &|_, matrix, right| {
        let factors = if adjoint { Lu::of(&matrix.adjoint()) } else { Lu::of(matrix) };
        factors.solve(right).map_err(|_| Fault::Value.because("the matrix is singular"))
    })
}

fn triangular_solve(call: &mut Call) -> Result {
    let (lower, adjoint) = (call.flag("lower")?, call.flag("adjoint")?);
    let solver = if lower == adjoint { solve_upper } else { solve_lower };
    each_system(call, true, &|_, matrix, right| solver(&if adjoint { matrix.adjoint() } else { matrix.clone() }, right))
}

/// For each matrix of `a`, the rows that `pivots` swaps, counted from 0.
fn swaps(call: &Call) -> Result<Vec<Vec<usize>>> {
    let (a, pivots) = (call.tensor("a")?, call.tensor("pivots")?);
    let [ref batch @ .., rows, columns] = *a.shape() else {
        return Err(Fault::Rank.because("the factors need rank 2 or more").into());
    };
    if pivots.shape() != [batch, &[rows.min(columns)]].concat() {
        return Err(Fault::Shape.because(format!("shape {:?} has no pivots {:?}", a.shape(), pivots.shape())).into());
    }
    let row = |&pivot: &i64| (1..=rows as i64).contains(&pivot).then(|| pivot as usize - 1);
    let all = pivots.to_vec::<i64>();
    let swaps: Option<Vec<Vec<usize>>> =
        all.chunks(rows.min(columns).max(1)).map(|it| it.iter().map(row).collect()).collect();
    Ok(swaps.ok_or_else(|| Fault::Value.because(format!("a pivot must be from 1 to {rows}")))?)
}

fn lu_solve(call: &mut Call) -> Result {
    let swaps = swaps(call)?;
    each_system(call, true, &|place, packed, right| {
        Lu { packed: packed.clone(), swaps: swaps[place].clone() }.solve(right)
    })
}

fn lu_unpack(call: &mut Call) -> Result {
    let (a, swaps) = (call.tensor("a")?, swaps(call)?);
    let (last, zeros) = (a.rank() - 1, Tensor::full(DType::Float64, a.shape(), Scalar::Int(0))?);
    let stack = Stack::of(&zeros)?;
    let side = stack.rows.min(stack.columns);
    let permutation = |place: usize, packed: &Matrix| {
        Ok(Lu { packed: packed.clone(), swaps: swaps[place].clone() }.swapped(Matrix::identity(stack.rows)).adjoint())
    };
    // Elements are only moved, so they keep every bit.
    let triangle = |part: Tensor, fixed: fn(usize, usize) -> Option<i128>| -> Result<Tensor> {
        let (rows, columns, mut elements) = (part.shape()[last - 1], part.shape()[last], part.to_scalars());
        for (at, element) in elements.iter_mut().enumerate() {
            *element = fixed(at / columns % rows, at % columns).map_or(*element, Scalar::Int);
        }
        Ok(Tensor::from_scalars(a.dtype(), part.shape(), &elements)?)
    };
    let lower = triangle(a.slice(last, 0, side, 1)?, |row, column| (row <= column).then_some((row == column).into()))?;
    let upper = triangle(a.slice(last - 1, 0, side, 1)?, |row, column| (row > column).then_some(0))?;
    let (has_pivots, has_data) = (call.flag("unpack_pivots")?, call.flag("unpack_data")?);
    let parts = [(stack.map(a.dtype(), permutation)?, has_pivots), (lower, has_data), (upper, has_data)];
    Ok(Value::Tuple(parts.into_iter().map(|(part, is_wanted)| is_wanted.then_some(part).into()).collect()))
}

/// The shortest of the solutions with the least residual.
fn least_squares(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    let b = if b.rank() == 1 { b.insert_axis(1)? } else { b.clone() };
    if a.rank() != 2 || b.rank() != 2 || a.shape()[0] != b.shape()[0] {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} are no system", a.shape(), b.shape())).into());
    }
    let svd = Svd::of(&Stack::of(a)?.matrices[0], false);
    if svd.values[0] * epsilon(a.dtype()) >= MEANINGLESS_ERROR * svd.values[svd.values.len() - 1] {
        return Err(Fault::Undefined.because(format!("the matrix lacks full rank to within {}", a.dtype())).into());
    }
    Ok(Stack::of(&b)?.map(a.dtype(), |_, right| Ok(&svd.inverse(0.0) * right))?.into())
}

fn pseudo_inverse(call: &mut Call) -> Result {
    let (a, is_hermitian) = (call.tensor("a")?, call.flag("hermitian")?);
    let stack = if is_hermitian { Stack::square(a)? } else { Stack::of(a)? };
    let (absolute, relative) = (call.optional("atol", Call::float)?, call.optional("rtol", Call::float)?);
    let longest = a.shape().iter().max().map_or(0.0, |&len| len as f64);
    let relative = relative.unwrap_or(if absolute.is_some() { 0.0 } else { longest * epsilon(a.dtype()) });
    let inverse = |_, matrix: &Matrix| {
        let mirror =
            |row, column, z: Complex| if is_hermitian && row < column { matrix[(column, row)].conj() } else { z };
        let svd = Svd::of(&matrix.map(mirror), false);
        let cutoff = (relative * svd.values[0]).max(absolute.unwrap_or(0.0));
        // The tolerances pass through float32, and the values are rounded too.
        let doubt = epsilon(a.dtype()) * svd.values[0] + 4.0 * epsilon(DType::Float32) * cutoff;
        if svd.values.iter().any(|value| (value - cutoff).abs() < doubt) {
            return Err(Fault::Undefined.because("a singular value is within rounding of the cutoff"));
        }
        Ok(svd.inverse(cutoff))
    };
    Ok(stack.map(a.dtype(), inverse)?.into())
}
