//! Conversion between dtypes, where C defines it.

use crate::{Category, DType, Fault, Result, Tensor};

/// As [`Tensor::cast`], but a float that has no value in an integer `dtype` makes the result undefined.
pub fn cast(tensor: &Tensor, dtype: DType) -> Result<Tensor> {
    if let (true, Category::Integer, Some((least, greatest))) =
        (tensor.dtype().is_inexact(), dtype.category(), dtype.integer_range())
    {
        // Narrow integers are converted through int32, so they wrap within its range.
        let (least, greatest) = if dtype.size() < 4 { (i32::MIN.into(), i32::MAX.into()) } else { (least, greatest) };
        let fits = |value: &f64| value.is_finite() && (least..=greatest).contains(&(*value as i128));
        if let Some(value) = tensor.to_wide::<f64>().into_iter().find(|value| !fits(value)) {
            return Err(Fault::Undefined.because(format!("{value:e} has no value in {dtype}")));
        }
    }
    Ok(tensor.cast(dtype))
}
