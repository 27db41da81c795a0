//! Subscripts, gathers, scatters and masks.

mod counting;
mod gathers;
mod getitem;
mod indices;
mod key;
mod masks;
mod scatters;
mod setitem;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[counting::OPS, gathers::OPS, getitem::OPS, masks::OPS, scatters::OPS, setitem::OPS];
