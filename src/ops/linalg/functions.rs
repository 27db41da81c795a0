//! Functions of square matrices: determinants, powers and the logarithm.

use sporecheck_kernels::linalg::{self, Lu, Matrix, Schur, Stack};
use sporecheck_kernels::{Complex, DType, Fault, Tensor, creation, map1};

use super::conditioned::{invertible, triangles};
use super::matrices::{MEANINGLESS_ERROR, checked_inverse, epsilon, refuse_one_by_one};
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const INVERTIBLE: Slot = operand("a").drawn(invertible);

pub(super) static OPS: &[Op] = &[
    Op::new("determinant", &[INVERTIBLE], |call| Ok(of_factors(call, Lu::determinant)?.into())),
    Op::new("signed_log_determinant", &[INVERTIBLE], |call| {
        let sign = of_factors(call, |factors| factors.log_determinant().0)?;
        Ok(Value::Tuple(vec![sign.into(), of_factors(call, |factors| factors.log_determinant().1.into())?.into()]))
    })
    .log_of_sum(),
    Op::new("log_determinant", &[INVERTIBLE], |call| {
        let determinant = call.apply("ops.det", &[call.value("a").clone()])?;
        call.apply("ops.log", &[determinant])
    })
    .log_of_sum(),
    Op::new("matrix_power", &[INVERTIBLE, argument("n", |draw| draw.pick(&[2, 1, 0, 3, -1, -2, 4]).into())], power)
        .pivoted(),
    Op::new("matrix_logarithm", &[operand("a").drawn(draw_off_the_cut)], logarithm).pivoted(),
];

/// Matrices whose eigenvalues keep away from the negative real axis, where the logarithm jumps.
fn draw_off_the_cut(draw: &mut Draw) -> Value {
    let drawn = triangles(draw);
    let turn = draw.pick(&[Complex::I, Complex::new(0.5, -1.0)]);
    drawn.tensor().map_or(Value::None, |x| map1(x, x.dtype(), |z: Complex| z * turn).into())
}

fn of_factors(call: &Call, number: fn(&Lu) -> Complex) -> Result<Tensor> {
    let a = call.tensor("a")?;
    refuse_one_by_one(a)?;
    let stack = Stack::square(a)?;
    let numbers: Vec<Complex> = stack.matrices.iter().map(|matrix| number(&Lu::of(matrix))).collect();
    Ok(Tensor::from_wide(a.dtype(), &stack.batch, &numbers)?)
}

fn power(call: &mut Call) -> Result {
    let (a, exponent) = (call.tensor("a")?, call.int("n")?);
    let side = match *a.shape() {
        [.., rows, columns] if rows == columns => rows,
        _ => return Err(Fault::Shape.because(format!("shape {:?} has no square matrices", a.shape())).into()),
    };
    if exponent < 0 && !a.dtype().is_inexact() {
        return Err(Fault::Value.because("a matrix of integers has no negative powers").into());
    }
    let wide = if a.dtype().is_inexact() { DType::Float64 } else { a.dtype() };
    let mut square = if exponent < 0 { checked_inverse(&a.cast(wide), a.dtype())? } else { a.cast(wide) };
    let (mut product, mut rest) = (None, exponent.unsigned_abs());
    while rest > 0 {
        if rest % 2 == 1 {
            product = Some(product.map_or_else(|| Ok(square.clone()), |so_far| linalg::matmul(&so_far, &square))?);
        }
        (square, rest) = (linalg::matmul(&square, &square)?, rest / 2);
    }
    let identity = || creation::eye(side, side, wide)?.broadcast_to(a.shape());
    Ok(product.map_or_else(identity, Ok)?.cast(a.dtype()).into())
}

fn logarithm(call: &mut Call) -> Result {
    let a = call.tensor("a")?;
    let one = |_, matrix: &Matrix| {
        let (form, doubt) = (Schur::of(matrix)?, epsilon(a.dtype()) * matrix.norm() / MEANINGLESS_ERROR);
        if form.eigen().0.iter().any(|value| value.re <= doubt && value.im.abs() <= doubt) {
            return Err(Fault::Undefined.because("an eigenvalue is within rounding of where the logarithm jumps"));
        }
        form.logarithm()
    };
    Ok(Stack::square(a)?.map(a.dtype(), one)?.into())
}
