//! Draws sparse matrices.

use sporecheck_kernels::DType;

use super::{Draw, Flavour};
use crate::Value;
use crate::kind::Class;
use crate::value::{Layout, Sparse};

/// The layout that the parameter takes, if it takes sparse tensors and no dense ones.
pub(crate) fn wanted(draw: &Draw) -> Option<Layout> {
    Layout::ALL.into_iter().find(|&layout| draw.allows(Class::of_layout(layout)) && !draw.allows(Class::Tensor))
}

/// A matrix of the case's dtype with a few values at distinct places, in row-major order.
///
/// The values stay off the ends of their range: what a function does there is tested on the dense function.
pub(crate) fn matrix(draw: &mut Draw, layout: Layout) -> Sparse {
    let like = if let Value::Sparse(first) = draw.earlier("x") { Some(first.as_ref().clone()) } else { None };
    let shape = like.as_ref().map_or_else(|| vec![2 + draw.below(3), 2 + draw.below(3)], |first| first.shape.clone());
    let mut cells = draw.permutation(shape[0] * shape[1]);
    cells.truncate(2 + draw.below(5));
    cells.sort_unstable();
    let places: Vec<_> = cells.iter().map(|cell| [cell / shape[1], cell % shape[1]].map(|at| at as i64)).collect();
    let flavour = Some(draw.flavour()).filter(|flavour| !flavour.is_extreme()).unwrap_or(Flavour::Plain);
    let values = draw.flavoured(flavour, draw.dtype(), &[places.len()]);
    let index = like.map_or_else(|| draw.pick(&[DType::Int32, DType::Int64]), |first| first.indices.dtype());
    Sparse::at(layout, &places, values, &shape).expect("a few small numbers make a tensor").indexed_by(index)
}

/// A matrix in the layout that the parameter takes.
pub(crate) fn input(draw: &mut Draw) -> Value {
    let layout = wanted(draw).unwrap_or(Layout::Coo);
    matrix(draw, layout).into()
}
