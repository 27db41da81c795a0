//! The concrete calls that stand for a call with unknowns.
//!
//! Each unknown is a variable with a few choices: the dtype, rank and extent of the first tensor, and a value for each
//! other argument. A [`Point`] picks one choice for each.

use std::collections::BTreeSet;

use sporecheck_kernels::{Category, Scalar};

use crate::kind::{Class, Classes};
use crate::reference::Api;
use crate::scan::types::{Call, Layout, Type};
use crate::spec::{self, Param, Passing, Signature};
use crate::{DType, Tensor, Value};

pub(super) const DTYPE: usize = 0;
pub(super) const RANK: usize = 1;
/// Every axis 2 long; or all elements on the last axis, as many as the call's ints ask for; or every axis 1 long.
pub(super) const EXTENT: usize = 2;
pub(super) const FIRST_ARGUMENT: usize = 3;

pub(super) const MAX_RANK: usize = 5;
const RANKS: [usize; MAX_RANK + 1] = [2, 3, 4, 1, 5, 0];
const COMMON_DTYPES: [DType; 3] = [DType::Float32, DType::Int32, DType::Bool];

pub(super) type Point = Vec<usize>;

pub(super) fn is_argument(variable: usize) -> bool {
    variable >= FIRST_ARGUMENT
}

#[derive(Clone, PartialEq)]
enum Sample {
    Value(Value),
    /// What is not given follows the first tensor.
    Tensor(Layout),
    Array(Layout),
    /// The first tensor's shape.
    Shape,
    /// The first tensor's axes, last first.
    Axes,
    Sequence(bool, Vec<Sample>),
    Variable(usize),
}

struct Variable {
    argument: usize,
    stands_for: Type,
    choices: Vec<Sample>,
}

/// What the parameters that an argument may fill have between them.
struct Expected {
    classes: Classes,
    items: Classes,
    defaults: Vec<Value>,
}

impl Expected {
    fn by(params: &[&Param]) -> Expected {
        let declared = |part: fn(&spec::Type) -> Classes| {
            params.iter().map(|param| part(&param.declared)).fold(Classes::default(), Classes::union)
        };
        let defaults = params.iter().filter_map(|param| param.default.clone()).collect();
        Expected {
            classes: declared(|it| it.classes),
            items: declared(|it| it.tuple_items.union(it.list_items)),
            defaults,
        }
    }

    /// For the items of a sequence, which are taken to be ints or tensors.
    fn inside(&self) -> Expected {
        let plausible = [Class::Int, Class::Tensor].into_iter().filter(|&class| self.items.contains(class));
        let classes = plausible.map(Classes::from).fold(Classes::default(), Classes::union);
        Expected { classes, items: self.items, defaults: Vec::new() }
    }
}

pub(super) struct Space {
    dtypes: Vec<DType>,
    ranks: Vec<usize>,
    long_axis: usize,
    variables: Vec<Variable>,
    arguments: Vec<Sample>,
    has_first: bool,
    /// Whether the result's rank may depend on more than the variables show.
    pub hides_rank: bool,
}

/// The parameter that the argument at `index` would fill.
pub(super) fn parameter_of<'s>(signature: &'s Signature, call: &Call, index: usize) -> Option<&'s Param> {
    if let Some(keyword) = call.keyword(index) {
        return signature.params.iter().find(|param| param.name == keyword);
    }
    let positional = signature.params.iter().enumerate().filter(|(_, param)| param.passing != Passing::KeywordOnly);
    positional
        .into_iter()
        .find(|(place, param)| *place == index || param.passing == Passing::Variadic)
        .map(|(_, param)| param)
}

const fn layout(dtype: Option<DType>, rank: Option<usize>) -> Layout {
    Layout::new(dtype, rank)
}

const LIKE_FIRST: Sample = Sample::Tensor(layout(None, None));

/// What a further tensor may be: an operand like the first, indices, a mask, or an operand to promote or broadcast.
const OTHER_TENSORS: [Layout; 8] = [
    layout(None, None),
    layout(Some(DType::Int32), None),
    layout(Some(DType::Bool), None),
    layout(Some(DType::Int32), Some(1)),
    layout(Some(DType::Float32), None),
    layout(Some(DType::Float64), None),
    layout(None, Some(0)),
    layout(None, Some(1)),
];

