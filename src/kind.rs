//! What binding and planning may know of an argument: its type, dtype and shape, never a tensor's elements.

use sporecheck_kernels::{Category, DType, DTypeSet, Tensor};

use crate::Value;
use crate::value::Layout;

/// The Python types that a binder tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    None,
    Bool,
    Int,
    Float,
    Complex,
    /// Only a signature says this; a binder's rules say which classes it takes.
    Number,
    Str,
    DType,
    Tensor,
    Tuple,
    List,
    Slice,
    Ellipsis,
    Array,
    NumpyBool,
    NumpyInt,
    /// Any NumPy float but `float64`, which is a subclass of Python's float and so matches more.
    NumpyFloat,
    NumpyFloat64,
    NumpyComplex,
    NumpyDType,
    PythonType,
    Object,
    Coo,
    Csr,
}

impl Class {
    pub const NAMES: [(&str, Class); 24] = [
        ("None", Class::None),
        ("bool", Class::Bool),
        ("int", Class::Int),
        ("float", Class::Float),
        ("complex", Class::Complex),
        ("number", Class::Number),
        ("str", Class::Str),
        ("dtype", Class::DType),
        ("tensor", Class::Tensor),
        ("tuple", Class::Tuple),
        ("list", Class::List),
        ("slice", Class::Slice),
        ("ellipsis", Class::Ellipsis),
        ("np.array", Class::Array),
        ("np.bool", Class::NumpyBool),
        ("np.int", Class::NumpyInt),
        ("np.float", Class::NumpyFloat),
        ("np.float64", Class::NumpyFloat64),
        ("np.complex", Class::NumpyComplex),
        ("np.dtype", Class::NumpyDType),
        ("type", Class::PythonType),
        ("object", Class::Object),
        ("coo", Class::Coo),
        ("csr", Class::Csr),
    ];

    pub fn of_layout(layout: Layout) -> Class {
        [Class::Coo, Class::Csr][layout as usize]
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Classes(u32);

impl Classes {
    pub const ALL: Classes = Classes((1 << Class::NAMES.len()) - 1);

    pub fn contains(self, class: Class) -> bool {
        self.covers(class.into())
    }

    pub fn covers(self, other: Classes) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn union(self, other: Classes) -> Classes {
        Classes(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Class> {
        Class::NAMES.into_iter().map(|(_, class)| class).filter(move |&class| self.contains(class))
    }
}

impl From<Class> for Classes {
    fn from(class: Class) -> Self {
        Classes(1 << class as u32)
    }
}

/// What a tuple or list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Items {
    pub len: Option<usize>,
    pub classes: Classes,
    /// The dtypes of the tensors and arrays in it, at any depth.
    pub dtypes: DTypeSet,
    /// The widest category of the numbers in it, at any depth.
    pub numbers: Option<Category>,
    /// Whether some tensor in it has no elements.
    pub has_empty: bool,
    /// Whether some item is not known.
    pub unknown: bool,
}

impl Items {
    pub fn of<'a>(kinds: impl IntoIterator<Item = Kind<'a>>) -> Items {
        kinds.into_iter().fold(Items { len: Some(0), ..Items::default() }, |items, kind| Items {
            len: items.len.map(|len| len + 1),
            classes: items.classes.union(kind.class.map(Classes::from).unwrap_or_default()),
            dtypes: match kind.class {
                Some(Class::Tensor | Class::Array) => items.dtypes.union(kind.dtype.into_iter().collect()),
                _ => items.dtypes.union(kind.items.dtypes),
            },
            numbers: items.numbers.max(kind.category()).max(kind.items.numbers),
            has_empty: items.has_empty || kind.has_empty(),
            unknown: items.unknown || kind.class.is_none() || kind.items.unknown,
        })
    }
}

/// An argument without its data. Whatever is `None` here is not known; the default knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Kind<'a> {
    pub class: Option<Class>,
    /// The dtype of a tensor, array or NumPy scalar, or the one that a dtype argument names.
    pub dtype: Option<DType>,
    pub shape: Option<&'a [usize]>,
    /// The value of a real Python or NumPy number.
    pub number: Option<f64>,
    pub text: Option<&'a str>,
    pub items: Items,
}

impl<'a> Kind<'a> {
    pub fn of_class(class: Class) -> Kind<'a> {
        Kind { class: Some(class), ..Kind::default() }
    }

    /// Whether it is a tensor with no elements, or holds one.
    pub fn has_empty(&self) -> bool {
        self.items.has_empty || self.shape.is_some_and(|shape| shape.contains(&0))
    }

