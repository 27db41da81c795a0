//! QR, singular value and eigenvalue factorisations. Several results are right, so each op says what they share.

use sporecheck_kernels::linalg::{Matrix, Reflections, Schur, Stack, Svd};
use sporecheck_kernels::{Complex, DType, Fault, Scalar, Tensor};

use super::conditioned::{square_shape, stack_shape};
use super::matrices::epsilon;
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What stands for vectors that were not asked for: nothing, or tensors of one element.
    unwanted: Unwanted { LeftOut, Placeholders }
}

/// The epsilons of a matrix's norm by which its factors may miss it, for each row or column.
const ROUNDINGS: f64 = 32.0;

const STACK: Slot = operand("a").drawn(|draw| {
    let shape = stack_shape(draw, 1);
    finite(draw, &shape)
});
const SQUARES: Slot = operand("a").drawn(|draw| {
    let shape = square_shape(draw, 1);
    finite(draw, &shape)
});
const FULL: Slot = argument("full_matrices", samplers::flag).or("False");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "qr",
        &[
            STACK,
            FULL,
            argument("mode", |draw| if draw.misstep() { "raw" } else { draw.pick(&["reduced", "complete"]) }.into())
                .or("None"),
            argument("some", samplers::flag).or("True"),
        ],
        qr,
    ),
    Op::new("packed_qr", &[STACK], packed_qr),
    Op::new("unpacked_q", &[operand("a").drawn(draw_normals), operand("tau").drawn(draw_tau)], unpacked_q).pivoted(),
    Op::new("svd", &[STACK, FULL, argument("compute_uv", samplers::flag), option::<Unwanted>()], svd),
    Op::new("eig", &[SQUARES, argument("compute_v", samplers::flag), option::<Unwanted>()], eig),
];

/// Any matrices, singular ones too, but with no NaN or infinity and no squares that overflow.
fn finite(draw: &mut Draw, shape: &[usize]) -> Value {
    draw.flavoured(if draw.flavour().is_extreme() { Flavour::Ties } else { draw.flavour() }, draw.dtype(), shape).into()
}

fn draw_normals(draw: &mut Draw) -> Value {
    let mut shape = stack_shape(draw, 1);
    if let ([.., rows, columns], false) = (&mut shape[..], draw.misstep()) {
        *rows = (*rows).max(*columns);
    }
    draw.flavoured(Flavour::Unit, draw.dtype(), &shape).into()
}

fn draw_tau(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let columns = shape.pop().unwrap_or(1);
    shape.pop();
    shape.push(if draw.misstep() { columns + 1 } else { columns - draw.below(columns) });
    let dtype = draw.other_dtype();
    draw.flavoured(Flavour::Unit, dtype, &shape).into()
}

/// How far the factors of one matrix may be off.
#[derive(Clone, Copy)]
struct Tolerance(f64);

impl Tolerance {
    fn is_near(self, product: &Matrix, matrix: &Matrix) -> bool {
        product.distance(matrix) <= self.0 * matrix.norm()
    }

    fn is_orthonormal(self, columns: &Matrix) -> bool {
        self.is_near(&(&columns.adjoint() * columns), &Matrix::identity(columns.columns))
    }
}

/// Accepts a result if `holds` for each matrix of `stack` and its parts of the first `count` tensors. A vector
/// counts as a row.
fn accept(
    call: &mut Call,
    stack: Stack,
    count: usize,
    holds: impl Fn(Tolerance, &Matrix, &[&Matrix]) -> bool + Send + Sync + 'static,
) {
    call.accept(move |result| {
        let tolerance = Tolerance(ROUNDINGS * epsilon(result[0].dtype()) * stack.rows.max(stack.columns) as f64);
        let parts = |factor: &Tensor| match factor.rank() == stack.batch.len() + 1 {
            true => Stack::of(&factor.insert_axis(stack.batch.len()).ok()?).ok(),
            false => Stack::of(factor).ok(),
        };
        result[..count].iter().map(parts).collect::<Option<Vec<Stack>>>().is_some_and(|factors| {
            stack.matrices.iter().enumerate().all(|(place, matrix)| {
                holds(tolerance, matrix, &factors.iter().map(|factor| &factor.matrices[place]).collect::<Vec<_>>())
            })
        })
    });
}

