//! Which reference a call goes to, and at what precision. Both depend on the cell or function that the thread is in.

use std::cell::Cell;
use std::ops::Deref;

use pyo3::prelude::*;
use sporecheck::dropin::Undated;
use sporecheck::{DType, Error, Mode, Profile, Reference, Value};
use sporecheck_kernels::Category;

use crate::objects::Dtype;

thread_local! {
    static IS_COMPILED: Cell<bool> = const { Cell::new(false) };
    static PRECISION: Cell<Option<DType>> = const { Cell::new(None) };
}

/// The last names of what `to_float` leaves alone: it converts, reads or writes a tensor, or takes a view of it.
const UNCAST: &str = "__init__ tensor astype to type type_as cast float half double bfloat16 int long short byte bool \
                      asnumpy numpy item tolist dtype itemsize nbytes shape size ndim __repr__ __str__ __bool__ __int__ \
                      __float__ __index__ __len__ __getitem__ __setitem__ reshape view assign assignadd assignsub \
                      assign_add assign_sub";

/// A profile's reference. Inside compiled code, it is that of graph mode.
pub struct References {
    chosen: Reference,
    graph: Reference,
    /// For each of those two.
    undated: [Option<Undated>; 2],
}

impl References {
    pub fn new(profile: Profile) -> Result<References, Error> {
        let (chosen, graph) = (Reference::new(profile)?, Reference::new(profile.mode(Mode::Graph))?);
        Ok(References { undated: [Undated::of(&chosen)?, Undated::of(&graph)?], chosen, graph })
    }

    pub fn seed_both(&self, seed: u64) {
        self.chosen.seed(seed);
        self.graph.seed(!seed);
    }

    pub fn undated(&self) -> Option<&Undated> {
        self.undated[usize::from(IS_COMPILED.get())].as_ref()
    }
}

impl Deref for References {
    type Target = Reference;

    fn deref(&self) -> &Reference {
        if IS_COMPILED.get() { &self.graph } else { &self.chosen }
    }
}

/// The dtype that `to_float` has `api` cast its floating-point tensors to.
pub fn precision_of(api: &str) -> Option<DType> {
    PRECISION.get().filter(|_| {
        let name = api.rsplit('.').next().unwrap_or(api);
        let is_in_place = name.ends_with('_') && !name.ends_with("__");
        !is_in_place && !UNCAST.split(' ').any(|uncast| uncast.eq_ignore_ascii_case(name))
    })
}

/// Casts the floating-point tensors in `value`.
pub fn cast_floats(value: &mut Value, dtype: DType) {
    match value {
        Value::Tensor(tensor) if tensor.dtype().category() == Category::Float => *tensor = tensor.cast(dtype),
        Value::Tuple(items) | Value::List(items) => items.iter_mut().for_each(|item| cast_floats(item, dtype)),
        _ => {}
    }
}

/// A `with` block that is compiled, has a precision, or both. What it does not set stays as it is outside.
#[pyclass(module = "sporecheck._native")]
pub struct Region {
    is_compiled: bool,
    precision: Option<DType>,
    outside: (bool, Option<DType>),
}

#[pymethods]
impl Region {
    #[new]
    fn new(is_compiled: bool, precision: Option<PyRef<'_, Dtype>>) -> Region {
        Region { is_compiled, precision: precision.map(|dtype| dtype.0), outside: (false, None) }
    }

    fn __enter__(&mut self) {
        self.outside = (IS_COMPILED.get(), PRECISION.get());
        IS_COMPILED.set(self.is_compiled || self.outside.0);
        PRECISION.set(self.precision.or(self.outside.1));
    }

    fn __exit__(&self, _kind: &Bound<'_, PyAny>, _error: &Bound<'_, PyAny>, _traceback: &Bound<'_, PyAny>) {
        IS_COMPILED.set(self.outside.0);
        PRECISION.set(self.outside.1);
    }
}
