//! Typed storage, and the only dispatch on dtype.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

use crate::{DType, Element, Wide};

/// The elements behind a tensor and its views.
#[derive(Clone, Debug)]
pub enum Buffer {
    Bool(Vec<bool>),
    Int8(Vec<i8>),
    Int16(Vec<i16>),
    Int32(Vec<i32>),
    Int64(Vec<i64>),
    UInt8(Vec<u8>),
    UInt16(Vec<u16>),
    UInt32(Vec<u32>),
    UInt64(Vec<u64>),
    Float16(Vec<f16>),
    BFloat16(Vec<bf16>),
    Float32(Vec<f32>),
    Float64(Vec<f64>),
    Complex64(Vec<Complex32>),
    Complex128(Vec<Complex64>),
}

/// Evaluates `$body` with `$element` naming the [`Element`] type of `$dtype`.
macro_rules! with_element {
    ($dtype:expr, $element:ident => $body:expr) => {
        $crate::buffer::with_element!(@ $dtype, $element, $body, Bool: bool, Int8: i8, Int16: i16, Int32: i32,
            Int64: i64, UInt8: u8, UInt16: u16, UInt32: u32, UInt64: u64, Float16: half::f16, BFloat16: half::bf16,
            Float32: f32, Float64: f64, Complex64: num_complex::Complex32, Complex128: num_complex::Complex64)
    };
    (@ $dtype:expr, $element:ident, $body:expr, $($variant:ident: $type:ty),*) => {
        match $dtype {
            $($crate::DType::$variant => {
                type $element = $type;
                $body
            })*
        }
    };
}

/// Evaluates `$body` with `$data` bound to the buffer's vector.
macro_rules! with_data {
    ($buffer:expr, $data:ident => $body:expr) => {
        $crate::buffer::with_data!(@ $buffer, $data, $body, Bool Int8 Int16 Int32 Int64 UInt8 UInt16 UInt32 UInt64
            Float16 BFloat16 Float32 Float64 Complex64 Complex128)
    };
    (@ $buffer:expr, $data:ident, $body:expr, $($variant:ident)*) => {
        match $buffer {
            $($crate::buffer::Buffer::$variant($data) => $body,)*
        }
    };
}

pub(crate) use {with_data, with_element};

impl Buffer {
    pub(crate) fn from_wide<W: Wide>(dtype: DType, values: &[W]) -> Buffer {
        with_element!(dtype, T => T::into_buffer(values.iter().map(|value| T::narrow(value.scalar())).collect()))
    }

    /// Appends the `len` elements from `start` on to `out`.
    pub(crate) fn widen_into<W: Wide>(&self, start: usize, len: usize, out: &mut Vec<W>) {
        with_data!(self, data => out.extend(data[start..start + len].iter().map(|x| W::from_scalar(x.widen()))));
    }

    /// The elements of the runs that begin at `starts`, each of `len` elements that lie `step` apart.
    pub(crate) fn gather(&self, starts: &[usize], len: usize, step: isize) -> Buffer {
        fn gather<T: Element>(data: &[T], starts: &[usize], len: usize, step: isize) -> Buffer {
            let mut out = Vec::with_capacity(starts.len() * len);
            for &start in starts {
                match step {
                    1 => out.extend_from_slice(&data[start..start + len]),
                    _ => out.extend((0..len as isize).map(|i| data[start.wrapping_add_signed(i * step)])),
                }
            }
            T::into_buffer(out)
        }
        with_data!(self, data => gather(data, starts, len, step))
    }

    /// Writes `source`, which has this buffer's dtype, to `positions`.
    pub(crate) fn scatter(&mut self, positions: &[usize], source: &Buffer) {
        fn scatter<T: Element>(data: &mut [T], positions: &[usize], source: &Buffer) {
            for (&position, &value) in positions.iter().zip(T::slice(source).unwrap_or_default()) {
                data[position] = value;
            }
        }
        with_data!(self, data => scatter(data, positions, source));
    }
}
