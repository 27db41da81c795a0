use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use crate::evidence::Evidence;
use crate::generate::Generator;
use crate::report::table;
use crate::spec::package::Package;
use crate::spec::schema::Change;
use crate::spec::{Catalog, Version, left_out, notes, releases};
use crate::{Outcome, Reference};

const NAMESPACES: [&str; 5] = ["Tensor", "ops", "mint", "numpy", "nn"];

/// Show how much of each release is modelled, and on what evidence
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck coverage --release 2.7")]
pub(crate) struct Args {
    /// With one, each name that has no spec is listed with the reason [default: all]
    #[arg(long)]
    release: Option<String>,
    /// Calls generated for each API, to see how many are valid
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    #[arg(long, default_value = "text", value_parser = ["text", "json"])]
    format: String,
    /// Only list the upstream files that the specs cite, as TAG:PATH
    #[arg(long)]
    citations: bool,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

#[derive(Serialize)]
struct Share {
    modelled: usize,
    public: usize,
}

#[derive(Serialize)]
struct Coverage {
    release: Version,
    modelled: usize,
    namespaces: IndexMap<&'static str, Share>,
    /// The number of modelled APIs with each kind of evidence.
    evidence: IndexMap<Evidence, usize>,
    calls: usize,
    returned: usize,
    undefined: usize,
    /// The public names that have no spec, by the reason.
    left_out: IndexMap<String, Vec<String>>,
}

/// The release's public names in [`NAMESPACES`].
fn public_names(reference: &Reference) -> Vec<String> {
    let package = Package::at(reference.profile().release);
    let layers = package.names("mindspore.nn").filter(|name| name.starts_with(char::is_uppercase));
    let listed = reference.names().into_iter().map(str::to_owned).chain(layers.map(|name| format!("nn.{name}")));
    let is_counted = |name: &String| name.split('.').next().is_some_and(|namespace| NAMESPACES.contains(&namespace));
    listed.filter(is_counted).collect::<BTreeSet<_>>().into_iter().collect()
}

fn left_out(names: &[String], catalog: &Catalog) -> Result<IndexMap<String, Vec<String>>> {
    let mut rest: Vec<&String> = names.iter().filter(|name| catalog.index(name).is_none()).collect();
    let groups = left_out::reasons()?.into_iter().map(|reason| {
        let own = rest.extract_if(.., |name| reason.names.iter().any(|glob| glob.matches(name)));
        (reason.why.clone(), own.cloned().collect::<Vec<_>>())
    });
    Ok(groups.filter(|(_, names)| !names.is_empty()).collect())
}

fn measure(reference: &Reference, others: &[Reference], cases: usize) -> Result<Coverage> {
    let (profile, catalog) = (reference.profile(), &reference.catalog);
    let one = |index: usize| -> Result<Option<(&str, [usize; 3])>> {
        let Some(generator) = Generator::new(index, &[reference], others)? else { return Ok(None) };
        let outcomes = generator
            .recipes(0, cases)
            .map(|recipe| reference.evaluate(&generator.build(&recipe)).map(|it| it.outcome));
        let counts = outcomes.fold([0; 3], |[calls, returned, undefined], outcome| {
            [
                calls + 1,
                returned + usize::from(matches!(outcome, Ok(Outcome::Value(_)))),
                undefined + usize::from(matches!(outcome, Ok(Outcome::Undefined(_)))),
            ]
        });
        Ok(Some((catalog.name(index), counts)))
    };
    let apis: Vec<_> =
        (0..catalog.len()).into_par_iter().map(one).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    let names = public_names(reference);
    let share = |namespace: &'static str| {
        let is_inside = |name: &str| name.split('.').next() == Some(namespace);
        let public = names.iter().filter(|name| is_inside(name)).count();
        (namespace, Share { modelled: apis.iter().filter(|(name, _)| is_inside(name)).count(), public })
    };
    let mut evidence = IndexMap::new();
    apis.iter().for_each(|(name, _)| *evidence.entry(Evidence::of(Some(name), profile)).or_default() += 1);
    let [calls, returned, undefined] = [0, 1, 2].map(|column| apis.iter().map(|(_, counts)| counts[column]).sum());
    Ok(Coverage {
        release: profile.release,
        modelled: apis.len(),
        namespaces: NAMESPACES.map(share).into(),
        evidence,
        calls,
        returned,
        undefined,
        left_out: left_out(&names, catalog)?,
    })
}

