//! The same bytes under another dtype.

use half::{bf16, f16};

use crate::{Complex, DType, Fault, Result, Scalar, Tensor};

/// A copy of the little-endian bytes of `x`, read as `dtype`. The last axis makes up for a difference in size.
pub fn reinterpret(x: &Tensor, dtype: DType) -> Result<Tensor> {
    let (from, to, mut shape) = (x.dtype().size(), dtype.size(), x.shape.clone());
    if from != to {
        let is_whole = |elements: usize| (elements * from).is_multiple_of(to);
        let outer_rows_align =
            x.shape.last() == Some(&0) || x.strides.iter().rev().skip(1).all(|stride| is_whole(stride.unsigned_abs()));
        match shape.last_mut() {
            Some(len) if x.strides.last() == Some(&1) && is_whole(*len) && is_whole(x.offset) && outer_rows_align => {
                *len = *len * from / to;
            }
            _ => return Err(Fault::Shape.because(format!("the rows of {:?} are no whole runs of {dtype}", x.shape()))),
        }
    }
    crate::shape::count(&shape)?;
    let bytes =
        x.to_scalars().into_iter().flat_map(|value| to_bits(x.dtype(), value).to_le_bytes().into_iter().take(from));
    let bytes: Vec<u8> = bytes.collect();
    let read = |bytes: &[u8]| from_bits(dtype, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)));
    Tensor::from_scalars(dtype, &shape, &bytes.chunks(to).map(read).collect::<Vec<_>>())
}

fn to_bits(dtype: DType, value: Scalar) -> u128 {
    match dtype {
        DType::Float16 => f16::from_f64(value.real()).to_bits().into(),
        DType::BFloat16 => bf16::from_f64(value.real()).to_bits().into(),
        DType::Float32 => (value.real() as f32).to_bits().into(),
        DType::Float64 => value.real().to_bits().into(),
        DType::Complex64 | DType::Complex128 => {
            let part = |part| to_bits(dtype.real(), Scalar::Float(part));
            part(value.complex().re) | part(value.complex().im) << (4 * dtype.size())
        }
        _ => value.int() as u128,
    }
}

fn from_bits(dtype: DType, bits: u128) -> Scalar {
    match dtype {
        DType::Float16 => Scalar::Float(f16::from_bits(bits as u16).into()),
        DType::BFloat16 => Scalar::Float(bf16::from_bits(bits as u16).into()),
        DType::Float32 => Scalar::Float(f32::from_bits(bits as u32).into()),
        DType::Float64 => Scalar::Float(f64::from_bits(bits as u64)),
        DType::Complex64 | DType::Complex128 => {
            let part = |bits| from_bits(dtype.real(), bits).real();
            Scalar::Complex(Complex::new(part(bits), part(bits >> (4 * dtype.size()))))
        }
        _ => Scalar::Int(bits as i128),
    }
}