/// The same, but with float32 where the dtype might not be a floating-point one.
fn floated(other: Layout) -> Layout {
    if other.is_floating() { other } else { layout(Some(DType::Float32), other.rank) }
}

fn values<T: Into<Value>>(all: impl IntoIterator<Item = T>) -> Vec<Sample> {
    all.into_iter().map(|value| Sample::Value(value.into())).collect()
}

impl Space {
    /// `existing` are the dtypes that the release has.
    pub fn new(call: &Call, api: &Api, existing: impl Fn(DType) -> bool, long_axis: usize) -> Space {
        let rare = DType::ALL.into_iter().filter(|dtype| !COMMON_DTYPES.contains(dtype));
        let mut space = Space {
            dtypes: COMMON_DTYPES.into_iter().chain(rare).filter(|&dtype| existing(dtype)).collect(),
            ranks: RANKS.into(),
            long_axis,
            variables: Vec::new(),
            arguments: Vec::new(),
            has_first: false,
            hides_rank: false,
        };
        for (index, argument) in call.arguments.iter().enumerate() {
            let params: Vec<&Param> =
                api.overloads.iter().filter_map(|one| parameter_of(&one.signature, call, index)).collect();
            let sample = space.sample(argument, index, &Expected::by(&params));
            space.arguments.push(sample);
        }
        if !space.has_first {
            space.dtypes.truncate(1);
            space.ranks.truncate(1);
        }
        space
    }

    fn sample(&mut self, given: &Type, argument: usize, expected: &Expected) -> Sample {
        let choices = match given {
            Type::Tensor(known) | Type::Array(known) => {
                let wrap = if given.is_tensor() { Sample::Tensor } else { Sample::Array };
                if !std::mem::replace(&mut self.has_first, true) {
                    self.dtypes = known.dtype.map_or(std::mem::take(&mut self.dtypes), |dtype| vec![dtype]);
                    self.dtypes.retain(|dtype| !known.floating || dtype.category() == Category::Float);
                    self.ranks = known.rank.filter(|&rank| rank <= MAX_RANK).map_or(RANKS.into(), |rank| vec![rank]);
                    return wrap(Layout::default());
                }
                self.hides_rank |= known.rank.is_none();
                let rank = known.rank.filter(|&rank| rank <= MAX_RANK);
                let others = OTHER_TENSORS.into_iter().map(|other| if known.floating { floated(other) } else { other });
                others.map(|other| wrap(layout(known.dtype.or(other.dtype), rank.or(other.rank)))).collect()
            }
            Type::NumpyScalar(dtype) => {
                return Sample::Value(Value::NumpyScalar(Tensor::scalar(*dtype, Scalar::Int(1))));
            }
            Type::NumpyDType(dtype) => return Sample::Value(Value::NumpyDType(*dtype)),
            Type::None => return Sample::Value(Value::None),
            Type::Ellipsis => return Sample::Value(Value::Ellipsis),
            Type::Slice => return Sample::Value(Value::Slice(Box::new([0.into(), Value::None, Value::None]))),
            Type::Bool(known) => values(known.map_or(vec![false, true], |value| vec![value])),
            Type::Int(known) => values(known.map_or(vec![2, 1, 0], |value| vec![value])),
            Type::Float(bits) => values([bits.map_or(0.5, f64::from_bits)]),
            Type::Str(Some(text)) => values([&**text]),
            Type::Str(None) => {
                values(expected.defaults.iter().filter(|one| matches!(one, Value::Str(_))).cloned().chain(["".into()]))
            }
            Type::DType(known) => {
                values(known.map_or(vec![DType::Float32, DType::Int32, DType::Float16], |dtype| vec![dtype]))
            }
            Type::Sequence(sequence) if sequence.exact => {
                return Sample::Sequence(
                    sequence.is_list,
                    sequence.items.iter().map(|item| self.sample(item, argument, &expected.inside())).collect(),
                );
            }
            Type::Sequence(sequence) => {
                self.hides_rank = true;
                let item = self.sample(&sequence.item(), argument, &expected.inside());
                let mut choices: Vec<_> =
                    [2, 1, 3].map(|len| Sample::Sequence(sequence.is_list, vec![item.clone(); len])).into();
                if !sequence.is_list && matches!(sequence.item(), Type::Int(None) | Type::Unknown) {
                    choices.push(Sample::Axes);
                }
                choices
            }
            Type::Input { floating: true } if expected.classes.contains(Class::Tensor) => {
                return self.sample(&given.as_tensor(), argument, expected);
            }
            _ => self.anything(given, expected),
        };
        self.variable(given, argument, choices)
    }

