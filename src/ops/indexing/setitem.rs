//! `x[index] = value`.

use sporecheck_kernels::indexing::{Range, Selection, Subscript, choose};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, cast, shape};

use super::indices;
use super::key::{Key, require_axis};
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Kind;
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};
use crate::{Exception, Value};

options! {
    /// Whether `x` keeps its storage, which views share: always, or only where ints and forward slices are assigned to.
    storage: Storage { Kept, KeptBySlices }
    /// The subscripts that go to a kernel which copies one block and takes few dtypes: a run of rows, or within a row.
    block_copies: BlockCopies { RowsAndRuns, Runs, None }
    /// The axis that each int of a list is checked against, where the list stands for a tuple.
    list_ints: ListInts { FirstAxis, OwnAxis }
    /// Whether a reversed slice may leave out its start.
    open_reversal: OpenReversal { Refused, Allowed }
    /// What writing in place to a view of no elements does.
    empty_view: EmptyView { Nothing, NoKernel }
}

pub(super) static OPS: &[Op] = &[Op::new(
    "setitem",
    &[
        operand("x").drawn(indices::indexable),
        argument("index", indices::subscript),
        argument("value", fitting_value),
        option::<Storage>(),
        option::<BlockCopies>(),
        option::<ListInts>(),
        option::<OpenReversal>(),
        option::<EmptyView>(),
    ],
    setitem,
)
.returning(Returns::Mutation)];

/// Returns what `x` is afterwards. The caller rebinds the object if that has new storage.
fn setitem(call: &mut Call) -> Result {
    let (x, index, value) = (call.tensor("x")?, call.value("index"), call.value("value"));
    let (storage, reversal): (Storage, OpenReversal) = (call.option(), call.option());
    let key = match (index, x.shape().first()) {
        (Value::List(_), Some(&len)) if call.option::<ListInts>() == ListInts::FirstAxis => {
            Key::parse(&against_first_axis(index, len)?, x)?
        }
        _ => Key::parse(index, x)?,
    };
    let is_whole = matches!(index, Value::Ellipsis | Value::None | Value::Bool(true));
    let writes_slices = storage == Storage::KeptBySlices
        && key.is_view
        && !is_whole
        && !(matches!(index, Value::Tuple(_)) && value.items().is_some());
    let mut values = assigned(value, x.dtype(), writes_slices)?;
    if !writes_slices && !COPIED_IN_BLOCKS.contains(&x.dtype()) && !is_whole && is_one_block(&key, x, call.option())? {
        return Err(Fault::Dtype.because(format!("a run of {} elements cannot be assigned", x.dtype())).into());
    }
    let target = if writes_slices || storage == Storage::Kept { x.clone() } else { x.copy() };
    match (index, key.entries.as_slice()) {
        _ if is_whole => target.assign(&if values.rank() > x.rank() { values.reshape(x.shape())? } else { values })?,
        (Value::Tensor(_), [Subscript::Mask(mask)]) if values.rank() == 0 => fill(&target, mask, &values)?,
        _ => {
            require_axis(index, x)?;
            if let Some(stray) = key.stray {
                let class = if stray < 0 { Exception::RuntimeError } else { Exception::ValueError };
                return Err(class.because(format!("index {stray} is out of range")));
            }
            let selection = selection(&target, &key.entries, reversal)?;
            if selection.shape().is_empty() && values.shape() == [1] && value.tensor().is_some() {
                values = values.reshape(&[])?;
            }
            if let (Value::Tensor(indices), Some(_)) = (index, value.items()) {
                values = listed_for(indices, &values, x)?;
            }
            if !selection.is_empty() {
                selection.write(&values)?;
            } else if writes_slices && call.option::<EmptyView>() == EmptyView::NoKernel && !is_skipped(index, &key, x)?
            {
                call.no_kernel("the CPU cannot copy into an empty view");
            }
        }
    }
    write_back(x, &target, reversal)?;
    Ok(match x.origin() {
        Some(origin) => target.read_from(&origin.parent, &origin.entries),
        None => target,
    }
    .into())
}

/// Upstream reads each int of a list against the first axis, even where the list stands for a tuple.
fn against_first_axis(item: &Value, len: usize) -> Result {
    Ok(match item {
        Value::Int(_) => (shape::index(item.int().unwrap_or_default(), len)? as i64).into(),
        Value::List(items) => {
            Value::List(items.iter().map(|item| against_first_axis(item, len)).collect::<Result<_>>()?)
        }
        other => other.clone(),
    })
}

/// The dtypes of the CopySlice kernel.
const COPIED_IN_BLOCKS: [DType; 7] =
    [DType::Bool, DType::Int16, DType::Int32, DType::Int64, DType::Float16, DType::Float32, DType::Float64];

