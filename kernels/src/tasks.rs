//! Splitting work among threads, and the loops that are compiled once more for wider registers.
//!
//! Neither changes a result: tasks depend on the length alone, and Rust never fuses or reorders float operations.

use std::mem::MaybeUninit;
use std::sync::OnceLock;

use multiversion::multiversion;
use rayon::prelude::*;

/// Elements that are widened at a time, so that they stay in the nearest cache.
pub(crate) const BLOCK: usize = 1024;
/// Elements per task. A tensor of one task stays on the calling thread.
pub(crate) const TASK: usize = 64 * BLOCK;

/// Runs `work`, whose parallel iterators need live threads. The child of a fork has none of its parent's, and would
/// wait for them forever, so there the work gets threads of its own.
pub(crate) fn threaded<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static OWNER: OnceLock<u32> = OnceLock::new();
    if *OWNER.get_or_init(std::process::id) == std::process::id() || rayon::current_thread_index().is_some() {
        return work();
    }
    rayon::ThreadPoolBuilder::new().build().expect("the system starts no threads").install(work)
}

/// Writes a part of a vector, given where the part starts.
type Filler<'a, T> = dyn Fn(usize, &mut [T]) + Sync + 'a;

/// A vector of `len` elements, written by `fill` in parts that are whole multiples of `unit`.
pub(crate) fn filled<T: Copy + Default + Send>(len: usize, unit: usize, fill: &Filler<T>) -> Vec<T> {
    let mut data = Vec::with_capacity(len);
    let (spare, step) = (&mut data.spare_capacity_mut()[..len], TASK.next_multiple_of(unit.max(1)));
    // Each task clears its own part. Clearing all first would take it through the caches twice, on one thread.
    let task = |(index, part): (usize, &mut [MaybeUninit<T>])| {
        part.fill(MaybeUninit::new(T::default()));
        // SAFETY: the line above wrote every element.
        fill(index * step, unsafe { part.assume_init_mut() });
    };
    if len <= step {
        spare.chunks_mut(step).enumerate().for_each(task);
    } else {
        threaded(|| spare.par_chunks_mut(step).enumerate().for_each(task));
    }
    // SAFETY: the parts cover the first `len` elements, and each task wrote all of its own.
    unsafe { data.set_len(len) };
    data
}

#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn each<A: Copy, B, F: Fn(A) -> B>(x: &[A], out: &mut [B], f: &F) {
    for (slot, &x) in out.iter_mut().zip(x) {
        *slot = (*f)(x);
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn each_pair<A: Copy, B, F: Fn(A, A) -> B>(x: &[A], y: &[A], out: &mut [B], f: &F) {
    for ((slot, &x), &y) in out.iter_mut().zip(x).zip(y) {
        *slot = f(x, y);
    }
}

/// Folds every eighth element into each of eight results, which do not wait for each other, and gives the rest too.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn fold_columns<A: Copy, B: Copy, F: Fn(B, A) -> B>(x: &[A], start: B, f: F) -> ([B; 8], &[A]) {
    let ((rows, rest), mut columns) = (x.as_chunks::<8>(), [start; 8]);
    for row in rows {
        for (column, &x) in columns.iter_mut().zip(row) {
            *column = f(*column, x);
        }
    }
    (columns, rest)
}

/// Whether some element passes `test`. It looks at all of them, which is quicker than stopping early.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn any<A: Copy, F: Fn(A) -> bool>(x: &[A], test: F) -> bool {
    let mut found = false;
    for &x in x {
        found |= test(x);
    }
    found
}
