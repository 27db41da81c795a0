//! Subscripts, gathers, scatters and masks.

mod counting;
mod gathers;
mod getitem;
mod indices;
mod key;
mod masks;
mod overlays;
mod positions;
mod scatters;
mod setitem;
mod updates;

pub(super) use indices::dtype as index_dtype;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    counting::OPS,
    gathers::OPS,
    getitem::OPS,
    masks::OPS,
    overlays::OPS,
    positions::OPS,
    scatters::OPS,
    setitem::OPS,
    updates::OPS,
];
