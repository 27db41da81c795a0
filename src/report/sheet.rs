//! One API as a porter needs it, release by release. `show` prints it, and the site has a page for it.

use std::fmt::Write;

use super::eval;
use super::facts::{self, Fact};
use super::{STRONG, plain, spans};
use crate::call::Program;
use crate::evidence::Evidence;
use crate::spec::Version;
use crate::spec::expectations::Expectation;
use crate::{Error, Reference};

#[derive(PartialEq)]
pub(super) struct Form {
    name: String,
    pub label: String,
    pub signature: String,
    pub facts: Vec<Fact>,
}

/// Releases in which the API is the same.
pub(super) struct Era {
    /// Each with its evidence.
    pub releases: String,
    /// What began it: a summary each, with its portable form and its source.
    pub changes: Vec<(String, Vec<Fact>)>,
    /// Empty where the API is absent.
    pub forms: Vec<Form>,
    pub promotion_tables: Vec<(String, String)>,
}

pub(crate) struct Sheet<'a> {
    references: &'a [Reference],
    pub(super) name: String,
    pub(super) about: String,
    pub(super) eras: Vec<Era>,
    pub(super) defects: Vec<String>,
    pub(super) examples: Vec<Program>,
}

fn with_evidence(api: &str, references: &[Reference]) -> String {
    let evidence = |reference: &Reference| Evidence::of(Some(api), reference.profile());
    let runs = references.chunk_by(|a, b| evidence(a) == evidence(b)).map(|run| {
        let releases: Vec<Version> = run.iter().map(|reference| reference.profile().release).collect();
        format!("{} ({})", spans(&releases), evidence(&run[0]))
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn forms(reference: &Reference, index: usize) -> Result<Vec<Form>, Error> {
    let forms = reference.api_at(index)?.overloads.iter().map(|overload| Form {
        name: overload.name.clone(),
        label: plain(&overload.label()),
        signature: facts::signature(overload),
        facts: facts::of(overload, reference.rules.dtypes),
    });
    Ok(forms.collect())
}

/// Each table that the API promotes by, with the overloads that use it.
fn promotion_tables(reference: &Reference, index: usize) -> Result<Vec<(String, String)>, Error> {
    let mut tables = indexmap::IndexMap::<String, Vec<&str>>::new();
    for overload in &reference.api_at(index)?.overloads {
        if let Some(table) = facts::promotion_table(overload, reference.rules.dtypes) {
            tables.entry(table).or_default().push(&overload.name);
        }
    }
    Ok(tables.into_iter().map(|(table, users)| (plain(&users.join(", ")), table)).collect())
}

fn eras(references: &[Reference], index: usize) -> Result<Vec<Era>, Error> {
    let state = |reference| Ok((forms(reference, index)?, &Reference::api_at(reference, index)?.changes));
    let states = references.iter().map(state).collect::<Result<Vec<_>, Error>>()?;
    let (mut eras, mut start) = (Vec::new(), 0_usize);
    for run in states.chunk_by(|a, b| a == b) {
        let (first, earlier) = (&references[start], start.checked_sub(1).map(|last| states[last].1));
        let mut changes = Vec::new();
        for &cited in run[0].1.iter().filter(|cited| earlier.is_none_or(|earlier| !earlier.contains(cited))) {
            let change = first.catalog.change(cited)?;
            // An overload that is taken over from another API brings that one's past, which is no news of this one.
            if let Some(other) = cited.spec.filter(|&other| other != index) {
                let is_debut = cited.index == 0 && first.catalog.spec(other)?.since.is_some();
                if is_debut || change.release < first.profile().release {
                    continue;
                }
            }
            let undated = change.after.map(|after| format!(" (at some point after {})", after.short()));
            let details = [("portable", &change.portable), ("source", &change.source)].into_iter();
            let details = details.filter_map(|(label, text)| Some((label.to_owned(), plain(text.as_ref()?))));
            let entry = (plain(change.summary.trim()) + &undated.unwrap_or_default(), details.collect());
            if !changes.contains(&entry) {
                changes.push(entry);
            }
        }
        eras.push(Era {
            releases: with_evidence(first.catalog.name(index), &references[start..start + run.len()]),
            changes,
            forms: forms(first, index)?,
            promotion_tables: promotion_tables(first, index)?,
        });
        start += run.len();
    }
    Ok(eras)
}

fn fact_lines<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> String {
    facts.into_iter().map(|(label, text)| format!("      {label:<11}  {text}\n")).collect()
}

/// The facts of `form` that it did not have `before`, and a word on those that it has lost.
fn news(form: &Form, before: Option<&Form>) -> Vec<Fact> {
    let old = before.map_or(&[][..], |before| &before.facts);
    let mut news: Vec<Fact> = form.facts.iter().filter(|fact| !old.contains(fact)).cloned().collect();
    let is_replaced = |label: &str| label != "refuses" && news.iter().any(|(new, _)| new == label);
    let lost = old.iter().filter(|fact| !form.facts.contains(fact) && !is_replaced(&fact.0));
    let lost: Vec<Fact> = lost.map(|(label, text)| ("no longer".to_owned(), format!("{label}: {text}"))).collect();
    news.extend(lost);
    news
}

impl Era {
    /// Its overloads, less what they had `before`. `written` holds the signatures that have been printed.
    fn forms_text<'a>(&'a self, before: &[Form], written: &mut Vec<&'a Form>) -> String {
        let earlier = |form: &Form| before.iter().find(|old| old.name == form.name);
        let news: Vec<Vec<Fact>> = self.forms.iter().map(|form| news(form, earlier(form))).collect();
        let is_shared = |fact: &&Fact| news.len() > 1 && news.iter().all(|facts| facts.contains(fact));
        let mut text = String::new();
        for (form, news) in self.forms.iter().zip(&news) {
            let own = fact_lines(news.iter().filter(|fact| !is_shared(fact)));
            let is_as_before = earlier(form).is_some_and(|old| old.signature == form.signature);
            let signature = match written.iter().find(|other| other.signature == form.signature) {
                _ if is_as_before => String::new(),
                Some(other) => format!(" with the first signature given for {}", plain(&other.name)),
                None => format!(" {}", form.signature),
            };
            written.push(form);
            if !(is_as_before && own.is_empty() && earlier(form).is_some_and(|old| old.label == form.label)) {
                let _ = write!(text, "  {}{signature}\n{own}", form.label);
            }
        }
        let shared = fact_lines(news.iter().take(1).flatten().filter(is_shared));
        text.extend((!shared.is_empty()).then(|| format!("  every overload\n{shared}")));
        let gone = before.iter().filter(|old| self.forms.iter().all(|form| form.name != old.name));
        text.extend(gone.map(|old| format!("  {} is gone\n", plain(&old.name))));
        if self.forms.is_empty() { "  absent\n".to_owned() } else { text }
    }
}

impl<'a> Sheet<'a> {
    /// The API at `index` in each of `references`, which are in order and not empty.
    pub fn new(references: &'a [Reference], index: usize, defects: &[Expectation]) -> Result<Sheet<'a>, Error> {
        let catalog = &references[0].catalog;
        let describe = |defect: &Expectation| {
            let profiles = references.iter().map(Reference::profile);
            let affected: Vec<Version> =
                profiles.filter(|it| defect.applies_to(&it.release(), it.mode)).map(|it| it.release).collect();
            (!affected.is_empty()).then(|| format!("Known defect in {}: {}", spans(&affected), plain(&defect.reason)))
        };
        Ok(Sheet {
            references,
            name: plain(catalog.name(index)),
            about: plain(catalog.about(index)?.unwrap_or_default()),
            eras: eras(references, index)?,
            defects: defects.iter().filter(|it| it.names(catalog.name(index))).filter_map(describe).collect(),
            examples: catalog.spec(index)?.examples.iter().map(|it| Program::parse(it)).collect::<Result<_, _>>()?,
        })
    }

    /// One release in full, or the first of several and then what each later one changed.
    pub fn text(&self) -> Result<String, Error> {
        let mut text = format!("{STRONG}{}{STRONG:#}\n", self.name);
        text.extend((!self.about.is_empty()).then(|| format!("{}\n", self.about)));
        let (mut before, mut written) = (&[][..], Vec::new());
        let is_history = self.references.len() > 1;
        for era in &self.eras {
            let _ = writeln!(text, "\n{STRONG}{}{STRONG:#}", era.releases);
            for (summary, details) in era.changes.iter().filter(|_| is_history) {
                let _ = writeln!(text, "  * {summary}");
                text.extend(details.iter().map(|(label, detail)| format!("    {label}: {detail}\n")));
            }
            text += &era.forms_text(before, &mut written);
            for (users, table) in era.promotion_tables.iter().filter(|_| !is_history) {
                let _ =
                    write!(text, "\nPromotion in {users}, with a tensor or a Python number (- is refused):\n{table}");
            }
            before = &era.forms;
        }
        text.extend((!self.defects.is_empty()).then(|| format!("\n{}\n", self.defects.join("\n"))));
        for example in self.examples.iter().filter(|_| self.eras.iter().any(|era| !era.forms.is_empty())) {
            let results = eval::in_brief(example, self.references)?;
            let _ = write!(text, "\n{STRONG}{}{STRONG:#}\n{results}", plain(&example.to_string()));
        }
        Ok(text)
    }
}
