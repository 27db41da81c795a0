//! Tensors whose elements are drawn each by itself.

use super::{Generator, Law, Rank, could_be_uniform};
use crate::shape::{self, Shape};
use crate::{DType, Result, Tensor};

/// The roundings that a draw may have been through.
const ROUNDINGS: f64 = 4.0;

/// A law for each element of a tensor.
#[derive(Clone, Debug)]
pub struct Field {
    shape: Shape,
    /// Repeated over the elements, in row-major order.
    laws: Vec<Law>,
    independent: usize,
}

impl Field {
    /// Elements of one law.
    pub fn alike(shape: &[usize], law: Law) -> Result<Field> {
        Ok(Field { shape: shape.into(), laws: vec![law.checked()?], independent: shape::count(shape)? })
    }

    /// Elements whose law has two parameters, both of which broadcast to `shape`.
    pub fn varying(shape: &[usize], parameters: [&Tensor; 2], law: impl Fn(f64, f64) -> Law) -> Result<Field> {
        let independent = shape::count(shape)?;
        let spanned = parameters.iter().map(|parameter| parameter.rank()).max().unwrap_or(0);
        let period = &shape[shape.len().saturating_sub(spanned)..];
        let [first, second] = parameters.map(|parameter| parameter.broadcast_to(period));
        let pairs = first?.to_wide::<f64>().into_iter().zip(second?.to_wide());
        let laws = pairs.map(|(first, second)| law(first, second).checked()).collect::<Result<_>>()?;
        Ok(Field { shape: shape.into(), laws, independent })
    }

    /// The same where broadcasting made all elements from just `independent` draws.
    pub fn sharing(self, independent: usize) -> Field {
        Field { independent, ..self }
    }

    pub fn sample(&self, generator: &mut Generator, dtype: DType) -> Result<Tensor> {
        let laws = self.laws.iter().cycle().take(shape::count(&self.shape)?);
        Tensor::from_wide(dtype, &self.shape, &laws.map(|law| law.sample(generator)).collect::<Vec<f64>>())
    }

    /// Whether `drawn` could be a [`sample`](Self::sample), computed in float32 or better.
    pub fn admits(&self, drawn: &Tensor) -> bool {
        let (epsilon, least, greatest) = drawn.dtype().float_limits().unwrap_or((0.0, 0.0, f64::MAX));
        let epsilon = if drawn.dtype().is_inexact() { epsilon.max(f32::EPSILON.into()) } else { 0.0 };
        let rank = |(x, law): (f64, &Law)| match x {
            f64::INFINITY => law.rank(greatest, x),
            f64::NEG_INFINITY => law.rank(x, -greatest),
            _ => {
                let slack = ROUNDINGS * epsilon * (x.abs() + law.offset()) + least;
                law.rank(x - slack, x + slack)
            }
        };
        let ranks: Option<Vec<Rank>> = drawn.to_wide().into_iter().zip(self.laws.iter().cycle()).map(rank).collect();
        ranks.is_some_and(|ranks| could_be_uniform(&ranks, self.independent))
    }
}
