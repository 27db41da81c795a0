//! Stored element types, the three wide types that kernels compute in, and the casts between them.

use half::{bf16, f16};
use num_complex::Complex32;

use crate::DType;
use crate::buffer::Buffer;

/// A complex number in double precision.
pub type Complex = num_complex::Complex64;

/// One element, widened without loss. A bool is the integer 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    /// A bool or an integer.
    Int(i128),
    /// A float.
    Float(f64),
    /// A complex number.
    Complex(Complex),
}

impl Scalar {
    /// The value as a complex number.
    #[inline]
    pub fn complex(self) -> Complex {
        match self {
            Scalar::Int(value) => Complex::new(value as f64, 0.0),
            Scalar::Float(value) => Complex::new(value, 0.0),
            Scalar::Complex(value) => value,
        }
    }

    /// The real part.
    #[inline]
    pub fn real(self) -> f64 {
        self.complex().re
    }

    /// The real part, truncated towards zero.
    #[inline]
    pub fn int(self) -> i128 {
        match self {
            Scalar::Int(value) => value,
            other => other.real() as i128,
        }
    }

    /// The value that `dtype` stores for this one.
    pub fn cast(self, dtype: DType) -> Scalar {
        crate::buffer::with_element!(dtype, T => T::narrow(self).widen())
    }
}

/// A Rust type that a tensor stores.
pub trait Element: Copy + Default + Send + Sync + 'static {
    /// The dtype of a tensor of these.
    const DTYPE: DType;
    #[doc(hidden)]
    fn widen(self) -> Scalar;
    /// Converts as C does: integers wrap, floats truncate or round to nearest, imaginary parts are dropped.
    #[doc(hidden)]
    fn narrow(value: Scalar) -> Self;
    #[doc(hidden)]
    fn into_buffer(data: Vec<Self>) -> Buffer;
    #[doc(hidden)]
    fn slice(buffer: &Buffer) -> Option<&[Self]>;
}

macro_rules! element {
    ($type:ty, $dtype:ident, $widen:expr, $narrow:expr) => {
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;
            #[inline]
            fn widen(self) -> Scalar {
                $widen(self)
            }
            #[inline]
            fn narrow(value: Scalar) -> Self {
                $narrow(value)
            }
            fn into_buffer(data: Vec<Self>) -> Buffer {
                Buffer::$dtype(data.into())
            }
            fn slice(buffer: &Buffer) -> Option<&[Self]> {
                if let Buffer::$dtype(data) = buffer { Some(data) } else { None }
            }
        }
    };
}

macro_rules! integers {
    ($($type:ty: $dtype:ident),*) => {
        $(element!($type, $dtype, |x: $type| Scalar::Int(x.into()), |x: Scalar| x.int() as $type);)*
    };
}

integers!(i8: Int8, i16: Int16, i32: Int32, i64: Int64, u8: UInt8, u16: UInt16, u32: UInt32, u64: UInt64);
element!(bool, Bool, |x: bool| Scalar::Int(x.into()), |x: Scalar| match x {
    Scalar::Int(value) => value != 0,
    other => other.complex() != Complex::ZERO,
});
element!(f16, Float16, |x: f16| Scalar::Float(x.into()), |x: Scalar| f16::from_f32(f32::narrow(x)));
element!(bf16, BFloat16, |x: bf16| Scalar::Float(x.into()), |x: Scalar| bf16::from_f32(f32::narrow(x)));
element!(f32, Float32, |x: f32| Scalar::Float(x.into()), |x: Scalar| match x {
    // Going through f64 would round a large integer twice.
    Scalar::Int(value) => value as f32,
    other => other.real() as f32,
});
element!(f64, Float64, Scalar::Float, Scalar::real);
element!(Complex32, Complex64, |x: Complex32| Scalar::Complex(Complex::new(x.re.into(), x.im.into())), |x: Scalar| {
    Complex32::new(f32::narrow(x), x.complex().im as f32)
});
element!(Complex, Complex128, Scalar::Complex, Scalar::complex);

/// A type that kernels compute in: `i128` for bool and the integers, `f64`, or [`Complex`].
///
/// The arithmetic wraps for integers, as it does in the dtypes that `i128` stands for.
pub trait Wide: Copy + Default + PartialEq + Send + Sync + 'static {
    const ZERO: Self;
    const ONE: Self;
    fn from_scalar(value: Scalar) -> Self;
    fn scalar(self) -> Scalar;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! wide {
    ($type:ty, $variant:ident, $from:ident, $zero:expr, $one:expr, $plus:path, $minus:path, $times:path) => {
        impl Wide for $type {
            const ZERO: Self = $zero;
            const ONE: Self = $one;
            #[inline]
            fn from_scalar(value: Scalar) -> Self {
                value.$from()
            }
            #[inline]
            fn scalar(self) -> Scalar {
                Scalar::$variant(self)
            }
            #[inline]
            fn plus(self, other: Self) -> Self {
                $plus(self, other)
            }
            #[inline]
            fn minus(self, other: Self) -> Self {
                $minus(self, other)
            }
            #[inline]
            fn times(self, other: Self) -> Self {
                $times(self, other)
            }
        }
    };
}

use std::ops::{Add, Mul, Sub};
wide!(i128, Int, int, 0, 1, i128::wrapping_add, i128::wrapping_sub, i128::wrapping_mul);
wide!(f64, Float, real, 0.0, 1.0, Add::add, Sub::sub, Mul::mul);
wide!(Complex, Complex, complex, Complex::new(0.0, 0.0), Complex::new(1.0, 0.0), Add::add, Sub::sub, Mul::mul);

/// Evaluates `$body` with `$wide` naming the [`Wide`] type that holds `$dtype`.
#[macro_export]
macro_rules! with_wide {
    ($dtype:expr, $wide:ident => $body:expr) => {
        match $dtype.category() {
            $crate::Category::Bool | $crate::Category::Integer => {
                type $wide = i128;
                $body
            }
            $crate::Category::Float => {
                type $wide = f64;
                $body
            }
            $crate::Category::Complex => {
                type $wide = $crate::Complex;
                $body
            }
        }
    };
}
