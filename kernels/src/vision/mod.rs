//! What detectors do with boxes and images.

mod boxes;
mod colour;
mod regions;

pub use boxes::{Coding, Survivors, are_inside, overlaps, suppress};
pub use colour::{hsv_to_rgb, recolour, rgb_to_hsv};
pub use regions::{Alignment, Cropping, crop_and_resize, roi_align};

use crate::{Fault, Result, Tensor};

/// The rows of a matrix that has `N` columns.
fn rows<const N: usize>(x: &Tensor) -> Result<Vec<[f64; N]>> {
    if x.rank() != 2 || x.shape()[1] != N {
        return Err(Fault::Shape.because(format!("it takes rows of {N} numbers, not shape {:?}", x.shape())));
    }
    Ok(x.to_wide().as_chunks().0.to_vec())
}
