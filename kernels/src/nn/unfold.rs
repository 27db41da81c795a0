//! Sliding blocks of an image, laid out as columns, and the way back.

use super::window::{Sweep, Window, planes};
use crate::{Fault, Result, Tensor, Wide, shape, with_wide};

fn sweep(windows: [Window; 2], lens: &[usize]) -> Result<Sweep> {
    let places = [windows[0].places(lens[0])?, windows[1].places(lens[1])?];
    shape::count(&[windows[0].size, windows[1].size, places[0], places[1]])?;
    Sweep::new(&windows, lens, &places)
}

/// The blocks of `(batch, channels, height, width)` images, as `(batch, channels * block size, blocks)`.
pub fn unfold(x: &Tensor, windows: [Window; 2]) -> Result<Tensor> {
    let (batch, channels, lens) = planes(x, 2)?;
    let sweep = sweep(windows, lens)?;
    let (taps, places) = (sweep.taps(), sweep.rows() * sweep.row_len());
    let count = shape::count(&[batch, channels, taps, places])?;
    with_wide!(x.dtype(), W => {
        let (pixels, mut blocks) = (x.to_wide::<W>(), vec![<W as Wide>::ZERO; count]);
        for (row, out) in blocks.chunks_mut(places).enumerate() {
            sweep.gather(row % taps, 0..sweep.rows(), &pixels[row / taps * sweep.plane_len()..], out, |slot, x| *slot = x);
        }
        Tensor::from_wide(x.dtype(), &[batch, channels * taps, places], &blocks)
    })
}

/// The images of `lens` in which `(batch, channels, block size, blocks)` add up where they overlap.
pub fn fold(blocks: &Tensor, lens: [usize; 2], windows: [Window; 2]) -> Result<Tensor> {
    let (batch, channels, given) = planes(blocks, 2)?;
    let shape = [batch, channels, lens[0], lens[1]];
    let (count, sweep) = (shape::count(&shape)?, sweep(windows, &lens)?);
    let (taps, places) = (sweep.taps(), sweep.rows() * sweep.row_len());
    if given != [taps, places] {
        return Err(Fault::Shape.because(format!("an image of {lens:?} has {places} blocks of {taps}, not {given:?}")));
    }
    with_wide!(blocks.dtype(), W => {
        let mut pixels = vec![<W as Wide>::ZERO; count];
        for (row, from) in blocks.to_wide::<W>().chunks(places).enumerate() {
            let plane = &mut pixels[row / taps * sweep.plane_len()..];
            sweep.scatter(row % taps, 0..sweep.rows(), from, plane, |sum, x| *sum = sum.plus(x));
        }
        Tensor::from_wide(blocks.dtype(), &shape, &pixels)
    })
}