/// Whether the subscript goes to that kernel.
fn is_one_block(key: &Key, x: &Tensor, copies: BlockCopies) -> Result<bool> {
    let entries = Subscript::without_ellipsis(&key.entries, x.rank())?;
    let named: Vec<_> = entries.iter().filter(|entry| !matches!(entry, Subscript::NewAxis)).collect();
    let is_within_row = matches!(entries[..], [Subscript::At(_), Subscript::Range(Range { step: 1, .. })]);
    let is_of_rows = matches!(named[..], [Subscript::Range(Range { step: 1, .. })]);
    let is_block = (is_within_row && copies != BlockCopies::None) || (is_of_rows && copies == BlockCopies::RowsAndRuns);
    Ok(is_block && !key.select(x).is_ok_and(|selection| selection.is_empty()))
}

fn assigned(value: &Value, dtype: DType, floats_are_float32: bool) -> Result<Tensor> {
    let own = match value {
        Value::Tensor(tensor) => tensor.clone(),
        Value::Float(number) if floats_are_float32 => Tensor::scalar(DType::Float32, Scalar::Float(*number)),
        Value::NumpyScalar(number) if number.dtype() == DType::Float64 => number.clone(),
        Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::List(_) | Value::Tuple(_) => {
            let (shape, elements, category) = value.flatten()?;
            let widest = [DType::Bool, DType::Int64, DType::Float64, DType::Complex128][category as usize];
            Tensor::from_scalars(widest, &shape, &elements)?
        }
        _ => {
            let fault =
                if matches!(value, Value::NumpyScalar(_) | Value::Complex(_)) { Fault::Mixed } else { Fault::Binding };
            return Err(fault.because(format!("a {} cannot be assigned", Kind::of(value).describe())).into());
        }
    };
    Ok(cast(&own, dtype)?)
}

/// A list of values for a lone index tensor, which upstream fits to that tensor even if it is a mask.
fn listed_for(indices: &Tensor, values: &Tensor, x: &Tensor) -> Result<Tensor> {
    if indices.to_vec::<i64>().iter().any(|&index| index < 0) {
        return Err(Exception::RuntimeError.because("with a list of values, an index tensor cannot be negative"));
    }
    Ok(values.broadcast_to(&[indices.shape(), x.shape().get(1..).unwrap_or_default()].concat())?)
}

/// Whether upstream sees that there is nothing to write. Of a tuple, it looks only at the last slice that narrows.
fn is_skipped(index: &Value, key: &Key, x: &Tensor) -> Result<bool> {
    let entries = Subscript::without_ellipsis(&key.entries, x.rank())?;
    let mut skipped = false;
    for (entry, &len) in entries.iter().filter(|entry| entry.axes() == 1).zip(x.shape()) {
        let Subscript::Range(range) = entry else { continue };
        let (_, count) = range.span(len)?;
        if count < len || range.step != 1 || matches!(index, Value::Slice(_)) {
            skipped = count == 0;
        }
    }
    Ok(skipped)
}

/// With one value to write, a lone mask lines up with the leading axes and broadcasts.
fn fill(target: &Tensor, mask: &Tensor, value: &Tensor) -> Result<()> {
    let mut shape = mask.shape().to_vec();
    shape.resize(target.rank().max(mask.rank()), 1);
    Ok(target.assign(&choose(&mask.reshape(&shape)?.broadcast_to(target.shape())?, value, target)?)?)
}

fn selection(target: &Tensor, entries: &[Subscript], reversal: OpenReversal) -> Result<Selection> {
    let runs_back_from_the_end =
        |entry: &Subscript| matches!(entry, Subscript::Range(Range { start: None, step: ..0, .. }));
    if reversal == OpenReversal::Refused && entries.iter().any(runs_back_from_the_end) {
        return Err(Fault::Value.because("assigning to a reversed slice needs its start").into());
    }
    Ok(Selection::subscript(target, entries)?)
}

/// Assigns `new` to the subscript that `x` was read from, and so on up the chain.
fn write_back(x: &Tensor, new: &Tensor, reversal: OpenReversal) -> Result<()> {
    let Some(origin) = x.origin() else { return Ok(()) };
    if !new.shares_storage(&origin.parent) {
        selection(&origin.parent, &origin.entries, reversal)?.write(new)?;
    }
    write_back(&origin.parent, &origin.parent, reversal)
}

/// A number, or a tensor or list that broadcasts to what the subscript selects.
fn fitting_value(draw: &mut Draw) -> Value {
    let selected = draw.earlier("x").tensor().and_then(|x| Key::parse(draw.earlier("index"), x).ok()?.select(x).ok());
    let Some(selected) = selected.filter(|selected| !selected.is_empty() && draw.chance(60)) else {
        return samplers::number(draw);
    };
    let shape = samplers::shape_within(draw, selected.shape());
    if shape.len() == 1 && draw.earlier("index").int().is_some() && draw.chance(30) {
        return Value::nested(&draw.flavoured(Flavour::Positive, DType::Int64, &shape));
    }
    let dtype = draw.other_dtype();
    if dtype == draw.dtype() { draw.tensor(dtype, &shape) } else { draw.flavoured(Flavour::Positive, dtype, &shape) }
        .into()
}
