//! Window functions.

use std::f64::consts::TAU;

use crate::{DType, Result, Tensor, shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Window {
    Bartlett,
    Blackman,
    /// `alpha - beta·cos`. With halves it is Hann's.
    Hamming {
        alpha: f64,
        beta: f64,
    },
    Kaiser {
        beta: f64,
    },
}

impl Window {
    /// `len` samples. A periodic window is a symmetric one that is one longer, without its last.
    pub fn samples(self, len: usize, is_periodic: bool, dtype: DType) -> Result<Tensor> {
        let span = (shape::count(&[len])? + usize::from(is_periodic)) as f64 - 1.0;
        let sample = |place: usize| if len == 1 { 1.0 } else { self.at(place as f64 / span) };
        Tensor::from_wide(dtype, &[len], &(0..len).map(sample).collect::<Vec<f64>>())
    }

    /// Its height at a `share` of the way across.
    fn at(self, share: f64) -> f64 {
        match self {
            Window::Bartlett => 2.0 * share.min(1.0 - share),
            Window::Blackman => (0.42 + 0.08 * (2.0 * TAU * share).cos()) - 0.5 * (TAU * share).cos(),
            Window::Hamming { alpha, beta } => alpha - beta * (TAU * share).cos(),
            Window::Kaiser { beta } => {
                puruspe::In(0, beta * 2.0 * (share * (1.0 - share)).sqrt()) / puruspe::In(0, beta)
            }
        }
    }
}