fn qr(call: &mut Call) -> Result {
    let is_full = match call.optional("mode", |call, slot| call.text(slot).map(str::to_owned))?.as_deref() {
        None => call.flag("full_matrices")? || !call.flag("some")?,
        Some(mode @ ("reduced" | "complete")) => mode == "complete",
        Some(mode) => return Err(Fault::Binding.because(format!("there is no mode {mode:?}")).into()),
    };
    let (dtype, stack) = (call.tensor("a")?.dtype(), Stack::of(call.tensor("a")?)?);
    let inner = if is_full { stack.rows } else { stack.rows.min(stack.columns) };
    sporecheck_kernels::shape::count(&[stack.matrices.len(), stack.rows, inner])?;
    let factors: Vec<Reflections> = stack.matrices.iter().map(Reflections::of).collect();
    let q = stack.map(dtype, |place, _| Ok(factors[place].q(inner)))?;
    let r = stack.map(dtype, |place, _| Ok(factors[place].r(inner)))?;
    accept(call, stack, 2, |tolerance, matrix, factors| {
        let (q, r) = (factors[0], factors[1]);
        r.upper() == *r && tolerance.is_orthonormal(q) && tolerance.is_near(&(q * r), matrix)
    });
    Ok(Value::Tuple(vec![q.into(), r.into()]))
}

fn packed_qr(call: &mut Call) -> Result {
    let (dtype, stack) = (call.tensor("a")?.dtype(), Stack::of(call.tensor("a")?)?);
    let factors = stack.matrices.iter().map(Reflections::of).map(|it| (it.packed, Matrix::row_vector(it.tau)));
    let (packed, tau): (Vec<Matrix>, Vec<Matrix>) = factors.unzip();
    let side = stack.rows.min(stack.columns);
    let result = [stack.gather(dtype, &[stack.rows, stack.columns], &packed)?, stack.gather(dtype, &[side], &tau)?];
    accept(call, stack, 2, move |tolerance, matrix, factors| {
        let found = Reflections { packed: factors[0].clone(), tau: factors[1].elements().to_vec() };
        tolerance.is_orthonormal(&found.q(side)) && tolerance.is_near(&(&found.q(side) * &found.r(side)), matrix)
    });
    Ok(Value::Tuple(result.map(Value::from).into()))
}

fn unpacked_q(call: &mut Call) -> Result {
    let (a, tau) = (call.tensor("a")?, call.tensor("tau")?);
    let fits = match (a.shape(), tau.shape()) {
        ([batch @ .., rows, columns], [same @ .., count]) => batch == same && rows >= columns && columns >= count,
        _ => false,
    };
    if !fits {
        return Err(Fault::Shape.because(format!("{:?} and {:?} are no reflections", a.shape(), tau.shape())).into());
    }
    let (stack, tau) = (Stack::of(a)?, Stack::of(&tau.insert_axis(tau.rank() - 1)?)?);
    let q = |place: usize, packed: &Matrix| {
        Ok(Reflections { packed: packed.clone(), tau: tau.matrices[place].elements().to_vec() }.q(stack.columns))
    };
    Ok(stack.map(a.dtype(), q)?.into())
}

fn values_of(svd: &Svd) -> Matrix {
    Matrix::row_vector(svd.values.iter().map(Complex::from).collect())
}

