//! Recurrent cells.

use sporecheck_kernels::{DType, Fault, Tensor, nn};

use super::dense::biased;
use super::geometry::{input, invalid, picked};
use crate::Value;
use crate::draw::{Draw, Flavour};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// The kind of cell.
    gates: Gates { Plain, Gru, Lstm }
}

impl Gates {
    /// The blocks of rows in each weight.
    fn count(self) -> usize {
        [1, 3, 4][self as usize]
    }
}

pub(super) static OPS: &[Op] = &[Op::new(
    "recurrent_cell",
    &[
        option::<Gates>(),
        argument("hidden_size", |draw| draw.between(1, 3).into()),
        operand("x").drawn(|draw| {
            let shape = [1 + draw.below(2), 1 + draw.below(3)];
            moderate(draw, &shape)
        }),
        argument("state", |draw| {
            let shape = [draw.shape_of("x")[0], hidden(draw) + usize::from(draw.misstep())];
            let first = moderate(draw, &shape);
            if picked::<Gates>(draw) == Gates::Lstm { Value::Tuple(vec![first, moderate(draw, &shape)]) } else { first }
        }),
        operand("weight_ih").drawn(|draw| moderate(draw, &[rows(draw), draw.shape_of("x")[1]])),
        operand("weight_hh").drawn(|draw| moderate(draw, &[rows(draw), hidden(draw)])),
        operand("bias_ih").drawn(|draw| moderate(draw, &[rows(draw)])).or("None"),
        operand("bias_hh").drawn(|draw| moderate(draw, &[rows(draw)])).or("None"),
        argument("nonlinearity", |draw| draw.pick(&["relu", "tanh"]).into()).or("'tanh'"),
    ],
    step,
)
// A gate's complement is taken from 1.
.log_of_sum()
.constructed(&["rows"], |call| {
    rectifies(call)?;
    Ok(vec![call.int("hidden_size")?.saturating_mul(call.option::<Gates>().count() as i64).into()])
})];

fn hidden(draw: &Draw) -> usize {
    draw.earlier("hidden_size").int().unwrap_or(1) as usize
}

fn rows(draw: &Draw) -> usize {
    hidden(draw) * picked::<Gates>(draw).count()
}

/// Numbers within ±1, since larger ones would saturate every gate.
fn moderate(draw: &mut Draw, shape: &[usize]) -> Value {
    draw.flavoured(Flavour::Unit, draw.dtype(), shape).into()
}

fn rectifies(call: &Call) -> Result<bool> {
    match call.text("nonlinearity")? {
        name @ ("tanh" | "relu") => Ok(name == "relu"),
        other => invalid(format!("the nonlinearity is 'tanh' or 'relu', not {other:?}")),
    }
}

fn step(call: &mut Call) -> Result {
    let (x, gates) = (input(call)?, call.option::<Gates>());
    let states = if gates == Gates::Lstm { call.tensors("state")? } else { vec![call.tensor("state")?] };
    if states.len() != 1 + usize::from(gates == Gates::Lstm) || states.iter().any(|state| state.dtype() != x.dtype()) {
        return Err(Fault::Mixed.because("the state, which is a pair for an LSTM, has the dtype of the input").into());
    }
    let hidden = call.length("hidden_size")?;
    if x.rank() != 2 || states.iter().any(|state| state.shape() != [x.shape()[0], hidden]) {
        return Err(Fault::Shape
            .because(format!("the input is a matrix, and the state has {hidden} for each row"))
            .into());
    }
    let product = |factor: &Tensor, weight: &str, bias: &str| {
        let product = nn::dense(&factor.cast(DType::Float64), &call.tensor(weight)?.cast(DType::Float64))?;
        biased(product, call.value(bias).tensor())
    };
    let (new, old) = (product(x, "weight_ih", "bias_ih")?, product(states[0], "weight_hh", "bias_hh")?);
    let rounded = |next: Tensor| Value::from(next.cast(x.dtype()));
    Ok(match gates {
        Gates::Plain => rounded(nn::plain_step(&new, &old, rectifies(call)?)?),
        Gates::Gru => rounded(nn::gated_step(&new, &old, states[0])?),
        Gates::Lstm => Value::Tuple(nn::memory_step(&new, &old, states[1])?.map(rounded).into()),
    })
}
