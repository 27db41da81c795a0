//! Reading what stands between square brackets.

use sporecheck_kernels::indexing::{Range, Selection, Subscript};
use sporecheck_kernels::{Category, DType, Fault, Tensor, shape};

use crate::kind::Kind;
use crate::ops::Result;
use crate::{Exception, Value};

/// A subscript, checked against the tensor that it is applied to.
pub(super) struct Key {
    pub entries: Vec<Subscript>,
    /// A position that an index tensor names and its axis lacks. Only a kernel finds these, so they raise differently.
    pub stray: Option<i64>,
    /// Whether upstream makes a view of it. It copies for a negative step, and for a list of any entries.
    pub is_view: bool,
}

impl Key {
    pub fn parse(index: &Value, x: &Tensor) -> Result<Key> {
        let items = match index {
            Value::List(items) if items.iter().all(is_integer) => std::slice::from_ref(index),
            // Any other list means what the tuple of its items means.
            Value::List(items) | Value::Tuple(items) => items,
            Value::Float(_) | Value::Complex(_) | Value::Str(_) | Value::Array(_) | Value::NumpyScalar(_) => {
                return Err(Fault::Index.because(format!("a {} is no subscript", Kind::of(index).describe())).into());
            }
            _ => std::slice::from_ref(index),
        };
        let entries = items.iter().map(entry).collect::<Result<Vec<_>>>()?;
        let named: usize = entries.iter().map(Subscript::axes).sum();
        let (mut axis, mut stray) = (0, None);
        for (item, entry) in items.iter().zip(&entries) {
            match (item, entry, x.shape().get(axis)) {
                (_, Subscript::Ellipsis, _) => axis += x.rank().saturating_sub(named),
                (Value::Tensor(_), Subscript::Indices(indices), Some(&len)) => {
                    stray = stray.or(indices.to_vec().into_iter().find(|&index| shape::index(index, len).is_err()));
                }
                (Value::List(_) | Value::Tuple(_), Subscript::Mask(mask), Some(&len)) if mask.len() != len => {
                    return Err(Fault::Index.because(format!("{} bools do not fit length {len}", mask.len())).into());
                }
                _ => {}
            }
            axis += entry.axes();
        }
        let runs_forward = |entry: &Subscript| !matches!(entry, Subscript::Range(Range { step: ..0, .. }));
        let is_view =
            !matches!(index, Value::List(_)) && entries.iter().all(|entry| entry.is_basic() && runs_forward(entry));
        Ok(Key { entries, stray, is_view })
    }

    pub fn select(&self, x: &Tensor) -> Result<Selection> {
        Ok(Selection::subscript(x, &self.entries)?)
    }
}

/// The refusal of a lone subscript that needs an axis, on a tensor that has none.
pub(super) fn require_axis(index: &Value, x: &Tensor) -> Result<()> {
    let class = match index {
        Value::Int(_) => Exception::TypeError,
        Value::Slice(_) | Value::List(_) | Value::Tensor(_) => Exception::ValueError,
        _ => return Ok(()),
    };
    if x.rank() == 0 { Err(class.because("a tensor of rank 0 has no axis to index")) } else { Ok(()) }
}

fn is_integer(value: &Value) -> bool {
    matches!(value, Value::Int(_) | Value::Bool(_))
}

fn entry(item: &Value) -> Result<Subscript> {
    let refuse = |fault: Fault| fault.because(format!("a {} is no subscript", Kind::of(item).describe())).into();
    Ok(match item {
        Value::None => Subscript::NewAxis,
        Value::Ellipsis => Subscript::Ellipsis,
        Value::Int(_) => Subscript::At(item.int().unwrap_or_default()),
        Value::Slice(parts) => {
            let [start, stop, step] = parts.as_ref();
            Subscript::Range(Range { start: bound(start)?, stop: bound(stop)?, step: bound(step)?.unwrap_or(1) })
        }
        Value::Tensor(tensor) => match tensor.dtype() {
            DType::Bool => Subscript::Mask(tensor.clone()),
            DType::Int8 | DType::Int16 | DType::Int32 | DType::Int64 => Subscript::Indices(tensor.clone()),
            _ => return Err(refuse(Fault::Index)),
        },
        Value::Bool(_) | Value::List(_) | Value::Tuple(_) => match item.flatten()? {
            (shape, elements, Category::Bool) => Subscript::Mask(Tensor::from_scalars(DType::Bool, &shape, &elements)?),
            (shape, elements, category) if category == Category::Integer || elements.is_empty() => {
                Subscript::Indices(Tensor::from_scalars(DType::Int64, &shape, &elements)?)
            }
            _ => return Err(refuse(Fault::Binding)),
        },
        Value::NumpyScalar(_) | Value::Complex(_) => return Err(refuse(Fault::Mixed)),
        _ => return Err(refuse(Fault::Binding)),
    })
}

fn bound(part: &Value) -> Result<Option<i64>> {
    match part {
        Value::None => Ok(None),
        Value::Int(_) | Value::Bool(_) => Ok(part.int()),
        Value::Tensor(tensor) if tensor.rank() == 0 && !tensor.dtype().is_inexact() => Ok(part.int()),
        Value::Tensor(_) => Err(Fault::Binding.because("only an integer tensor of rank 0 can bound a slice").into()),
        _ => Err(Exception::RuntimeError.because(format!("a {} cannot bound a slice", Kind::of(part).describe()))),
    }
}
