//! Memory for elements: a vector, or what another library has lent.

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

/// What keeps lent memory alive.
pub type Lender = Box<dyn Send + Sync>;

/// The elements of one storage. They never move, and their number never changes.
pub struct Elements<T>(Memory<T>);

enum Memory<T> {
    Owned(Vec<T>),
    Lent { elements: NonNull<[T]>, _lender: Lender },
}

// SAFETY: lent memory is reached only as a vector's is, through `&self` and `&mut self`.
unsafe impl<T: Send> Send for Elements<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Elements<T> {}

impl<T> Elements<T> {
    /// # Safety
    /// See [`Tensor::lent`](crate::Tensor::lent).
    pub(crate) unsafe fn lent(start: NonNull<T>, len: usize, lender: Lender) -> Elements<T> {
        Elements(Memory::Lent { elements: NonNull::slice_from_raw_parts(start, len), _lender: lender })
    }

    /// A pointer that stays valid for reads and writes when later references to the elements are made.
    pub(crate) fn address(&mut self, position: usize) -> *mut u8 {
        let start = match &mut self.0 {
            Memory::Owned(vector) => vector.as_mut_ptr(),
            Memory::Lent { elements, .. } => elements.as_ptr().cast(),
        };
        start.wrapping_add(position).cast()
    }
}

impl<T> From<Vec<T>> for Elements<T> {
    fn from(vector: Vec<T>) -> Elements<T> {
        Elements(Memory::Owned(vector))
    }
}

impl<T> Deref for Elements<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Memory::Owned(vector) => vector,
            // SAFETY: the caller of `lent` vouches for the memory while the lender lives.
            Memory::Lent { elements, .. } => unsafe { elements.as_ref() },
        }
    }
}

impl<T> DerefMut for Elements<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.0 {
            Memory::Owned(vector) => vector,
            // SAFETY: as in `deref`.
            Memory::Lent { elements, .. } => unsafe { elements.as_mut() },
        }
    }
}
