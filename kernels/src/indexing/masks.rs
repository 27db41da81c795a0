//! Choosing and finding elements by a condition.

use crate::{Result, Tensor, Wide, map3, shape, with_wide};

/// `yes` where `condition` holds and `no` elsewhere, all three broadcast.
pub fn choose(condition: &Tensor, yes: &Tensor, no: &Tensor) -> Result<Tensor> {
    with_wide!(yes.dtype(), W => {
        map3([condition, yes, no], yes.dtype(), |holds: W, yes, no| if holds == W::ZERO { no } else { yes })
    })
}

/// The int64 coordinates of the elements that are not zero, one row for each, in row-major order.
pub fn nonzero(x: &Tensor) -> Result<Tensor> {
    let found = x.to_vec::<bool>();
    let shape = [found.iter().filter(|&&found| found).count(), x.rank()];
    let mut rows = Vec::with_capacity(shape::count(&shape)?);
    let mut coordinates = vec![0i64; x.rank()];
    for found in found {
        if found {
            rows.extend_from_slice(&coordinates);
        }
        for (coordinate, &len) in coordinates.iter_mut().zip(x.shape()).rev() {
            *coordinate += 1;
            if *coordinate < len as i64 {
                break;
            }
            *coordinate = 0;
        }
    }
    Tensor::new(&shape, rows)
}
