//! The strided tensor: a window onto storage that views share.

use std::borrow::Cow;
use std::fmt;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use crate::buffer::{Buffer, Runs, with_data, with_element};
use crate::indexing::Origin;
use crate::memory::{Elements, Lender};
use crate::shape::{self, Shape, Strides};
use crate::tasks::filled;
use crate::{DType, Element, Fault, Result, Scalar, Wide, with_wide};

struct Storage {
    buffer: RwLock<Buffer>,
    version: AtomicU32,
}

/// An n-dimensional array. A clone is another handle on the same elements; [`copy`](Self::copy) is not.
pub struct Tensor {
    storage: Arc<Storage>,
    dtype: DType,
    pub(crate) shape: Shape,
    pub(crate) strides: Strides,
    pub(crate) offset: usize,
    pub(crate) origin: Option<Arc<Origin>>,
}

// A derived `clone` would copy the shape and the strides item by item, which is a tenth of a small call's time.
impl Clone for Tensor {
    #[inline]
    fn clone(&self) -> Tensor {
        Tensor {
            storage: self.storage.clone(),
            shape: shape::short(&self.shape),
            strides: shape::short(&self.strides),
            origin: self.origin.clone(),
            ..*self
        }
    }
}

impl Tensor {
    /// A tensor of `data` in row-major order.
    pub fn new<T: Element>(shape: &[usize], data: Vec<T>) -> Result<Tensor> {
        check_count(shape, data.len())?;
        Ok(Tensor::from_buffer(T::DTYPE, shape, T::into_buffer(data)))
    }

    /// The element type.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The length of each axis.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The number of axes.
    #[inline]
    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    /// The elements in row-major order, cast to `T`.
    pub fn to_vec<T: Element>(&self) -> Vec<T> {
        if self.dtype != T::DTYPE {
            return self.cast(T::DTYPE).to_vec();
        }
        self.with_runs(|runs| runs.gather(T::slice(&self.buffer()).unwrap_or_default()))
    }

    /// The same elements in storage of their own.
    pub fn copy(&self) -> Tensor {
        Tensor::from_buffer(self.dtype, &self.shape, self.with_runs(|runs| self.buffer().gather(runs)))
    }

    /// The elements converted to `dtype`, or this very tensor if that is its dtype.
    pub fn cast(&self, dtype: DType) -> Tensor {
        if dtype == self.dtype {
            return self.clone();
        }
        let doubled = (dtype == DType::Float64).then(|| crate::singles::map1(self, f64::from)).flatten();
        doubled.unwrap_or_else(|| with_wide!(self.dtype, W => crate::map1(self, dtype, |x: W| x)))
    }
}

/// What kernels and the resolver use. It may change in any release.
#[doc(hidden)]
impl Tensor {
    #[inline]
    pub(crate) fn from_buffer(dtype: DType, shape: &[usize], buffer: Buffer) -> Tensor {
        let storage = Arc::new(Storage { buffer: RwLock::new(buffer), version: AtomicU32::new(0) });
        Tensor { storage, dtype, shape: shape::short(shape), strides: shape::row_major(shape), offset: 0, origin: None }
    }

    /// A row-major tensor on the memory at `start`, which `lender` keeps alive.
    ///
    /// # Safety
    /// The memory must be aligned and writable, and always hold valid elements of `dtype` to fill `shape`. Nothing else
    /// may use it while a kernel runs.
    pub unsafe fn lent(dtype: DType, shape: &[usize], start: NonNull<u8>, lender: Lender) -> Tensor {
        let mut buffer = with_element!(dtype, T => T::into_buffer(Vec::new()));
        let len = shape.iter().product();
        // SAFETY: the caller's promise is the one that this needs.
        with_data!(&mut buffer, data => *data = unsafe { Elements::lent(start.cast(), len, lender) });
        Tensor::from_buffer(dtype, shape, buffer)
    }

    /// Writes every element of `out`, which is as long as the tensor, as [`to_vec`](Self::to_vec) would give them.
    pub fn write_into<T: Element>(&self, out: &mut [MaybeUninit<T>]) {
        if self.dtype != T::DTYPE {
            return self.cast(T::DTYPE).write_into(out);
        }
        self.with_runs(|runs| runs.gather_into(T::slice(&self.buffer()).unwrap_or_default(), out));
    }