    /// The choices for an argument of unknown type: a few of each class that the parameters declare.
    fn anything(&mut self, given: &Type, expected: &Expected) -> Vec<Sample> {
        let Expected { classes, items, .. } = *expected;
        let tensors = if classes.contains(Class::Tensor) {
            if self.has_first { &OTHER_TENSORS[..6] } else { &OTHER_TENSORS[..1] }
        } else {
            &[]
        };
        let takes_tuple = classes.contains(Class::Tuple);
        let by_class = [
            (classes.contains(Class::Int) || classes.contains(Class::Number), values([2, 1, 0])),
            (classes.contains(Class::Float) || classes.contains(Class::Number), values([0.5])),
            (takes_tuple && items.contains(Class::Tensor), vec![Sample::Sequence(false, vec![LIKE_FIRST; 2])]),
            (
                takes_tuple && items.contains(Class::Int),
                vec![Sample::Shape, Sample::Axes, Sample::Value(Value::ints([0]))],
            ),
            (classes.contains(Class::Bool) && classes != Classes::ALL, values([false, true])),
            (classes.contains(Class::DType), values([DType::Float32, DType::Int32])),
        ];
        let mut choices: Vec<Sample> =
            by_class.into_iter().filter(|(declared, _)| *declared).flat_map(|(_, some)| some).collect();
        let may_be_length = classes.contains(Class::Int) && !classes.contains(Class::Float);
        let tensor_is_likely =
            !may_be_length && (!self.has_first || matches!(given, Type::Input { .. }) || !takes_tuple);
        let place = if tensor_is_likely { 0 } else { choices.len() };
        choices.splice(place..place, tensors.iter().copied().map(Sample::Tensor));
        choices.extend(values(expected.defaults.clone()));
        self.has_first |= classes.contains(Class::Tensor) || (takes_tuple && items.contains(Class::Tensor));
        self.hides_rank |= classes.contains(Class::Tensor) || takes_tuple;
        if choices.is_empty() { vec![Sample::Value(Value::None)] } else { choices }
    }

    /// Items of one type inside one argument share a variable, unless they are ints, whose order matters.
    fn variable(&mut self, given: &Type, argument: usize, all: Vec<Sample>) -> Sample {
        let mut choices = Vec::new();
        all.into_iter().for_each(|choice| choices.extend((!choices.contains(&choice)).then_some(choice)));
        if choices.len() == 1 {
            return choices.swap_remove(0);
        }
        let is_same =
            |known: &Variable| known.argument == argument && known.stands_for == *given && *given != Type::Int(None);
        Sample::Variable(self.variables.iter().position(is_same).unwrap_or_else(|| {
            self.variables.push(Variable { argument, stands_for: given.clone(), choices });
            self.variables.len() - 1
        }))
    }

    pub fn origin(&self) -> Point {
        vec![0; FIRST_ARGUMENT + self.variables.len()]
    }

    pub fn choices(&self, variable: usize) -> usize {
        match variable {
            DTYPE => self.dtypes.len(),
            RANK => self.ranks.len(),
            EXTENT if self.has_first => 2 + usize::from(self.long_axis > 1),
            EXTENT => 1,
            _ => self.variables[variable - FIRST_ARGUMENT].choices.len(),
        }
    }

    pub fn dtype(&self, point: &Point) -> DType {
        self.dtypes[point[DTYPE]]
    }

    pub fn rank(&self, point: &Point) -> usize {
        self.ranks[point[RANK]]
    }

