//! Tensors as little-endian bytes in row-major order.

use half::{bf16, f16};
use num_complex::Complex;

use crate::buffer::with_element;
use crate::{DType, Fault, Result, Tensor, shape};

trait LittleEndian: Sized {
    /// `bytes` is as long as one element.
    fn read(bytes: &[u8]) -> Self;
    fn write(self, bytes: &mut [u8]);
}

macro_rules! little_endian {
    ($($type:ty),*) => {
        $(impl LittleEndian for $type {
            fn read(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().unwrap_or_default())
            }

            fn write(self, bytes: &mut [u8]) {
                bytes.copy_from_slice(&self.to_le_bytes());
            }
        })*
    };
}

little_endian!(i8, i16, i32, i64, u8, u16, u32, u64, f16, bf16, f32, f64);

impl LittleEndian for bool {
    fn read(bytes: &[u8]) -> Self {
        bytes[0] != 0
    }

    fn write(self, bytes: &mut [u8]) {
        bytes[0] = self.into();
    }
}

impl<T: LittleEndian> LittleEndian for Complex<T> {
    fn read(bytes: &[u8]) -> Self {
        let (re, im) = bytes.split_at(bytes.len() / 2);
        Complex::new(T::read(re), T::read(im))
    }

    fn write(self, bytes: &mut [u8]) {
        let (re, im) = bytes.split_at_mut(bytes.len() / 2);
        self.re.write(re);
        self.im.write(im);
    }
}

#[doc(hidden)]
impl Tensor {
    pub fn from_bytes(dtype: DType, shape: &[usize], bytes: &[u8]) -> Result<Tensor> {
        if shape::count(shape)? * dtype.size() != bytes.len() {
            return Err(Fault::Shape.because(format!("{} bytes are no {dtype} of shape {shape:?}", bytes.len())));
        }
        with_element!(dtype, T => Tensor::new(shape, bytes.chunks_exact(dtype.size()).map(T::read).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let size = self.dtype().size();
        let mut bytes = vec![0; self.len() * size];
        with_element!(self.dtype(), T => {
            for (element, place) in self.to_vec::<T>().into_iter().zip(bytes.chunks_exact_mut(size)) {
                element.write(place);
            }
        });
        bytes
    }
}
