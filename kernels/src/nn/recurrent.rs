//! One step of a recurrent cell, from the products of its input and of its state with their weights.

use crate::{DType, Result, Tensor, map1, map2, map3, movement};

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

fn gates(joined: &Tensor, count: usize) -> Result<Vec<Tensor>> {
    movement::split(joined, 1, &vec![joined.shape().get(1).map_or(0, |len| len / count); count])
}

/// The next state of a cell without gates.
pub fn plain_step(of_input: &Tensor, of_state: &Tensor, rectifies: bool) -> Result<Tensor> {
    let activate = |sum: f64| {
        if !rectifies {
            sum.tanh()
        } else if sum < 0.0 {
            0.0
        } else {
            sum
        }
    };
    map2(of_input, of_state, DType::Float64, |a: f64, b| activate(a + b))
}

/// The next state of a gated recurrent unit. The products hold the reset gate, the update gate and the candidate.
pub fn gated_step(of_input: &Tensor, of_state: &Tensor, state: &Tensor) -> Result<Tensor> {
    let (new, old) = (gates(of_input, 3)?, gates(of_state, 3)?);
    let gate = |at: usize| map2(&new[at], &old[at], DType::Float64, |a: f64, b| sigmoid(a + b));
    let candidate = map3([&new[2], &gate(0)?, &old[2]], DType::Float64, |a: f64, reset, b| (a + reset * b).tanh())?;
    map3([&candidate, &gate(1)?, state], DType::Float64, |new: f64, update, old| new + update * (old - new))
}

/// The next state and memory of an LSTM. The products hold the input, forget, candidate and output gates.
pub fn memory_step(of_input: &Tensor, of_state: &Tensor, memory: &Tensor) -> Result<[Tensor; 2]> {
    let sums = gates(&map2(of_input, of_state, DType::Float64, |a: f64, b| a + b)?, 4)?;
    let added = map2(&sums[0], &sums[2], DType::Float64, |input: f64, candidate| sigmoid(input) * candidate.tanh())?;
    let memory =
        map3([&map1(&sums[1], DType::Float64, sigmoid), memory, &added], DType::Float64, |kept: f64, old, new| {
            kept * old + new
        })?;
    Ok([map2(&sums[3], &memory, DType::Float64, |output: f64, memory| sigmoid(output) * memory.tanh())?, memory])
}