fn every_change(catalog: &Catalog) -> Result<Vec<&Change>> {
    let specs = (0..catalog.len()).map(|index| catalog.spec(index)).collect::<Result<Vec<_>, _>>()?;
    Ok(specs.into_iter().flat_map(|spec| &spec.changes).chain(&releases()?.changes).collect())
}

/// A line for each cited file, as `git cat-file` reads it.
fn citations(catalog: &Catalog) -> Result<String> {
    let sources = every_change(catalog)?.into_iter().filter_map(|change| change.source.as_deref()?.split_once(' '));
    let at_tags = sources.filter(|(tag, _)| tag.starts_with('v')).map(|(tag, path)| format!("{tag}:{path}\n"));
    Ok(at_tags.collect::<BTreeSet<_>>().into_iter().collect())
}

/// How many rows of the version diffs a spec change accounts for, and how many only a note.
fn diff_rows(catalog: &Catalog) -> Result<(usize, usize)> {
    let modelled: HashSet<&String> = every_change(catalog)?.into_iter().flat_map(|change| &change.rows).collect();
    let noted: HashSet<String> = notes::embedded()?.into_iter().flat_map(|note| note.rows).collect();
    Ok((modelled.len(), noted.iter().filter(|row| !modelled.contains(row)).count()))
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let (catalog, only) = (args.specs.catalog()?, args.release.as_deref().map(options::release).transpose()?);
    if args.citations {
        return super::print(&citations(&catalog)?).map(|()| Status::Clean);
    }
    let references = Reference::in_every_release(&catalog, |release| args.profile.at(release))?;
    let chosen = references.iter().filter(|reference| only.is_none_or(|only| only == reference.profile().release));
    let all = chosen.map(|reference| measure(reference, &references, args.cases)).collect::<Result<Vec<_>>>()?;
    let (modelled, noted) = diff_rows(&catalog)?;
    if args.format == "json" {
        super::print(&format!(
            "{:#}\n",
            serde_json::json!({"format": 1, "releases": all, "diff_rows": {"modelled": modelled, "noted": noted}})
        ))?;
        return Ok(Status::Clean);
    }
    let header = ["release"]
        .into_iter()
        .chain(NAMESPACES)
        .chain(["return", "undefined", "evidence"])
        .map(str::to_owned)
        .collect();
    let row = |it: &Coverage| {
        let percent = |count: usize| format!("{:.1}%", 100.0 * count as f64 / it.calls.max(1) as f64);
        let evidence =
            it.evidence.iter().map(|(evidence, count)| format!("{count} {evidence}")).collect::<Vec<_>>().join(", ");
        let shares = it.namespaces.values().map(|share| format!("{}/{}", share.modelled, share.public));
        [it.release.to_string()]
            .into_iter()
            .chain(shares)
            .chain([percent(it.returned), percent(it.undefined), evidence])
            .collect()
    };
    super::print(&table(&[header].into_iter().chain(all.iter().map(row)).collect::<Vec<_>>()))?;
    super::print(&format!("\nOf the rows of the version diffs, {modelled} are spec changes and {noted} are notes.\n"))?;
    for (why, names) in all.iter().filter(|_| only.is_some()).flat_map(|coverage| &coverage.left_out) {
        super::print(&format!("\n{why}\n  {}\n", names.join(" ")))?;
    }
    Ok(Status::Clean)
}
