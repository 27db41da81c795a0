//! Values and programs as JSON, for targets, recordings and test vectors. `docs/protocol.md` is the definition.

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value as Json, json};
use sporecheck_kernels::{Category, Complex, DType, Scalar, Tensor};

use super::print::shortest;
use super::{Construction, Gradient, Invocation, MAX_SPELLED, Program, Step, Term};
use crate::Value;

fn float(value: f64) -> Json {
    if value.is_finite() { value.into() } else { Value::Float(value).to_string().into() }
}

fn int(value: i128) -> Json {
    serde_json::Number::from_i128(value).map_or_else(|| json!({"int": value.to_string()}), Json::Number)
}

/// How much a reader understands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// For `--command` targets and test vectors: every element in digits, and an operator class as one step.
    Protocol1,
    /// For the worker and for stored files: large tensors as bytes, and instances.
    Full,
}

/// The `version` of a program that has a gradient, or has or could be mistaken for having a class.
const VERSION_2: u64 = 2;

pub(crate) fn encode(value: &Value) -> Json {
    Dialect::Full.value(value)
}

pub(crate) fn encode_program(program: &Program) -> Json {
    Dialect::Full.program(program)
}

impl Dialect {
    pub fn tensor(self, tensor: &Tensor) -> Json {
        let dtype = tensor.dtype();
        let element = |element| match element {
            Scalar::Int(value) if dtype == DType::Bool => (value != 0).into(),
            Scalar::Int(value) => int(value),
            Scalar::Float(value) => float(shortest(value, dtype)),
            Scalar::Complex(z) => json!([float(shortest(z.re, dtype)), float(shortest(z.im, dtype))]),
        };
        let mut fields = json!({"dtype": dtype.name(), "shape": tensor.shape()});
        if self == Dialect::Full && tensor.len() > MAX_SPELLED {
            fields["bytes"] = BASE64_STANDARD.encode(tensor.to_bytes()).into();
        } else {
            fields["data"] = tensor.to_scalars().into_iter().map(element).collect();
        }
        fields
    }

    pub fn value(self, value: &Value) -> Json {
        let all = |items: &[Value]| items.iter().map(|item| self.value(item)).collect::<Json>();
        match value {
            Value::None => Json::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Int(value) => int(*value),
            Value::Str(text) => text.as_str().into(),
            Value::Float(value) => json!({"float": float(*value)}),
            Value::Complex(z) => json!({"complex": [float(z.re), float(z.im)]}),
            Value::DType(dtype) => json!({"dtype": dtype.name()}),
            Value::NumpyDType(dtype) => json!({"numpy_dtype": dtype.name()}),
            Value::PythonType(dtype) => json!({"python_type": dtype.name()}),
            Value::Tensor(data) => json!({"tensor": self.tensor(data)}),
            Value::Array(data) => json!({"array": self.tensor(data)}),
            Value::NumpyScalar(data) => json!({"numpy_scalar": self.tensor(data)}),
            Value::Tuple(items) => json!({"tuple": all(items)}),
            Value::List(items) => json!({"list": all(items)}),
            Value::Slice(parts) => json!({"slice": all(parts.as_slice())}),
            Value::Ellipsis => json!({"ellipsis": null}),
            Value::Object(description) => json!({"object": description}),
            Value::Sparse(sparse) => json!({"sparse": all(&sparse.parts())}),
            Value::Instance(instance) => json!({"object": instance.class.rsplit('.').next()}),
        }
    }

    fn term(self, term: &Term) -> Json {
        let all = |terms: &[Term]| terms.iter().map(|term| self.term(term)).collect::<Json>();
        match term {
            Term::Const(value) => self.value(value),
            Term::Step(step) => json!({"step": step}),
            Term::Tuple(terms) => json!({"tuple": all(terms)}),
            Term::List(terms) => json!({"list": all(terms)}),
            Term::Slice(parts) => json!({"slice": all(parts.as_slice())}),
        }
    }

    fn named(self, terms: &[(String, Term)]) -> Json {
        terms.iter().map(|(name, term)| (name.clone(), self.term(term))).collect()
    }

    fn invocation(self, call: &Invocation) -> Json {
        let mut fields = json!({"api": call.api, "args": call.args.iter().map(|arg| self.term(arg)).collect::<Json>()});
        if !call.kwargs.is_empty() {
            fields["kwargs"] = self.named(&call.kwargs);
        }
        if call.attribute {
            fields["attribute"] = true.into();
        }
        fields
    }

