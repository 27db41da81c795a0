//! Typed storage, and the only dispatch on dtype.

use std::mem::MaybeUninit;

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

use crate::memory::Elements;
use crate::tasks::{each, filled, in_parts, written};
use crate::{DType, Element, Wide};

/// The elements behind a tensor and its views.
pub enum Buffer {
    Bool(Elements<bool>),
    Int8(Elements<i8>),
    Int16(Elements<i16>),
    Int32(Elements<i32>),
    Int64(Elements<i64>),
    UInt8(Elements<u8>),
    UInt16(Elements<u16>),
    UInt32(Elements<u32>),
    UInt64(Elements<u64>),
    Float16(Elements<f16>),
    BFloat16(Elements<bf16>),
    Float32(Elements<f32>),
    Float64(Elements<f64>),
    Complex64(Elements<Complex32>),
    Complex128(Elements<Complex64>),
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

/// Evaluates `$body` with `$data` bound to the buffer's elements.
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

/// Computes the block that starts at a position. It has a scratch vector that lasts for its task.
type Producer<'a, W, O> = dyn Fn(usize, &mut [O], &mut Vec<W>) + Sync + 'a;

/// Where a tensor's elements lie in its storage: runs that begin at `starts`, each of `len` that lie `step` apart.
#[derive(Clone, Copy)]
pub(crate) struct Runs<'a> {
    pub starts: &'a [usize],
    pub len: usize,
    pub step: isize,
}

impl Runs<'_> {
    pub fn gather<T: Element>(self, data: &[T]) -> Vec<T> {
        // SAFETY: `gather_into` writes every element.
        unsafe { written(self.starts.len() * self.len, |out| self.gather_into(data, out)) }
    }

    /// Writes every element of `out`, which is as long as the runs together.
    pub fn gather_into<T: Element>(self, data: &[T], out: &mut [MaybeUninit<T>]) {
        let Runs { starts, len, step } = self;
        assert_eq!(out.len(), starts.len() * len);
        in_parts(out, 1, &|first, mut part| {
            let (mut starts, mut skipped) = (starts[first / len..].iter(), first % len);
            while let (Some(start), false) = (starts.next(), part.is_empty()) {
                let (run, later) = part.split_at_mut(part.len().min(len - skipped));
                let position = |place: usize| start.wrapping_add_signed((skipped + place) as isize * step);
                match step {
                    1 => _ = run.write_copy_of_slice(&data[position(0)..][..run.len()]),
                    _ => run.iter_mut().enumerate().for_each(|(place, slot)| _ = slot.write(data[position(place)])),
                }
                (part, skipped) = (later, 0);
            }
        });
    }
}

fn narrow<W: Wide, T: Element>(values: &[W], out: &mut [T]) {
    each(values, out, &|value: W| T::narrow(value.scalar()));
}

impl Buffer {
    pub(crate) fn from_wide<W: Wide>(dtype: DType, values: &[W]) -> Buffer {
        with_element!(dtype, T => T::into_buffer(filled(values.len(), 1, &|start, part| narrow(&values[start..], part))))
    }

    /// `len` elements, which `produce` computes `block` at a time.
    pub(crate) fn from_blocks<W, O: Wide>(dtype: DType, len: usize, block: usize, produce: &Producer<W, O>) -> Buffer {
        with_element!(dtype, T => T::into_buffer(filled(len, block, &|start, part| {
            let (mut wide, mut scratch) = (vec![O::ZERO; block.min(part.len())], Vec::new());
            for (index, out) in part.chunks_mut(block).enumerate() {
                produce(start + index * block, &mut wide[..out.len()], &mut scratch);
                narrow(&wide, out);
            }
        })))
    }

    /// Fills `out` with the elements from `start` on.
    pub(crate) fn widen_into<W: Wide>(&self, start: usize, out: &mut [W]) {
        fn widen<T: Element, W: Wide>(data: &[T], out: &mut [W]) {
            each(data, out, &|x: T| W::from_scalar(x.widen()));
        }
        with_data!(self, data => widen(&data[start..start + out.len()], out));
    }

    pub(crate) fn gather(&self, runs: Runs) -> Buffer {
        with_data!(self, data => Element::into_buffer(runs.gather(data)))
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
