//! The tensors that a layer starts out with.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use crate::kind::{Class, Kind};
use crate::outcome::Stop;
use crate::spec::Signature;
use crate::spec::schema::ParameterRule;
use crate::spec::yaml::Text;
use crate::{Parameter, Value};

/// The initializers, by name, that do not give one number throughout. A name may have underscores between its words.
const DRAWN: &str = "normal uniform truncatednormal xaviernormal xavieruniform henormal heuniform xavier_normal \
    xavier_uniform he_normal he_uniform variancescaling orthogonal identity sparse dirac";

/// Gives the constructor's argument, or the op's derived value, of a name.
type Named<'a> = &'a dyn Fn(&str) -> Value;

fn lengths(written: &[Text], named: Named) -> Result<Vec<usize>, Stop> {
    let mut shape = Vec::new();
    for Text(text) in written {
        let given = text.parse::<i64>().map_or_else(|_| named(text), Value::from);
        for len in given.items().unwrap_or(std::slice::from_ref(&given)) {
            let len = len.int().and_then(|len| usize::try_from(len).ok()).filter(|&len| len > 0);
            shape.push(len.ok_or_else(|| Fault::Value.because(format!("`{text}` must be positive")))?);
        }
    }
    Ok(shape)
}

/// The number that `init` puts throughout, or none if it draws them.
fn filling(name: &str, init: &Value) -> Result<Option<Scalar>, Stop> {
    match init {
        Value::Str(text) => match text.to_lowercase().as_str() {
            "zero" | "zeros" => Ok(Some(Scalar::Int(0))),
            "one" | "ones" => Ok(Some(Scalar::Int(1))),
            other if DRAWN.split(' ').any(|known| known == other) => Ok(None),
            _ => Err(Fault::Value.because(format!("no initializer is named {text:?}")).into()),
        },
        Value::Object(_) => Ok(None),
        Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::NumpyScalar(_) => Ok(init.number()),
        _ => Err(Fault::Binding.because(format!("`{name}` takes a tensor, a number or an initializer")).into()),
    }
}

/// The parameter that `rule` gives a layer, unless the arguments of its `constructor` say that it has none.
pub(super) fn initial(
    name: &str,
    rule: &ParameterRule,
    constructor: &Signature,
    named: Named,
) -> Result<Option<Parameter>, Stop> {
    let holds =
        |text: &str| text.to_lowercase().parse().unwrap_or_else(|_| named(text).int().is_some_and(|it| it != 0));
    if !rule.when.as_deref().is_none_or(holds) {
        return Ok(None);
    }
    let shape = lengths(&rule.shape, named)?;
    let dtype = rule.dtype.as_deref().and_then(|name| Kind::of(&named(name)).dtype).unwrap_or(DType::Float32);
    let full = |number: Option<Scalar>| number.map(|number| Tensor::full(dtype, &shape, number)).transpose();
    let takes_none =
        |init| constructor.position(init).is_some_and(|at| constructor.params[at].default == Some(Value::None));
    // Where an initializer's name could stand, a list is no tensor.
    let takes_names =
        |init| constructor.position(init).is_none_or(|at| constructor.params[at].accepted.classes.contains(Class::Str));
    let first_elements = |init| match named(init) {
        listed @ Value::List(_) if !takes_names(init) => {
            let (shape, numbers, _) = listed.flatten()?;
            Ok((init, Tensor::from_scalars(dtype, &shape, &numbers)?.into()))
        }
        other => Ok::<_, Stop>((init, other)),
    };
    let known = match rule.init.as_deref().map(first_elements).transpose()? {
        Some((init, Value::Tensor(given))) => {
            let wanted = lengths(rule.init_shape.as_ref().unwrap_or(&rule.shape), named)?;
            if given.shape() != wanted {
                return Err(Fault::Shape
                    .because(format!("`{init}` has shape {:?}, not {wanted:?}", given.shape()))
                    .into());
            }
            Some(given.copy().reshape(&shape)?)
        }
        Some((init, given)) if !given.is_none() || !takes_none(init) => full(filling(init, &given)?)?,
        _ => full(rule.initial.map(Scalar::Float))?,
    };
    let zero_row = rule.zero_row.as_deref().and_then(|name| named(name).int()).map(|row| {
        let found = usize::try_from(row).ok().filter(|row| shape.first().is_some_and(|rows| row < rows));
        found.ok_or_else(|| Fault::Value.because(format!("`{name}` has no row {row}")))
    });
    let zero_row = zero_row.transpose()?;
    if let Some((data, row)) = known.as_ref().zip(zero_row) {
        data.select(0, row)?.assign(&Tensor::scalar(dtype, Scalar::Int(0)))?;
    }
    Ok(Some(Parameter {
        zero_row,
        name: name.to_owned(),
        label: rule.name.as_deref().unwrap_or(name).to_owned(),
        is_trainable: rule.trainable.as_ref().is_none_or(|text| holds(&text.0)),
        is_random: known.is_none(),
        // One element stands in for all, so that a large layer costs no memory here.
        data: known.map_or_else(|| Tensor::scalar(dtype, Scalar::Int(0)).broadcast_to(&shape), Ok)?,
        init: rule.init.clone(),
        bound: rule.fan.as_deref().and_then(|fan| named(fan).number()).map(|fan| fan.real().sqrt().recip()),
    }))
}