    fn step(self, step: &Step) -> Json {
        match step {
            Step::Input(input) => json!({"tensor": self.tensor(input)}),
            Step::Call(call) => self.invocation(call),
            Step::New(Construction { class, parameters, training }) => {
                let mut fields = self.invocation(class);
                fields["new"] = json!({"parameters": self.named(parameters), "training": training});
                fields
            }
        }
    }

    pub fn program(self, program: &Program) -> Json {
        let has_class = program.steps.iter().any(|step| match step {
            Step::Input(_) => false,
            Step::Call(call) => super::is_format_1_class(&call.api),
            Step::New(_) => true,
        });
        let flat = (has_class && self == Dialect::Protocol1).then(|| program.in_format_1()).flatten();
        let Program { steps, subject, result, gradient } = flat.as_ref().unwrap_or(program);
        let steps: Json = steps.iter().map(|step| self.step(step)).collect();
        let mut fields = json!({"steps": steps, "subject": subject, "result": self.term(result)});
        if let Some(Gradient { inputs, recompute }) = gradient {
            fields["gradient"] = json!({"inputs": inputs, "recompute": recompute});
        }
        if (has_class && flat.is_none()) || gradient.is_some() {
            fields["version"] = VERSION_2.into();
        }
        fields
    }
}

fn brief(json: &Json) -> String {
    json.to_string().chars().take(80).collect()
}

fn list(json: &Json) -> Result<&[Json]> {
    json.as_array().map(Vec::as_slice).with_context(|| format!("{} is not an array", brief(json)))
}

fn read_float(json: &Json) -> Result<f64> {
    json.as_f64().or_else(|| json.as_str()?.parse().ok()).with_context(|| format!("{} is not a number", brief(json)))
}

fn read_complex(json: &Json) -> Result<Complex> {
    let [re, im] = list(json)? else { bail!("{} is not a pair of numbers", brief(json)) };
    Ok(Complex::new(read_float(re)?, read_float(im)?))
}

fn read_dtype(json: &Json) -> Result<DType> {
    json.as_str().and_then(DType::from_name).with_context(|| format!("{} is not a dtype", brief(json)))
}

/// Gives the bytes of a tensor that has `"stored": N` in their place, as in a trace.
pub(crate) type Store<'a> = &'a dyn Fn(u64) -> Result<Vec<u8>>;

const NO_STORE: Store = &|_| bail!("only a trace stores tensors apart");

fn read_tensor(json: &Json, store: Store) -> Result<Tensor> {
    let dtype = read_dtype(&json["dtype"])?;
    let shape: Vec<usize> = serde::Deserialize::deserialize(&json["shape"]).context("a tensor needs a shape")?;
    if let Some(place) = json["stored"].as_u64() {
        return Ok(Tensor::from_bytes(dtype, &shape, &store(place)?)?);
    }
    if let Some(text) = json["bytes"].as_str() {
        return Ok(Tensor::from_bytes(dtype, &shape, &BASE64_STANDARD.decode(text).context("bytes are base64")?)?);
    }
    let element = |json: &Json| match dtype.category() {
        Category::Complex => read_complex(json).map(Scalar::Complex),
        Category::Float => read_float(json).map(Scalar::Float),
        _ => {
            let value = json.as_bool().map(i128::from).or_else(|| json.as_number()?.as_i128()).map(Scalar::Int);
            value.filter(|value| value.cast(dtype) == *value).with_context(|| format!("{} is no {dtype}", brief(json)))
        }
    };
    Ok(Tensor::from_scalars(dtype, &shape, &list(&json["data"])?.iter().map(element).collect::<Result<Vec<_>>>()?)?)
}

fn tagged(json: &Json) -> Option<(&str, &Json)> {
    json.as_object().filter(|fields| fields.len() == 1)?.iter().next().map(|(tag, body)| (tag.as_str(), body))
}

fn three<T>(parts: Vec<T>) -> Result<Box<[T; 3]>> {
    parts.try_into().ok().context("a slice has three parts")
}

pub(crate) fn decode(json: &Json) -> Result<Value> {
    decode_from(json, NO_STORE)
}

