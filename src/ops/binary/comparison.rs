//! Ops that compare their operands.

use sporecheck_kernels::binary::{self, Comparison, Tolerance};
use sporecheck_kernels::{DType, Tensor};

use super::{X, on_pair, samplers};
use crate::draw::samplers::flag;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What is asked of the two operands.
    relation: Relation { Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual }
}

const RELATION: Slot = option::<Relation>();
const RIVAL: Slot = operand("y").drawn(samplers::rival);
const CLOSENESS: &[Slot] = &[
    X,
    operand("y").drawn(samplers::neighbour),
    argument("rtol", samplers::tolerance).or("1e-05"),
    argument("atol", samplers::tolerance).or("1e-08"),
    argument("equal_nan", flag).or("False"),
];

pub(super) static OPS: &[Op] = &[
    Op::new("compare", &[X, RIVAL, RELATION], compare).elementwise(),
    // What `==` and `!=` give for an object that is no operand.
    Op::new("compare_stranger", &[X, argument("y", samplers::stranger), RELATION], |call| {
        Ok((call.option::<Relation>() == Relation::NotEqual).into())
    }),
    Op::new("all_equal", &[X, RIVAL], |call| {
        let (x, y) = (call.tensor("x")?, call.tensor("y")?);
        Ok((x.shape() == y.shape() && all(&binary::compare(x, y, Comparison::Equal)?)).into())
    }),
    Op::new("isclose", CLOSENESS, |call| Ok(is_close(call)?.into())).elementwise(),
    Op::new("allclose", CLOSENESS, |call| Ok(all(&is_close(call)?).into())),
];

fn compare(call: &mut Call) -> Result {
    let relation = match call.option::<Relation>() {
        Relation::Equal => Comparison::Equal,
        Relation::NotEqual => Comparison::NotEqual,
        Relation::Less => Comparison::Less,
        Relation::LessEqual => Comparison::LessEqual,
        Relation::Greater => Comparison::Greater,
        Relation::GreaterEqual => Comparison::GreaterEqual,
    };
    on_pair(call, |x, y| binary::compare(x, y, relation))
}

fn is_close(call: &Call) -> Result<Tensor> {
    let bound = |slot| -> Result<f64> { Ok(call.number(slot)?.cast(DType::Float32).real()) };
    let tolerance =
        Tolerance { relative: bound("rtol")?, absolute: bound("atol")?, equal_nan: call.flag("equal_nan")? };
    Ok(binary::is_close(call.tensor("x")?, call.tensor("y")?, tolerance)?)
}

fn all(mask: &Tensor) -> bool {
    !mask.to_vec::<bool>().contains(&false)
}
