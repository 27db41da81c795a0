//! The start of a port that needs no Python: it has `Tensor.abs` and `Tensor.neg` for float32, and speaks the protocol
//! of `docs/protocol.md`. It uses nothing of sporecheck.
//!
//! ```text
//! cargo build --example command_target
//! sporecheck run --command target/debug/examples/command_target --api Tensor.abs --api Tensor.neg \
//!     --expect examples/command_target.yaml
//! ```

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

/// The class of the exception that Python would raise.
type Refusal = &'static str;

fn map(tensor: &Value, function: fn(f32) -> f32) -> Result<Value, Refusal> {
    let data = tensor["data"].as_array().filter(|_| tensor["dtype"] == "float32").ok_or("TypeError")?;
    // "nan", "inf" and "-inf" are strings.
    let read = |number: &Value| number.as_f64().or_else(|| number.as_str()?.parse().ok()).unwrap_or(f64::NAN) as f32;
    let write = |number: f32| if number.is_finite() { json!(number) } else { json!(number.to_string().to_lowercase()) };
    let data: Vec<Value> = data.iter().map(read).map(function).map(write).collect();
    Ok(json!({"tensor": {"dtype": "float32", "shape": tensor["shape"], "data": data}}))
}

/// `term`, with the results of earlier steps filled in.
fn resolve(term: &Value, done: &[Value]) -> Value {
    match (term["step"].as_u64(), term["tuple"].as_array()) {
        (Some(step), _) => done[step as usize].clone(),
        (_, Some(items)) => json!({"tuple": items.iter().map(|item| resolve(item, done)).collect::<Vec<_>>()}),
        _ => term.clone(),
    }
}

fn run(program: &Value) -> Result<Value, Refusal> {
    let mut done = Vec::new();
    for step in program["steps"].as_array().ok_or("ValueError")? {
        let receiver = resolve(&step["args"][0], &done);
        done.push(match step["api"].as_str() {
            None => step.clone(),
            Some(_) if step["args"][1] != Value::Null || step["kwargs"] != Value::Null => return Err("TypeError"),
            Some("Tensor.abs") => map(&receiver["tensor"], f32::abs)?,
            Some("Tensor.neg") => map(&receiver["tensor"], |x| -x)?,
            Some(_) => return Err("AttributeError"),
        });
    }
    Ok(resolve(&program["result"], &done))
}

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", json!({"protocol": 1, "version": "2.7.0"}))?;
    for line in io::stdin().lock().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let reply = match run(&request["program"]) {
            Ok(value) => json!({"id": request["id"], "value": value}),
            Err(class) => json!({"id": request["id"], "error": class}),
        };
        writeln!(out, "{reply}")?;
    }
    Ok(())
}
