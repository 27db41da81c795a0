use std::fmt::Write;

use anyhow::Result;

use super::Status;
use super::options::{ProfileOptions, SpecOptions};
use crate::Reference;
use crate::call::Program;
use crate::evidence::Evidence;
use crate::reference::{Api, Overload};
use crate::report::eval::side_by_side;
use crate::report::{STRONG, plain, spans};
use crate::spec::{DTypes, releases};

/// Show an API's signatures and changes, release by release
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck show Tensor.max")]
pub(crate) struct Args {
    /// Such as Tensor.max, ops.sum, mint.sum or numpy.cross
    api: String,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

fn describe(overload: &Overload) -> String {
    let mut text = format!("  {} {}\n", overload.label(), overload.signature);
    text.extend(overload.callback.iter().map(|callback| format!("      callback   {callback}\n")));
    text.extend(overload.agrees_with.iter().map(|other| format!("      same as    {other}\n")));
    text += &format!("      dtypes     {}\n", DTypes(overload.dtypes.without(overload.no_kernel)));
    if !overload.no_kernel.is_empty() {
        text += &format!("      no kernel  {}\n", DTypes(overload.no_kernel));
    }
    text + &format!("      accuracy   {}\n", overload.accuracy)
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let index = catalog.require(&args.api)?;
    let references = Reference::in_every_release(&catalog, |release| args.profile.at(release))?;
    let states =
        references.iter().map(|it| Ok((it.profile(), it.api_at(index)?))).collect::<Result<Vec<(_, &Api)>>>()?;

    let mut text = catalog.about(index)?.map(|about| format!("{}\n\n", plain(about))).unwrap_or_default();
    let mut shown = None::<(&Api, String)>;
    for run in states.chunk_by(|a, b| a.1.changes == b.1.changes) {
        let api = run[0].1;
        let evidence = run.chunk_by(|a, b| Evidence::of(Some(&args.api), a.0) == Evidence::of(Some(&args.api), b.0));
        let evidence = evidence.map(|same| {
            let releases: Vec<_> = same.iter().map(|(profile, _)| profile.release).collect();
            format!("{} ({})", spans(&releases), Evidence::of(Some(&args.api), same[0].0))
        });
        writeln!(text, "{STRONG}{}{STRONG:#}", evidence.collect::<Vec<_>>().join(", "))?;
        for &cited in
            api.changes.iter().filter(|cited| shown.as_ref().is_none_or(|(before, _)| !before.changes.contains(cited)))
        {
            let change = catalog.change(cited)?;
            let undated =
                change.after.map(|after| format!(" (at some point after {})", after.short())).unwrap_or_default();
            writeln!(text, "  * {}{undated}", plain(&change.summary))?;
            text.extend(change.portable.iter().map(|form| format!("    works on both sides: {}\n", plain(form))));
            text.extend(change.source.iter().map(|source| format!("    source: {}\n", plain(source))));
        }
        let overloads = if api.overloads.is_empty() {
            "  absent\n".to_owned()
        } else {
            api.overloads.iter().map(describe).collect()
        };
        if shown.as_ref().is_none_or(|(_, before)| *before != overloads) {
            text += &overloads;
        }
        text.push('\n');
        shown = Some((api, overloads));
    }
    for defect in catalog.known_defects()?.iter().filter(|defect| defect.names(&args.api)) {
        let affected: Vec<_> =
            releases()?.all().filter(|&release| defect.applies_to(&release.to_string(), args.profile.mode)).collect();
        if !affected.is_empty() {
            writeln!(text, "Known defect in {}: {}", spans(&affected), plain(&defect.reason))?;
        }
    }
    for example in &catalog.spec(index)?.examples {
        write!(
            text,
            "\n{STRONG}{}{STRONG:#}\n{}",
            plain(example),
            side_by_side(&Program::parse(example)?, &references)?
        )?;
    }
    super::print(&text)?;
    Ok(Status::Clean)
}