    /// Where the first element is, for as long as a handle on the storage lives.
    pub fn address(&self) -> *mut u8 {
        let mut buffer = self.storage.buffer.write().unwrap_or_else(PoisonError::into_inner);
        with_data!(&mut *buffer, data => data.address(self.offset))
    }

    /// A tensor of `values` in row-major order, each cast to `dtype`.
    pub fn from_wide<W: Wide>(dtype: DType, shape: &[usize], values: &[W]) -> Result<Tensor> {
        check_count(shape, values.len())?;
        Ok(Tensor::from_buffer(dtype, shape, Buffer::from_wide(dtype, values)))
    }

    /// As [`from_wide`](Self::from_wide), for values of mixed kinds.
    pub fn from_scalars(dtype: DType, shape: &[usize], values: &[Scalar]) -> Result<Tensor> {
        with_wide!(dtype, W => {
            let values: Vec<W> = values.iter().map(|value| W::from_scalar(value.cast(dtype))).collect();
            Tensor::from_wide(dtype, shape, &values)
        })
    }

    /// A tensor of rank 0.
    pub fn scalar(dtype: DType, value: Scalar) -> Tensor {
        let buffer = with_element!(dtype, T => T::into_buffer(vec![T::narrow(value)]));
        Tensor::from_buffer(dtype, &[], buffer)
    }

    pub fn full(dtype: DType, shape: &[usize], value: Scalar) -> Result<Tensor> {
        Ok(Tensor::scalar(dtype, value).broadcast_to(shape)?.copy())
    }

    pub fn strides(&self) -> &[isize] {
        &self.strides
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// How many writes to the storage have been counted.
    pub fn version(&self) -> u32 {
        self.storage.version.load(Ordering::Relaxed)
    }

    /// Raises the [`version`](Self::version). Only in-place kernels do; a plain assignment does not.
    pub fn count_write(&self) {
        self.storage.version.fetch_add(1, Ordering::Relaxed);
    }

    #[inline]
    pub fn shares_storage(&self, other: &Tensor) -> bool {
        Arc::ptr_eq(&self.storage, &other.storage)
    }

    /// Whether no other tensor has its storage.
    #[inline]
    pub fn is_alone(&self) -> bool {
        Arc::strong_count(&self.storage) == 1
    }

    /// Whether the two show the same storage in the same way.
    #[inline]
    pub fn is_same_window(&self, other: &Tensor) -> bool {
        self.shares_storage(other)
            && self.offset == other.offset
            && self.shape.iter().eq(&other.shape)
            && self.strides.iter().eq(&other.strides)
    }

    #[inline]
    pub fn is_contiguous(&self) -> bool {
        let mut expected = 1;
        self.is_empty()
            || self.shape.iter().zip(&self.strides).rev().all(|(&len, &stride)| {
                let fits = len == 1 || stride == expected;
                expected *= len as isize;
                fits
            })
    }

    /// This tensor if it is row-major, else a copy that is.
    pub fn contiguous(&self) -> Tensor {
        self.dense().into_owned()
    }

    pub(crate) fn dense(&self) -> Cow<'_, Tensor> {
        if self.is_contiguous() { Cow::Borrowed(self) } else { Cow::Owned(self.copy()) }
    }

    /// Fills `out` with the elements of a row-major tensor from position `start` on.
    pub(crate) fn widen_into<W: Wide>(&self, start: usize, out: &mut [W]) {
        self.buffer().widen_into(self.offset + start, out);
    }

    /// The elements in row-major order, widened.
    pub fn to_wide<W: Wide>(&self) -> Vec<W> {
        let dense = self.dense();
        filled(self.len(), 1, &|start, part| dense.widen_into(start, part))
    }

    pub fn to_scalars(&self) -> Vec<Scalar> {
        with_wide!(self.dtype, W => self.to_wide::<W>().into_iter().map(Wide::scalar).collect())
    }

