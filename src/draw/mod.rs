//! What a valid argument looks like. Each slot of an op names a sampler, which makes its choices with a [`Draw`].

mod elements;
pub(crate) mod random;
mod recipe;
pub(crate) mod samplers;
pub(crate) mod shapes;
pub(crate) mod sparse;

use sporecheck_kernels::{DType, Scalar, Tensor, shape};

pub(crate) use elements::Flavour;
pub(crate) use recipe::{Recipe, Style, Twist};

use self::elements::element;
use self::random::{hash, mix};
use crate::Value;
use crate::kind::Class;
use crate::spec::{Accuracy, Type};

/// The choices for one slot's argument, and the arguments of the slots before it.
///
/// When a call shrinks, every choice becomes its first: 0, `false`, the first option. So put the simplest first.
pub(crate) struct Draw<'a> {
    recipe: &'a Recipe,
    accuracy: Accuracy,
    values: Vec<(&'static str, Value)>,
    accepted: Type,
    key: u64,
    choices: u64,
    tensors: u64,
    simple: bool,
    missteps: bool,
}

impl<'a> Draw<'a> {
    pub fn new(recipe: &'a Recipe, accuracy: Accuracy) -> Self {
        let missteps = recipe.twist == Twist::Misstep;
        Draw {
            recipe,
            accuracy,
            values: Vec::new(),
            accepted: Type::ANY,
            key: 0,
            choices: 0,
            tensors: 0,
            simple: false,
            missteps,
        }
    }

    /// Starts on the argument of `slot`, whose parameter takes `accepted`.
    pub fn begin(&mut self, slot: &str, accepted: Type) {
        self.simple = self.recipe.simple_slots >> self.values.len().min(31) & 1 == 1;
        (self.accepted, self.key, self.choices, self.tensors) = (accepted, hash(self.recipe.seed, slot), 0, 0);
    }

    /// Notes what `slot` holds, for the samplers of later slots.
    pub fn settle(&mut self, slot: &'static str, value: Value) {
        self.values.push((slot, value));
    }

    /// A number below `limit`, or 0 if there is none.
    pub fn below(&mut self, limit: usize) -> usize {
        self.choices += 1;
        if self.simple { 0 } else { (mix(self.key ^ self.choices) % limit.max(1) as u64) as usize }
    }

