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
pub(crate) type Filler<'a, T> = dyn Fn(usize, &mut [T]) + Sync + 'a;

/// Has `write` write all of `out`, in parts that are whole multiples of `unit`.
#[inline]
pub(crate) fn in_parts<T: Send>(out: &mut [T], unit: usize, write: &Filler<T>) {
    match out.len() {
        0 => {}
        1..=TASK => write(0, out),
        _ => {
            let step = TASK.next_multiple_of(unit.max(1));
            threaded(|| out.par_chunks_mut(step).enumerate().for_each(|(index, part)| write(index * step, part)));
        }
    }
}

/// A vector of `len` elements, of which `write` gets the memory.
///
/// # Safety
/// `write` must write every element.
#[inline]
pub(crate) unsafe fn written<T>(len: usize, write: impl FnOnce(&mut [MaybeUninit<T>])) -> Vec<T> {
    let mut data = Vec::with_capacity(len);
    write(&mut data.spare_capacity_mut()[..len]);
    // SAFETY: the caller's promise.
    unsafe { data.set_len(len) };
    data
}

/// A vector of `len` elements, written by `fill` in parts that are whole multiples of `unit`.
pub(crate) fn filled<T: Copy + Default + Send>(len: usize, unit: usize, fill: &Filler<T>) -> Vec<T> {
    // Each task clears its own part. Clearing all first would take it through the caches twice, on one thread.
    let task = |start, part: &mut [MaybeUninit<T>]| {
        part.fill(MaybeUninit::new(T::default()));
        // SAFETY: the line above wrote every element.
        fill(start, unsafe { part.assume_init_mut() });
    };
    // SAFETY: the parts cover the vector, and each task writes all of its own.
    unsafe { written(len, |out| in_parts(out, unit, &task)) }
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

/// The position of the first element that equals `wanted`, of which there must be one.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn find<A: Copy + PartialEq>(x: &[A], wanted: A) -> usize {
    const AT_ONCE: usize = 64;
    let mut passed = 0;
    for row in x.as_chunks::<AT_ONCE>().0 {
        let mut found = 0u32;
        for &x in row {
            found += u32::from(x == wanted);
        }
        if found > 0 {
            break;
        }
        passed += AT_ONCE;
    }
    x[passed..].iter().position(|&x| x == wanted).map_or(0, |place| passed + place)
}