pub(crate) fn decode_from(json: &Json, store: Store) -> Result<Value> {
    let all = |body| list(body)?.iter().map(|item| decode_from(item, store)).collect::<Result<Vec<_>>>();
    Ok(match (json, tagged(json)) {
        (Json::Null, _) => Value::None,
        (Json::Bool(flag), _) => (*flag).into(),
        (Json::String(text), _) => text.as_str().into(),
        (Json::Number(number), _) => number.as_i128().map_or_else(|| number.as_f64().into(), Value::Int),
        (_, Some(("int", Json::String(digits)))) => Value::Int(digits.parse()?),
        (_, Some(("float", body))) => read_float(body)?.into(),
        (_, Some(("complex", body))) => read_complex(body)?.into(),
        (_, Some(("dtype", body))) => Value::DType(read_dtype(body)?),
        (_, Some(("numpy_dtype", body))) => Value::NumpyDType(read_dtype(body)?),
        (_, Some(("python_type", body))) => Value::PythonType(read_dtype(body)?),
        (_, Some(("tensor", body))) => Value::Tensor(read_tensor(body, store)?),
        (_, Some(("array", body))) => Value::Array(read_tensor(body, store)?),
        (_, Some(("numpy_scalar", body))) => Value::NumpyScalar(read_tensor(body, store)?.reshape(&[])?),
        (_, Some(("tuple", body))) => Value::Tuple(all(body)?),
        (_, Some(("list", body))) => Value::List(all(body)?),
        (_, Some(("slice", body))) => Value::Slice(three(all(body)?)?),
        (_, Some(("sparse", body))) => crate::Sparse::from_parts(&all(body)?)
            .with_context(|| format!("{} is no sparse tensor", brief(body)))?
            .into(),
        (_, Some(("ellipsis", _))) => Value::Ellipsis,
        (_, Some(("object", Json::String(description)))) => Value::Object(description.clone()),
        _ => bail!("{} is not a value", brief(json)),
    })
}

/// A term that may use the first `made` steps.
fn decode_term(json: &Json, made: usize, store: Store) -> Result<Term> {
    let all = |body| list(body)?.iter().map(|item| decode_term(item, made, store)).collect::<Result<Vec<_>>>();
    Ok(match tagged(json) {
        Some(("step", step)) => Term::Step(
            step.as_u64()
                .map(|step| step as usize)
                .filter(|&step| step < made)
                .context("a step is used before it is made")?,
        ),
        Some(("tuple", body)) => Term::Tuple(all(body)?),
        Some(("list", body)) => Term::List(all(body)?),
        Some(("slice", body)) => Term::Slice(three(all(body)?)?),
        _ => Term::Const(decode_from(json, store)?),
    })
}

fn decode_step(json: &Json, made: usize, store: Store) -> Result<Step> {
    let Some(api) = json["api"].as_str() else { return read_tensor(&json["tensor"], store).map(Step::Input) };
    let named = |terms: &Json| -> Result<Vec<_>> {
        let terms = terms.as_object().into_iter().flat_map(Map::iter);
        terms.map(|(name, term)| Ok((name.clone(), decode_term(term, made, store)?))).collect()
    };
    let call = Invocation {
        api: api.to_owned(),
        args: list(&json["args"])?.iter().map(|arg| decode_term(arg, made, store)).collect::<Result<_>>()?,
        kwargs: named(&json["kwargs"])?,
        attribute: json["attribute"] == true,
    };
    Ok(match json.get("new") {
        None => Step::Call(call),
        Some(state) => Step::New(Construction {
            class: call,
            parameters: named(&state["parameters"])?,
            training: state["training"] == true,
        }),
    })
}

fn decode_gradient(json: &Json, steps: usize) -> Result<Gradient> {
    let inputs: Vec<usize> = serde::Deserialize::deserialize(&json["inputs"]).context("a gradient needs inputs")?;
    ensure!(inputs.iter().all(|&input| input < steps), "an input of the gradient is not one of the steps");
    Ok(Gradient { inputs, recompute: serde::Deserialize::deserialize(&json["recompute"])? })
}

/// Reads either dialect.
pub(crate) fn decode_program(json: &Json) -> Result<Program> {
    decode_program_from(json, NO_STORE)
}

pub(crate) fn decode_program_from(json: &Json, store: Store) -> Result<Program> {
    let steps = list(&json["steps"])?.iter().enumerate().map(|(made, step)| decode_step(step, made, store));
    let steps: Vec<Step> = steps.collect::<Result<_>>()?;
    let subject = json["subject"].as_u64().context("a program needs a subject")? as usize;
    ensure!(subject < steps.len(), "the subject is not one of the steps");
    let gradient = json.get("gradient").map(|gradient| decode_gradient(gradient, steps.len())).transpose()?;
    let program = Program { result: decode_term(&json["result"], steps.len(), store)?, steps, subject, gradient };
    match json.get("version") {
        None if program.gradient.is_some() => bail!("a program with a gradient has version {VERSION_2}"),
        None => program.upgraded_from_format_1().context("a step is used before it is made"),
        Some(version) if version == VERSION_2 => Ok(program),
        Some(version) => bail!("a program of version {} needs a later sporecheck", brief(version)),
    }
}
