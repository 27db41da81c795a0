//! Operations on several tensors.

use crate::buffer::with_element;
use crate::shape::{self, Shape};
use crate::tasks::filled;
use crate::{Element, Fault, Result, Tensor};

/// `parts` end to end along `axis`. They must agree in dtype and in every other axis.
pub fn concat(parts: &[Tensor], axis: i64) -> Result<Tensor> {
    let first = first_of(parts)?;
    let axis = shape::axis(axis, first.rank())?;
    let mut shape = Shape::from_slice(first.shape());
    for part in &parts[1..] {
        if part.rank() != first.rank() || (0..first.rank()).any(|i| i != axis && part.shape[i] != first.shape[i]) {
            let (a, b) = (first.shape(), part.shape());
            return Err(Fault::Shape.because(format!("shapes {a:?} and {b:?} differ in more than axis {axis}")));
        }
        shape[axis] += part.shape[axis];
    }
    let count = shape::count(&shape)?;
    let rows: usize = shape[..axis].iter().product();
    let parts: Vec<_> = parts.iter().filter(|part| !part.is_empty()).map(Tensor::dense).collect();
    with_element!(first.dtype(), T => Tensor::new(&shape, filled(count, 1, &|start, out: &mut [T]| {
        let (width, end, mut column) = (count / rows, start + out.len(), 0);
        for part in &parts {
            let (buffer, len) = (part.buffer(), part.len() / rows);
            let data = &T::slice(&buffer).unwrap_or_default()[part.offset..];
            for row in start / width..end.div_ceil(width) {
                // Where the part's row goes in the result, and how much of that is this task's.
                let place = row * width + column;
                let (from, to) = (place.max(start), end.min(place + len));
                if from < to {
                    out[from - start..to - start].copy_from_slice(&data[row * len + from - place..][..to - from]);
                }
            }
            column += len;
        }
    })))
}

/// `parts`, all of one shape, side by side along a new axis.
pub fn stack(parts: &[Tensor], axis: i64) -> Result<Tensor> {
    let position = shape::axis(axis, first_of(parts)?.rank() + 1)?;
    if let Some(pair) = parts.windows(2).find(|pair| pair[0].shape() != pair[1].shape()) {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", pair[0].shape(), pair[1].shape())));
    }
    concat(&parts.iter().map(|part| part.insert_axis(position)).collect::<Result<Vec<_>>>()?, axis)
}

/// Views over the grid whose axis `i` runs through the elements of `lines[i]`, one for each line.
pub fn meshgrid(lines: &[Tensor]) -> Result<Vec<Tensor>> {
    first_of(lines)?;
    let grid: Shape = lines.iter().map(Tensor::len).collect();
    let spread = lines.iter().enumerate().map(|(axis, line)| {
        let mut upright = Shape::from_elem(1, grid.len());
        upright[axis] = line.len();
        line.reshape(&upright)?.broadcast_to(&grid)
    });
    spread.collect()
}

/// The first of `parts`, once it is clear that there is one and that all have its dtype.
fn first_of(parts: &[Tensor]) -> Result<&Tensor> {
    let first = parts.first().ok_or_else(|| Fault::Empty.because("at least one tensor is needed"))?;
    match parts.iter().find(|part| part.dtype() != first.dtype()) {
        Some(other) => Err(Fault::Mixed.because(format!("dtypes {} and {} differ", first.dtype(), other.dtype()))),
        None => Ok(first),
    }
}