    pub fn of(value: &'a Value) -> Kind<'a> {
        let number = |class| Kind { number: value.number().map(|number| number.real()), ..Kind::of_class(class) };
        let dtype = |class, dtype| Kind { dtype: Some(dtype), ..Kind::of_class(class) };
        let sequence =
            |class, items: &[Value]| Kind { items: Items::of(items.iter().map(Kind::of)), ..Kind::of_class(class) };
        match value {
            Value::None => Kind::of_class(Class::None),
            Value::Bool(_) => number(Class::Bool),
            Value::Int(_) => number(Class::Int),
            Value::Float(_) => number(Class::Float),
            Value::Complex(_) => Kind::of_class(Class::Complex),
            Value::Str(text) => Kind { text: Some(text), ..Kind::of_class(Class::Str) },
            Value::DType(named) => dtype(Class::DType, *named),
            Value::NumpyDType(named) => dtype(Class::NumpyDType, *named),
            Value::PythonType(named) => dtype(Class::PythonType, *named),
            Value::Tensor(tensor) => Kind::of_tensor(Class::Tensor, tensor),
            Value::Array(array) => Kind::of_tensor(Class::Array, array),
            Value::NumpyScalar(scalar) => {
                let class = match scalar.dtype().category() {
                    Category::Bool => Class::NumpyBool,
                    Category::Integer => Class::NumpyInt,
                    Category::Float if scalar.dtype() == DType::Float64 => Class::NumpyFloat64,
                    Category::Float => Class::NumpyFloat,
                    Category::Complex => Class::NumpyComplex,
                };
                Kind { dtype: Some(scalar.dtype()), ..number(class) }
            }
            Value::Tuple(items) => sequence(Class::Tuple, items),
            Value::List(items) => sequence(Class::List, items),
            Value::Slice(_) => Kind::of_class(Class::Slice),
            Value::Ellipsis => Kind::of_class(Class::Ellipsis),
            // To promotion and to refusals, a sparse tensor is its values.
            Value::Sparse(sparse) => Kind::of_tensor(Class::of_layout(sparse.layout()), &sparse.values),
            Value::Object(_) | Value::Instance(_) => Kind::of_class(Class::Object),
        }
    }

    /// The kind of `value` in one word, without its number, its text, or any length but whether one is 0. That is all
    /// that binding and promotion look at.
    #[inline]
    pub fn outline(value: &Value) -> u64 {
        let word = |kind: Kind| {
            let Items { classes, dtypes, numbers, .. } = kind.items;
            let fields = [
                (kind.class.map_or(0, |class| class as u64), 5),
                (kind.dtype.map_or(0, |dtype| dtype as u64), 4),
                (kind.shape.map_or(0, |shape| shape.len() as u64), 6),
                (kind.has_empty().into(), 1),
                (classes.0.into(), Class::NAMES.len()),
                (dtypes.bits().into(), 16),
                (numbers.map_or(0, |category| 1 + category as u64), 3),
            ];
            fields.into_iter().fold(0, |word, (field, bits)| word << bits | field)
        };
        match value {
            // Spelled out, so that the commonest case folds to a few instructions.
            Value::Tensor(tensor) => word(Kind::of_tensor(Class::Tensor, tensor)),
            other => word(Kind::of(other)),
        }
    }

    #[inline]
    fn of_tensor(class: Class, tensor: &'a Tensor) -> Kind<'a> {
        Kind { shape: Some(tensor.shape()), dtype: Some(tensor.dtype()), ..Kind::of_class(class) }
    }

    pub fn is(&self, class: Class) -> bool {
        self.class == Some(class)
    }

    /// The category of a Python or NumPy number.
    pub fn category(&self) -> Option<Category> {
        match self.class? {
            Class::Bool | Class::NumpyBool => Some(Category::Bool),
            Class::Int | Class::NumpyInt => Some(Category::Integer),
            Class::Float | Class::NumpyFloat | Class::NumpyFloat64 => Some(Category::Float),
            Class::Complex | Class::NumpyComplex => Some(Category::Complex),
            _ => None,
        }
    }

    /// The type as a signature would write it.
    pub fn describe(&self) -> String {
        let name = self.class.map_or("unknown", Class::name);
        let items: Vec<_> = self.items.classes.iter().map(Class::name).collect();
        if items.is_empty() { name.to_owned() } else { format!("{name}[{}]", items.join(" | ")) }
    }
}