    /// The index of the argument that holds a variable from [`FIRST_ARGUMENT`] on.
    pub fn argument_of(&self, variable: usize) -> usize {
        self.variables[variable - FIRST_ARGUMENT].argument
    }

    /// `start` and the points beyond it, likeliest first. Only the free variables change.
    pub fn outward(&self, start: Point, is_free: impl Fn(usize) -> bool) -> impl Iterator<Item = Point> {
        let mut frontier = BTreeSet::from([(0, start)]);
        std::iter::from_fn(move || {
            let (distance, point) = frontier.pop_first()?;
            for variable in
                (0..point.len()).filter(|&variable| is_free(variable) && point[variable] + 1 < self.choices(variable))
            {
                let mut next = point.clone();
                next[variable] += 1;
                frontier.insert((distance + if variable == DTYPE { 3 } else { 1 }, next));
            }
            Some(point)
        })
    }

    /// The points that differ from `base` in one variable.
    pub fn neighbours(&self, base: &Point) -> impl Iterator<Item = Point> {
        (0..base.len()).flat_map(move |variable| {
            (0..self.choices(variable)).filter(move |&choice| choice != base[variable]).map(move |choice| {
                let mut point = base.clone();
                point[variable] = choice;
                point
            })
        })
    }

    /// The points at which all the arguments that `base` leaves at their first choice take the same later one.
    pub fn in_step(&self, base: &Point) -> impl Iterator<Item = Point> {
        (1..OTHER_TENSORS.len()).map(move |step| {
            let moved = |(variable, &choice): (usize, &usize)| {
                if is_argument(variable) && choice == 0 && step < self.choices(variable) { step } else { choice }
            };
            base.iter().enumerate().map(moved).collect()
        })
    }

    /// Fresh arguments, which a call is free to change.
    pub fn arguments(&self, point: &Point) -> Vec<Value> {
        let mut tensors_made = 0;
        self.arguments.iter().map(|sample| self.build(sample, point, &mut tensors_made)).collect()
    }

    fn shape(&self, rank: usize, point: &Point) -> Vec<usize> {
        let length = |axis| match point[EXTENT] {
            0 => 2,
            1 if axis + 1 == rank => self.long_axis,
            _ => 1,
        };
        (0..rank).map(length).collect()
    }

    fn build(&self, sample: &Sample, point: &Point, tensors_made: &mut usize) -> Value {
        match sample {
            Sample::Value(value) => value.clone(),
            Sample::Tensor(layout) | Sample::Array(layout) => {
                let shape = self.shape(layout.rank.unwrap_or(self.rank(point)), point);
                let data = filled(layout.dtype.unwrap_or(self.dtype(point)), &shape, *tensors_made);
                *tensors_made += 1;
                data.map_or(Value::None, if matches!(sample, Sample::Array(_)) { Value::Array } else { Value::Tensor })
            }
            Sample::Shape => Value::shape(&self.shape(self.rank(point), point)),
            Sample::Axes => Value::ints((0..self.rank(point) as i64).rev()),
            Sample::Sequence(is_list, items) => {
                let items = items.iter().map(|item| self.build(item, point, tensors_made)).collect();
                if *is_list { Value::List(items) } else { Value::Tuple(items) }
            }
            Sample::Variable(index) => {
                self.build(&self.variables[*index].choices[point[FIRST_ARGUMENT + index]], point, tensors_made)
            }
        }
    }
}

/// Ordinary positive data with no symmetry. Integers after the first tensor are 1, which can index and divide.
fn filled(dtype: DType, shape: &[usize], earlier_tensors: usize) -> Option<Tensor> {
    let element = |index: usize| {
        let varied = ((index * 7 + earlier_tensors * 5 + 2) % 11 + 1) as f64;
        match dtype.category() {
            Category::Bool => f64::from(index % 3 != 1),
            Category::Integer if earlier_tensors > 0 => 1.0,
            Category::Integer => varied,
            _ => varied * 0.375,
        }
    };
    Tensor::from_wide(dtype, shape, &(0..shape.iter().product()).map(element).collect::<Vec<f64>>()).ok()
}
