//! What the scanner knows about the value of an expression.

use std::sync::Arc;

use sporecheck_kernels::Category;

use super::route::Route;
use crate::{DType, Value};

/// Longer sequences keep only what their items have in common.
const MAX_ITEMS: usize = 8;
/// Bounds the size of a type, which `x = (x, x)` would otherwise double on every line.
const MAX_WEIGHT: usize = 128;

/// The dtype and rank of a tensor or an array, where they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub dtype: Option<DType>,
    pub rank: Option<usize>,
    /// Whether the dtype, known or not, is a floating-point one.
    pub floating: bool,
    pub is_parameter: bool,
}

impl Layout {
    pub const fn new(dtype: Option<DType>, rank: Option<usize>) -> Layout {
        Layout { dtype, rank, floating: false, is_parameter: false }
    }

    pub fn is_floating(&self) -> bool {
        self.dtype.map_or(self.floating, |dtype| dtype.category() == Category::Float)
    }

    fn join(&self, other: &Layout) -> Layout {
        let dtype = common(&self.dtype, &other.dtype);
        Layout {
            dtype,
            rank: common(&self.rank, &other.rank),
            floating: dtype.is_none() && self.is_floating() && other.is_floating(),
            is_parameter: self.is_parameter && other.is_parameter,
        }
    }
}