    /// A number from `least` to `greatest`, both included.
    pub fn between(&mut self, least: i64, greatest: i64) -> i64 {
        least + self.below((greatest - least + 1).max(0) as usize) as i64
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) >= 100 - percent
    }

    /// One of `options`, of which there must be some.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    /// `0..len` in some order.
    pub fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..len).collect();
        (0..len).for_each(|position| order.swap(position, position + self.below(len - position)));
        order
    }

    /// `position` of `len`, now and then counted from the back.
    pub fn signed(&mut self, position: usize, len: usize) -> i64 {
        position as i64 - if self.chance(40) { len as i64 } else { 0 }
    }

    /// Whether this argument should be deliberately invalid. True at most once in a call.
    pub fn misstep(&mut self) -> bool {
        let now = self.missteps && self.chance(70);
        self.missteps &= !now;
        now
    }

    /// Whether the parameter takes arguments of `class`.
    pub fn allows(&self, class: Class) -> bool {
        self.accepted.classes.contains(class)
    }

    /// The case's dtype.
    pub fn dtype(&self) -> DType {
        self.recipe.dtype
    }

    /// The dtype for a further operand: the case's, or in some cases another.
    pub fn other_dtype(&mut self) -> DType {
        let usual = [DType::Float32, DType::Int32, DType::Float16, DType::Int64, DType::Float64, DType::Bool];
        let twist = self.recipe.twist;
        match twist {
            Twist::Beside(dtype) => dtype,
            Twist::MixedDtypes if self.chance(40) => self.pick(&DType::ALL),
            Twist::MixedDtypes => self.pick(&usual),
            _ => self.dtype(),
        }
    }

    /// Whether this case is about a second tensor, so that no number or list should stand in for it.
    pub fn wants_tensor(&self) -> bool {
        matches!(self.recipe.twist, Twist::Beside(_))
    }

    /// The dtype of the tensor of rank 0 that this case wants for a further operand, if it wants one.
    pub fn rank_zero(&self) -> Option<DType> {
        if let Twist::RankZero(dtype) = self.recipe.twist { Some(dtype) } else { None }
    }

    /// Whether this case wants a number for a further operand.
    pub fn wants_number(&self) -> bool {
        matches!(self.recipe.twist, Twist::Number | Twist::NumpyScalar)
    }

    /// Whether this case writes through the result, to learn if it is a view.
    pub fn observes_aliasing(&self) -> bool {
        self.recipe.twist == Twist::Aliasing
    }

    /// The case's shape.
    pub fn shape(&self) -> Vec<usize> {
        self.recipe.shape.clone()
    }

    pub fn flavour(&self) -> Flavour {
        self.recipe.flavour
    }

    /// A tensor with the case's flavour of values.
    pub fn tensor(&mut self, dtype: DType, shape: &[usize]) -> Tensor {
        self.flavoured(self.recipe.flavour, dtype, shape)
    }

    pub fn flavoured(&mut self, flavour: Flavour, dtype: DType, shape: &[usize]) -> Tensor {
        self.tensors += 1;
        let (key, recipe) = (mix(self.key ^ (self.tensors << 32)), self.recipe);
        let tame = matches!(self.accuracy, Accuracy::Sum(_));
        // Operands step through the special values at different rates, so that every pair of them can meet.
        let (start, rate) = (key as usize % 77, 1 + (key >> 32) as usize % 5);
        let at = |position: usize| match recipe.simple_elements >> (position % 32) & 1 {
            1 => Scalar::Int(1 + (position + self.values.len()) as i128 % 7),
            _ => element(flavour, dtype, mix(key ^ position as u64), start + rate * position, tame),
        };
        let len = shape::count(shape).unwrap_or(0);
        let elements: Vec<Scalar> = (recipe.offset..recipe.offset + len).map(at).collect();
        Tensor::from_scalars(dtype, shape, &elements).unwrap_or_else(|_| Tensor::scalar(dtype, Scalar::Int(0)))
    }

    /// A tensor whose every element `each` draws, such as indices.
    pub fn tensor_of(&mut self, dtype: DType, shape: &[usize], mut each: impl FnMut(&mut Self) -> Scalar) -> Tensor {
        let elements: Vec<Scalar> = (0..shape::count(shape).unwrap_or(0)).map(|_| each(self)).collect();
        Tensor::from_scalars(dtype, shape, &elements).unwrap_or_else(|_| Tensor::scalar(dtype, Scalar::Int(0)))
    }

    /// What an earlier slot holds: its argument, or else its default or option. `None` for any other slot.
    pub fn earlier(&self, slot: &str) -> &Value {
        self.values.iter().find(|(name, _)| *name == slot).map_or(&Value::None, |(_, value)| value)
    }

    /// The shape of the tensor in an earlier slot, or of the first of several.
    pub fn shape_of(&self, slot: &str) -> Vec<usize> {
        let value = self.earlier(slot);
        let first = value.items().and_then(<[Value]>::first).and_then(Value::tensor);
        first.map(|tensor| tensor.shape().to_vec()).or_else(|| Some(value.flatten().ok()?.0)).unwrap_or_default()
    }

    /// The shape of the tensor in the first slot.
    pub fn first_shape(&self) -> Vec<usize> {
        self.values.first().map_or_else(|| self.shape(), |(slot, _)| self.shape_of(slot))
    }

    /// The axis of the first slot's tensor that an earlier slot names, if it is a valid one.
    pub fn axis_in(&self, slot: &str) -> Option<usize> {
        shape::axis(self.earlier(slot).int()?, self.first_shape().len()).ok()
    }
}
