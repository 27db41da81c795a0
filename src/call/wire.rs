//! Values and programs as JSON, for targets, recordings and test vectors. `docs/protocol.md` is the definition.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value as Json, json};
use sporecheck_kernels::{Category, Complex, DType, Scalar, Tensor};

use super::print::shortest;
use super::{Invocation, Program, Step, Term};
use crate::Value;

fn float(value: f64) -> Json {
    if value.is_finite() { value.into() } else { Value::Float(value).to_string().into() }
}

fn int(value: i128) -> Json {
    serde_json::Number::from_i128(value).map_or_else(|| json!({"int": value.to_string()}), Json::Number)
}

fn tensor(tensor: &Tensor) -> Json {
    let dtype = tensor.dtype();
    let element = |element| match element {
        Scalar::Int(value) if dtype == DType::Bool => (value != 0).into(),
        Scalar::Int(value) => int(value),
        Scalar::Float(value) => float(shortest(value, dtype)),
        Scalar::Complex(z) => json!([float(shortest(z.re, dtype)), float(shortest(z.im, dtype))]),
    };
    json!({"dtype": dtype.name(), "shape": tensor.shape(), "data": tensor.to_scalars().into_iter().map(element).collect::<Json>()})
}

pub(crate) fn encode(value: &Value) -> Json {
    let all = |items: &[Value]| items.iter().map(encode).collect::<Json>();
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
        Value::Tensor(data) => json!({"tensor": tensor(data)}),
        Value::Array(data) => json!({"array": tensor(data)}),
        Value::NumpyScalar(data) => json!({"numpy_scalar": tensor(data)}),
        Value::Tuple(items) => json!({"tuple": all(items)}),
        Value::List(items) => json!({"list": all(items)}),
        Value::Slice(parts) => json!({"slice": all(parts.as_slice())}),
        Value::Ellipsis => json!({"ellipsis": null}),
        Value::Object(description) => json!({"object": description}),
    }
}

fn encode_term(term: &Term) -> Json {
    let all = |terms: &[Term]| terms.iter().map(encode_term).collect::<Json>();
    match term {
        Term::Const(value) => encode(value),
        Term::Step(step) => json!({"step": step}),
        Term::Tuple(terms) => json!({"tuple": all(terms)}),
        Term::List(terms) => json!({"list": all(terms)}),
        Term::Slice(parts) => json!({"slice": all(parts.as_slice())}),
    }
}

pub(crate) fn encode_program(program: &Program) -> Json {
    let step = |step: &Step| match step {
        Step::Input(input) => json!({"tensor": tensor(input)}),
        Step::Call(call) => {
            let mut fields = json!({"api": call.api, "args": call.args.iter().map(encode_term).collect::<Json>()});
            if !call.kwargs.is_empty() {
                fields["kwargs"] = call.kwargs.iter().map(|(name, term)| (name.clone(), encode_term(term))).collect();
            }
            if call.attribute {
                fields["attribute"] = true.into();
            }
            fields
        }
    };
    json!({"steps": program.steps.iter().map(step).collect::<Json>(), "subject": program.subject, "result": encode_term(&program.result)})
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

fn read_tensor(json: &Json) -> Result<Tensor> {
    let dtype = read_dtype(&json["dtype"])?;
    let shape: Vec<usize> = serde::Deserialize::deserialize(&json["shape"]).context("a tensor needs a shape")?;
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
    let all = |body| list(body)?.iter().map(decode).collect::<Result<Vec<_>>>();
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
        (_, Some(("tensor", body))) => Value::Tensor(read_tensor(body)?),
        (_, Some(("array", body))) => Value::Array(read_tensor(body)?),
        (_, Some(("numpy_scalar", body))) => Value::NumpyScalar(read_tensor(body)?.reshape(&[])?),
        (_, Some(("tuple", body))) => Value::Tuple(all(body)?),
        (_, Some(("list", body))) => Value::List(all(body)?),
        (_, Some(("slice", body))) => Value::Slice(three(all(body)?)?),
        (_, Some(("ellipsis", _))) => Value::Ellipsis,
        (_, Some(("object", Json::String(description)))) => Value::Object(description.clone()),
        _ => bail!("{} is not a value", brief(json)),
    })
}

/// A term that may use the first `made` steps.
fn decode_term(json: &Json, made: usize) -> Result<Term> {
    let all = |body| list(body)?.iter().map(|item| decode_term(item, made)).collect::<Result<Vec<_>>>();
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
        _ => Term::Const(decode(json)?),
    })
}

pub(crate) fn decode_program(json: &Json) -> Result<Program> {
    let step = |(made, json): (usize, &Json)| {
        let Some(api) = json["api"].as_str() else { return read_tensor(&json["tensor"]).map(Step::Input) };
        let kwargs = json["kwargs"].as_object().into_iter().flat_map(Map::iter);
        Ok(Step::Call(Invocation {
            api: api.to_owned(),
            args: list(&json["args"])?.iter().map(|arg| decode_term(arg, made)).collect::<Result<_>>()?,
            kwargs: kwargs.map(|(name, arg)| Ok((name.clone(), decode_term(arg, made)?))).collect::<Result<_>>()?,
            attribute: json["attribute"] == true,
        }))
    };
    let steps: Vec<Step> = list(&json["steps"])?.iter().enumerate().map(step).collect::<Result<_>>()?;
    let subject = json["subject"].as_u64().context("a program needs a subject")? as usize;
    ensure!(subject < steps.len(), "the subject is not one of the steps");
    Ok(Program { result: decode_term(&json["result"], steps.len())?, steps, subject })
}