/// An instance of a class of MindSpore.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Object {
    pub route: Route,
    /// The arguments of its constructor.
    pub made_with: Option<Arc<Call>>,
    pub family: Family,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    /// A cell or an operator.
    Layer,
    Dataset,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sequence {
    pub is_list: bool,
    /// If false the length is not known, and the one item stands for all.
    pub exact: bool,
    pub items: Arc<[Type]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[allow(clippy::enum_variant_names, reason = "they are named as those of `Value`")]
pub(super) enum Type {
    #[default]
    Unknown,
    Tensor(Layout),
    /// Data that flows through a network, such as an input of `construct`. It may be a number or a tuple, but it is
    /// no array of another library, so it is a Tensor wherever it is used as one.
    Input {
        floating: bool,
    },
    Array(Layout),
    NumpyScalar(DType),
    NumpyDType(DType),
    /// An object of another library, as is all that comes out of it.
    Foreign,
    /// No tensor, though it may hold some: a dict or a set.
    Container,
    None,
    Ellipsis,
    Slice,
    Bool(Option<bool>),
    Int(Option<i64>),
    /// The bits of the value.
    Float(Option<u64>),
    Str(Option<Arc<str>>),
    DType(Option<DType>),
    Sequence(Sequence),
    /// Something of another library, by its qualified name.
    Imported(Arc<str>),
    /// A module, a class, a function or a method of MindSpore.
    Package(Route),
    Object(Object),
    /// One of several objects of a family.
    Any(Family),
    /// Something that tells which release is installed.
    Release,
    /// The rest index the modules, functions and classes of the project.
    Module(usize),
    Function(usize),
    Method(usize),
    Class(usize),
    Instance(usize),
    /// What `super()` gives in a class.
    Super(usize),
}

impl Sequence {
    /// What all the items have in common.
    pub fn item(&self) -> Type {
        self.items.iter().cloned().reduce(|all, item| all.join(&item)).unwrap_or_default()
    }

    pub fn get(&self, index: i64) -> Type {
        let position = if index < 0 { index.saturating_add(self.items.len() as i64) } else { index };
        let found = usize::try_from(position).ok().and_then(|position| self.items.get(position));
        found.filter(|_| self.exact).cloned().unwrap_or_else(|| self.item())
    }

    /// A sequence of unknown length that holds these items and `more`.
    pub fn extended(&self, more: &[Type]) -> Type {
        let item = self.items.iter().chain(more).cloned().reduce(|all, item| all.join(&item));
        Type::repeated(self.is_list, item.unwrap_or_default())
    }
}

impl Type {
    pub const TENSOR: Type = Type::Tensor(Layout::new(None, None));
    pub const INPUT: Type = Type::Input { floating: false };

    pub fn sequence(is_list: bool, items: Vec<Type>) -> Type {
        let sequence = Sequence { is_list, exact: true, items: items.into() };
        let is_small =
            sequence.items.len() <= MAX_ITEMS && sequence.items.iter().map(Type::weight).sum::<usize>() < MAX_WEIGHT;
        if is_small { Type::Sequence(sequence) } else { Type::repeated(is_list, sequence.item()) }
    }

    pub fn repeated(is_list: bool, item: Type) -> Type {
        let item = if item.weight() < MAX_WEIGHT { item } else { Type::Unknown };
        Type::Sequence(Sequence { is_list, exact: false, items: [item].into() })
    }

    fn weight(&self) -> usize {
        match self {
            Type::Sequence(sequence) => 1 + sequence.items.iter().map(Type::weight).sum::<usize>(),
            _ => 1,
        }
    }

    /// The type of a result of the reference. Its numbers come from made-up data, so they are dropped.
    pub fn of(value: &Value) -> Type {
        let layout = |tensor: &crate::Tensor| Layout::new(Some(tensor.dtype()), Some(tensor.rank()));
        match value {
            Value::None => Type::None,
            Value::Bool(_) => Type::Bool(None),
            Value::Int(_) => Type::Int(None),
            Value::Float(_) => Type::Float(None),
            Value::Str(_) => Type::Str(None),
            Value::DType(dtype) => Type::DType(Some(*dtype)),
            Value::Tensor(tensor) => Type::Tensor(layout(tensor)),
            Value::Array(array) => Type::Array(layout(array)),
            Value::NumpyScalar(_) => Type::Foreign,
            Value::Tuple(items) => Type::sequence(false, items.iter().map(Type::of).collect()),
            Value::List(_) => Type::repeated(true, Type::Unknown),
            _ => Type::Unknown,
        }
    }

    /// What is known of a value that is one or the other.
    pub fn join(&self, other: &Type) -> Type {
        use Type::*;
        match (self, other) {
            _ if self == other => self.clone(),
            (Tensor(a), Tensor(b)) => Tensor(a.join(b)),
            (Array(a), Array(b)) => Array(a.join(b)),
            (Bool(_), Bool(_)) | (Int(_), Int(_)) | (Float(_), Float(_)) | (Str(_), Str(_)) => self.without_value(),
            (DType(_), DType(_)) => DType(Option::None),
            (Object(a), Object(b)) if a.route == b.route => {
                Object(self::Object { made_with: Option::None, ..a.clone() })
            }
            (Object(_) | Any(_), Object(_) | Any(_)) if self.family() == other.family() => Any(self.family()),
            // Code for several releases imports whichever of these there is.
            (Package(a), Package(b)) if a.is_jit() && b.is_jit() => self.clone(),
            (Sequence(a), Sequence(b)) if a.is_list == b.is_list => {
                if a.exact && b.exact && a.items.len() == b.items.len() {
                    Type::sequence(a.is_list, a.items.iter().zip(b.items.iter()).map(|(a, b)| a.join(b)).collect())
                } else {
                    a.extended(&b.items)
                }
            }
            _ => self.absorb(other).or_else(|| other.absorb(self)).unwrap_or_default(),
        }
    }

    fn absorb(&self, other: &Type) -> Option<Type> {
        use Type::*;
        match (self, other) {
            // `None` and a number have no methods of a tensor, so code that calls one has the other side.
            (Tensor(_) | Input { .. } | Array(_) | Foreign | Imported(_), None) => Some(self.clone()),
            (Package(_) | Object(_) | Any(_) | Instance(_), None) => Some(self.clone()),
            (Tensor(_) | Input { .. }, Input { .. } | Float(_)) => {
                Some(Input { floating: self.is_floating() && other.is_floating() })
            }
            // An int that is added to, as in `loss = 0`, says nothing of the tensors.
            (Tensor(_) | Input { .. }, Int(_)) => Some(Input { floating: self.is_floating() }),
            (Array(_) | Foreign, Foreign | NumpyScalar(_) | Int(_) | Float(_)) => Some(Foreign),
            (Tensor(_) | Input { .. }, Sequence(sequence)) if sequence.item().may_be_tensor() => Some(Type::INPUT),
            (Package(_), Release) => Some(self.clone()),
            (Release, Unknown | None | Bool(_) | Int(_) | Str(_)) => Some(Release),
            _ => Option::None,
        }
    }

    /// The same Python type with any value.
    pub fn without_value(&self) -> Type {
        match self {
            Type::Bool(_) => Type::Bool(None),
            Type::Int(_) => Type::Int(None),
            Type::Float(_) => Type::Float(None),
            Type::Str(_) => Type::Str(None),
            Type::DType(_) => Type::DType(None),
            Type::Sequence(sequence) => Type::repeated(sequence.is_list, sequence.item().without_value()),
            other => other.clone(),
        }
    }

    pub fn is_tensor(&self) -> bool {
        matches!(self, Type::Tensor(_))
    }

    pub fn may_be_tensor(&self) -> bool {
        matches!(self, Type::Tensor(_) | Type::Input { .. })
    }

    pub fn is_floating(&self) -> bool {
        match self {
            Type::Tensor(layout) => layout.is_floating(),
            Type::Input { floating } => *floating,
            other => matches!(other, Type::Float(_)),
        }
    }

    /// A tensor with what is known of this, which is used as one.
    pub fn as_tensor(&self) -> Type {
        match self {
            Type::Tensor(_) => self.clone(),
            _ => Type::Tensor(Layout { floating: self.is_floating(), ..Layout::default() }),
        }
    }

    pub fn family(&self) -> Family {
        match self {
            Type::Object(Object { family, .. }) | Type::Any(family) => *family,
            _ => Family::Other,
        }
    }

    /// What a loop over it yields.
    pub fn element(&self) -> Type {
        match self {
            Type::Tensor(layout) => {
                let rank = layout.rank.and_then(|rank| rank.checked_sub(1));
                Type::Tensor(Layout { rank, is_parameter: false, ..*layout })
            }
            Type::Sequence(sequence) => sequence.item(),
            Type::Input { .. } | Type::Release => self.clone(),
            _ if self.family() == Family::Layer => Type::Any(Family::Layer),
            Type::Array(_) | Type::Foreign => Type::Foreign,
            Type::Str(_) => Type::Str(None),
            _ => Type::Unknown,
        }
    }
}

fn common<T: PartialEq + Clone>(a: &Option<T>, b: &Option<T>) -> Option<T> {
    if a == b { a.clone() } else { None }
}

/// A call of an API with what is known of its arguments. A method's receiver comes first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Call {
    pub api: Arc<str>,
    /// The positional arguments, then those passed by keyword.
    pub arguments: Vec<Type>,
    pub keywords: Vec<Arc<str>>,
}

