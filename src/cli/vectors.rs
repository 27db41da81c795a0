use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};

use super::Status;
use super::options::{self, ApiOptions, ProfileOptions, SpecOptions};
use crate::call::Program;
use crate::call::wire::Dialect::Protocol1;
use crate::evidence::Evidence;
use crate::generate::Generator;
use crate::run::Judge;
use crate::spec::Accuracy;
use crate::{Outcome, Reference, Value, compare, files};

/// Export calls with their outcomes and tolerances, as JSON lines, for a port's own test runner
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck vectors --release 2.7 --api Tensor.sum --out sum.jsonl")]
pub(crate) struct Args {
    #[arg(long)]
    release: String,
    /// Calls for each API, less those whose outcome is undefined
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Export gradients, of the APIs that have them modelled
    #[arg(long)]
    gradients: bool,
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    apis: ApiOptions,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

fn vector(reference: &Reference, program: &Program, case: usize) -> Option<Json> {
    let evaluation = reference.evaluate(program).ok().filter(|evaluation| !evaluation.failed_in_setup)?;
    let (outcome, value) = match &evaluation.outcome {
        Outcome::Value(value) => (json!({"value": Protocol1.value(value)}), Some(value)),
        Outcome::Rejected(refusal) => (json!({"error": refusal.class.to_string()}), None),
        Outcome::Unsupported { refusal, value } => {
            (json!({"error": refusal.class.to_string(), "value": Protocol1.value(value)}), Some(value))
        }
        Outcome::Undefined(_) => return None,
    };
    let tolerance = value.map(|value| match evaluation.accuracy() {
        Accuracy::Exact => json!({"ulp": 0, "signed_zero": true}),
        Accuracy::Equal => json!({"ulp": 0, "signed_zero": false}),
        Accuracy::Ieee => json!({"ulp": 0, "complex_ulp": Accuracy::COMPLEX_ULPS, "signed_zero": true}),
        Accuracy::Ulp(ulps) => {
            json!({"ulp": ulps, "complex_ulp": ulps.saturating_add(Accuracy::COMPLEX_ULPS), "signed_zero": true})
        }
        Accuracy::Gradient => {
            let gradients = value.items().unwrap_or(std::slice::from_ref(value)).iter().filter_map(Value::tensor);
            let absolute: Vec<_> = gradients.map(|it| vec![Accuracy::gradient_slack(it); it.len()]).collect();
            json!({"ulp": 0, "signed_zero": false, "absolute": absolute})
        }
        Accuracy::Any | Accuracy::Random | Accuracy::Property => json!({"any_values": true}),
        Accuracy::Sum(ulps) => {
            json!({"ulp": ulps, "signed_zero": false, "absolute": compare::allowances(reference, program, value, ulps)})
        }
    });
    Some(json!({
        "format": 1,
        "api": program.api(),
        "case": case,
        "evidence": Evidence::of(Some(program.api()), reference.profile()),
        "call": program.to_string(),
        "program": Protocol1.program(program),
        "outcome": outcome,
        "tolerance": tolerance,
        "ties": evaluation.ties.is_some(),
    }))
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let judge = Judge::new(&catalog, args.profile.at(options::release(&args.release)?), String::new())?;
    let (mut text, mut count) = (String::new(), 0);
    for index in args.apis.select(&catalog)? {
        let Some(generator) = Generator::new(index, &[&judge.reference], &judge.releases)? else { continue };
        if args.gradients && !judge.reference.api_at(index)?.gradient {
            continue;
        }
        let generator = if args.gradients { generator.differentiating(&judge.reference) } else { generator };
        let vectors = generator
            .cases(args.seed, &judge.reference)
            .take(args.cases)
            .enumerate()
            .filter_map(|(case, (_, program))| vector(&judge.reference, &program, case));
        text.extend(vectors.inspect(|_| count += 1).map(|vector| format!("{vector}\n")));
        if args.out.is_none() {
            super::print(&std::mem::take(&mut text))?;
        }
    }
    ensure!(count > 0, "that release has none of these APIs");
    args.out.map_or(Ok(()), |path| files::write(&path, text))?;
    Ok(Status::Clean)
}