fn svd(call: &mut Call) -> Result {
    let (a, has_vectors) = (call.tensor("a")?, call.flag("compute_uv")?);
    let (stack, is_full) = (Stack::of(a)?, has_vectors && call.flag("full_matrices")?);
    let (side, longer) = (stack.rows.min(stack.columns), stack.rows.max(stack.columns));
    sporecheck_kernels::shape::count(&[stack.matrices.len(), longer, if is_full { longer } else { side }])?;
    let factors: Vec<Svd> = stack.matrices.iter().map(|matrix| Svd::of(matrix, is_full)).collect();
    let values = stack.gather(a.dtype(), &[side], &factors.iter().map(values_of).collect::<Vec<_>>())?;
    let vectors = |pick: fn(&Svd) -> &Matrix| match has_vectors {
        true => stack.map(a.dtype(), |place, _| Ok(pick(&factors[place]).clone())),
        false => Tensor::full(a.dtype(), &[1], Scalar::Int(0)),
    };
    let (u, v) = (vectors(|svd| &svd.u)?, vectors(|svd| &svd.v)?);
    accept(call, stack, if has_vectors { 3 } else { 1 }, move |tolerance, matrix, factors| {
        let explains = |u: &Matrix, v: &Matrix| {
            let scaled = u.corner(u.rows, side).map(|_, column, z| z * factors[0][(0, column)]);
            [u, v].into_iter().all(|it| tolerance.is_orthonormal(it))
                && tolerance.is_near(&(&scaled * &v.corner(v.rows, side).adjoint()), matrix)
        };
        tolerance.is_near(factors[0], &values_of(&Svd::of(matrix, false)))
            && (!has_vectors || explains(factors[1], factors[2]))
    });
    let is_alone = !has_vectors && call.option::<Unwanted>() == Unwanted::LeftOut;
    Ok(if is_alone { values.into() } else { Value::Tuple(vec![values.into(), u.into(), v.into()]) })
}

/// Whether each of `values` is an eigenvalue of a matrix near this one, and their powers add up to its powers' traces.
/// Comparing them with the reference's would not do, as a repeated one moves by a root of the rounding.
fn are_eigenvalues(tolerance: Tolerance, matrix: &Matrix, values: &[Complex]) -> bool {
    let scale = matrix.norm().max(f64::MIN_POSITIVE);
    let (unit, values): (_, Vec<_>) = (matrix.map(|_, _, z| z / scale), values.iter().map(|z| z / scale).collect());
    let makes_singular = |&value: &Complex| {
        let shifted = unit.map(|row, column, z| if row == column { z - value } else { z });
        Svd::of(&shifted, false).values.last().is_some_and(|&least| least <= tolerance.0)
    };
    let powers = std::iter::successors(Some(unit.clone()), |power| Some(power * &unit));
    let has_trace = |(exponent, power): (i32, Matrix)| {
        let total: Complex = values.iter().map(|value| value.powi(exponent)).sum();
        (total - power.diagonal().into_iter().sum::<Complex>()).norm() <= f64::from(exponent) * tolerance.0
    };
    values.iter().all(makes_singular) && (1..).zip(powers).take(values.len()).all(has_trace)
}

fn eig(call: &mut Call) -> Result {
    let (a, has_vectors) = (call.tensor("a")?, call.flag("compute_v")?);
    let dtype = if a.dtype().real() == DType::Float64 { DType::Complex128 } else { DType::Complex64 };
    let stack = Stack::square(a)?;
    let solve =
        |matrix| Schur::of(matrix).map(|form| form.eigen()).map(|(values, it)| (Matrix::row_vector(values), it));
    let (values, vectors): (Vec<Matrix>, Vec<Matrix>) =
        stack.matrices.iter().map(solve).collect::<sporecheck_kernels::Result<_>>()?;
    let values = stack.gather(dtype, &[stack.rows], &values)?;
    let vectors = match has_vectors {
        true => stack.gather(dtype, &[stack.rows; 2], &vectors)?,
        false => Tensor::scalar(dtype, Scalar::Int(0)),
    };
    accept(call, stack, 1 + usize::from(has_vectors), |tolerance, matrix, factors| {
        let are_stretched = |vectors: &&Matrix| {
            let stretched = vectors.map(|_, column, z| z * factors[0][(0, column)]);
            (0..vectors.columns).all(|column| (vectors.column_norm(column, 0) - 1.0).abs() <= tolerance.0)
                && (matrix * *vectors).distance(&stretched) <= tolerance.0 * matrix.norm()
        };
        are_eigenvalues(tolerance, matrix, factors[0].elements()) && factors[1..].iter().all(are_stretched)
    });
    let is_alone = !has_vectors && call.option::<Unwanted>() == Unwanted::LeftOut;
    Ok(if is_alone { values.into() } else { Value::Tuple(vec![values.into(), vectors.into()]) })
}