impl Call {
    pub fn positional(api: impl Into<Arc<str>>, arguments: Vec<Type>) -> Call {
        Call { api: api.into(), arguments, keywords: Vec::new() }
    }

    /// Widens the arguments to take in those of another visit of the same call.
    pub fn join(&mut self, other: &Call) {
        // Instances that were made with other options pass other keywords.
        let shared = if self.keywords == other.keywords { usize::MAX } else { self.positional_count() };
        self.arguments.iter_mut().zip(&other.arguments).take(shared).for_each(|(known, now)| *known = known.join(now));
    }

    pub fn has_receiver(&self) -> bool {
        self.api.starts_with("Tensor.") && &*self.api != "Tensor.__init__"
    }

    pub fn positional_count(&self) -> usize {
        self.arguments.len() - self.keywords.len()
    }

    /// The keyword by which the argument at `index` is passed.
    pub fn keyword(&self, index: usize) -> Option<&str> {
        self.keywords.get(index.checked_sub(self.positional_count())?).map(AsRef::as_ref)
    }

    pub fn argument(&self, position: usize, keyword: &str) -> Option<&Type> {
        let by_keyword = (0..self.arguments.len()).find(|&index| self.keyword(index) == Some(keyword));
        self.arguments.get(by_keyword.or((position < self.positional_count()).then_some(position))?)
    }
}
