//! Folding values into the selected elements, one after another.

use super::{Selection, Subscript};
use crate::{Category, Complex, DType, Fault, Result, Scalar, Tensor, Wide, map1, with_wide};

/// How a value meets the element that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Add,
    Subtract,
    Multiply,
    /// Integers are truncated towards zero.
    Divide,
    /// The greater, and the element where either is NaN.
    Max,
    /// The greater, and the value where either is NaN.
    MaxOrValue,
    /// The lesser, and the element where either is NaN.
    Min,
}

impl Reduction {
    /// What no values at all reduce to. For the extremes of floats that is a finite number.
    fn start(self, dtype: DType) -> Scalar {
        let greatest = dtype.float_limits().map_or(0.0, |(_, _, greatest)| greatest);
        match (self, dtype.integer_range()) {
            (Reduction::Add | Reduction::Subtract, _) => Scalar::Int(0),
            (Reduction::Multiply | Reduction::Divide, _) => Scalar::Int(1),
            (Reduction::Min, Some((_, greatest))) => Scalar::Int(greatest),
            (Reduction::Min, None) => Scalar::Float(greatest),
            (_, Some((least, _))) => Scalar::Int(least),
            (_, None) => Scalar::Float(-greatest),
        }
    }

    fn extreme<W: PartialOrd>(self) -> fn(W, W) -> W {
        match self {
            Reduction::Min => |element, value| if value < element { value } else { element },
            Reduction::MaxOrValue => |element, value| if element > value { element } else { value },
            _ => |element, value| if value > element { value } else { element },
        }
    }
}

impl Selection {
    /// Folds `values` into the selected elements, once for each time that an element is selected.
    pub fn reduce(&self, values: &Tensor, reduction: Reduction) -> Result<()> {
        match (reduction, values.dtype().category()) {
            (Reduction::Add, _) => self.add(values),
            (Reduction::Multiply, _) => self.multiply(values),
            (Reduction::Subtract, _) => with_wide!(values.dtype(), W => self.fold(values, W::minus)),
            (Reduction::Divide, Category::Complex) => self.fold(values, |element: Complex, value| element / value),
            (Reduction::Divide, Category::Float) => self.fold(values, |element: f64, value| element / value),
            (Reduction::Divide, _) => self.divide_integers(values),
            (_, Category::Complex) => Err(Fault::Dtype.because("complex numbers have no order")),
            (_, Category::Float) => self.fold(values, reduction.extreme::<f64>()),
            _ => self.fold(values, reduction.extreme::<i128>()),
        }
    }

    fn divide_integers(&self, values: &Tensor) -> Result<()> {
        let least = values.dtype().integer_range().map_or(0, |(least, _)| least);
        let divisors = values.broadcast_to(self.shape())?.to_wide::<i128>();
        let has_no_quotient = |(element, divisor): (i128, i128)| divisor == 0 || (element, divisor) == (least, -1);
        if self.read()?.to_wide().into_iter().zip(divisors).any(has_no_quotient) {
            return Err(Fault::Undefined.because(format!("a quotient has no value in {}", values.dtype())));
        }
        self.fold(values, |element: i128, value| element / value)
    }
}

/// `count` slices, each the reduction of those slices of `x` whose id is its position. A negative id drops its slice.
pub fn segments(x: &Tensor, ids: &Tensor, count: usize, reduction: Reduction) -> Result<Tensor> {
    let Some(slice) = x.shape().strip_prefix(ids.shape()) else {
        return Err(Fault::Shape.because(format!("ids of shape {:?} do not lead shape {:?}", ids.shape(), x.shape())));
    };
    let result = Tensor::full(x.dtype(), &[&[count], slice].concat(), reduction.start(x.dtype()))?;
    let kept = [Subscript::Mask(map1(ids, DType::Bool, |id: i128| i128::from(id >= 0)))];
    let read = |tensor: &Tensor| Selection::subscript(tensor, &kept)?.read();
    Selection::slices(&result, 0, &read(ids)?, 0)?.reduce(&read(x)?, reduction)?;
    Ok(result)
}