    /// The only element, if there is exactly one.
    pub fn item(&self) -> Option<Scalar> {
        (self.len() == 1).then(|| with_data!(&*self.buffer(), data => data[self.offset].widen()))
    }

    /// A new tensor of the elements at the row-major positions `flat`.
    pub fn take(&self, flat: &[usize], shape: &[usize]) -> Result<Tensor> {
        check_count(shape, flat.len())?;
        let positions = self.positions_of(flat)?;
        Ok(Tensor::from_buffer(self.dtype, shape, self.buffer().gather(Runs { starts: &positions, len: 1, step: 1 })))
    }

    /// Writes the elements of `source`, in row-major order, to the row-major positions `flat`. A later one wins.
    pub fn put(&self, flat: &[usize], source: &Tensor) -> Result<()> {
        check_count(source.shape(), flat.len())?;
        self.write(&self.positions_of(flat)?, source);
        Ok(())
    }

    /// Overwrites every element with `source`, broadcast and cast. Views of the same storage see the change.
    pub fn assign(&self, source: &Tensor) -> Result<()> {
        self.write(&self.positions(), &source.broadcast_to(&self.shape)?);
        Ok(())
    }

    fn write(&self, positions: &[usize], source: &Tensor) {
        // The copy also settles overlap between the source and the target.
        let source = source.cast(self.dtype).copy();
        self.storage.buffer.write().unwrap_or_else(PoisonError::into_inner).scatter(positions, &source.buffer());
    }

    #[inline]
    pub(crate) fn buffer(&self) -> RwLockReadGuard<'_, Buffer> {
        self.storage.buffer.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// What `read` makes of the innermost rows, or of the whole tensor if that is one run.
    fn with_runs<R>(&self, read: impl FnOnce(Runs) -> R) -> R {
        if self.is_contiguous() {
            return read(Runs { starts: &[self.offset], len: self.len(), step: 1 });
        }
        let last = self.rank() - 1;
        let starts = walk(self.offset, &self.shape[..last], &self.strides);
        read(Runs { starts: &starts, len: self.shape[last], step: self.strides[last] })
    }

    fn positions(&self) -> Vec<usize> {
        walk(self.offset, &self.shape, &self.strides)
    }

    fn positions_of(&self, flat: &[usize]) -> Result<Vec<usize>> {
        let len = self.len();
        if let Some(index) = flat.iter().find(|&&index| index >= len) {
            return Err(Fault::Index.because(format!("index {index} is out of range for {len} elements")));
        }
        if self.is_contiguous() {
            return Ok(flat.iter().map(|index| self.offset + index).collect());
        }
        let positions = self.positions();
        Ok(flat.iter().map(|&index| positions[index]).collect())
    }
}

/// The storage position of each element of a strided block, in row-major order.
fn walk(offset: usize, shape: &[usize], strides: &[isize]) -> Vec<usize> {
    let count = shape.iter().product();
    let mut positions = Vec::with_capacity(count);
    positions.extend((count > 0).then_some(offset));
    for (&len, &stride) in shape.iter().zip(strides).rev() {
        let inner = positions.len();
        for place in inner..inner * len {
            positions.push(positions[place - inner].wrapping_add_signed(stride));
        }
    }
    positions
}

fn check_count(shape: &[usize], len: usize) -> Result<()> {
    if shape::count(shape)? == len {
        return Ok(());
    }
    Err(Fault::Shape.because(format!("{len} elements do not fill shape {shape:?}")))
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_wide!(self.dtype, W => write!(f, "{}{:?} {:?}", self.dtype, self.shape(), self.to_wide::<W>()))
    }
}

/// Equal dtype, shape and bits, with every NaN alike.
impl PartialEq for Tensor {
    fn eq(&self, other: &Tensor) -> bool {
        let same = |a: f64, b: f64| a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan());
        (self.dtype, &self.shape) == (other.dtype, &other.shape)
            && self.to_scalars().into_iter().zip(other.to_scalars()).all(|pair| match pair {
                (Scalar::Int(a), Scalar::Int(b)) => a == b,
                (a, b) => same(a.real(), b.real()) && same(a.complex().im, b.complex().im),
            })
    }
}
