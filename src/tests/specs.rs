//! The embedded specs are whole, and agree with the files that are generated from them or from builds.

use super::{assert_none, every_release, under_test};
use crate::call::Program;
use crate::recording::Recording;
use crate::reference::{Member, validate};
use crate::spec::schema::Variant;
use crate::spec::{Catalog, expectations, names, releases};

/// Compares a generated file with `expected`, or with SPORECHECK_UPDATE=1 writes it.
fn assert_generated(path: &str, expected: String) {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("SPORECHECK_UPDATE").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    assert!(
        std::fs::read_to_string(&path).unwrap() == expected,
        "{path} is stale; run the tests with SPORECHECK_UPDATE=1"
    );
}

#[test]
fn every_spec_resolves_at_every_profile() {
    let catalog = Catalog::standard().unwrap();
    validate(&catalog, under_test().into_iter().map(|index| catalog.name(index))).unwrap();
}

#[test]
fn a_file_is_named_for_its_api_and_no_two_differ_only_in_case() {
    let catalog = Catalog::standard().unwrap();
    let mut seen = std::collections::HashSet::new();
    for (index, api) in catalog.names().enumerate() {
        let (path, (namespace, name)) = (&catalog.file(index).path, api.split_once('.').unwrap());
        assert_eq!(path.replace(".upper", ""), format!("specs/{}/{name}.yaml", namespace.to_lowercase()));
        assert!(seen.insert(path.to_lowercase()), "{path}");
    }
}

#[test]
fn an_api_exists_in_the_releases_that_have_its_name() {
    let mut problems = Vec::new();
    for reference in every_release() {
        let release = reference.profile().release;
        // An operator can work without a special method of its own.
        let apis = under_test().into_iter().map(|index| reference.catalog.name(index));
        for api in apis.filter(|api| !api.starts_with("Tensor.__")) {
            if matches!(reference.member(api), Ok(Member::Modelled(_))) != reference.is_upstream(api) {
                problems.push(format!("{api} in {release}"));
            }
        }
    }
    assert_none(problems);
}

#[test]
fn a_spec_says_what_it_computes_and_has_a_recorded_example() {
    let (catalog, recording) = (Catalog::standard().unwrap(), Recording::bundled().unwrap());
    let lack = |index: usize| {
        let (api, examples) = (catalog.name(index), &catalog.spec(index).unwrap().examples);
        let cases = recording.cases(api).unwrap();
        let is_recorded = |example: &String| {
            let written = Program::parse(example).unwrap().to_string();
            cases.iter().any(|case| case.program.to_string() == written)
        };
        let lacks = match catalog.about(index).unwrap() {
            None => "`about`",
            Some(_) if !examples.iter().any(is_recorded) => "a recorded example",
            Some(_) => return None,
        };
        Some(format!("{api} lacks {lacks}"))
    };
    assert_none(under_test().into_iter().filter_map(lack).collect());
}

#[test]
fn a_change_that_no_build_can_show_cites_its_source() {
    let catalog = Catalog::standard().unwrap();
    let uncited = |index: usize| {
        let changes = catalog.spec(index).unwrap().changes.iter().filter(|change| change.source.is_none());
        let unmeasured = changes.filter(|it| {
            it.when == Some(Variant::Ascend) || releases().unwrap().releases[&it.release].install.is_empty()
        });
        unmeasured.map(|change| format!("{} {}", catalog.name(index), change.release)).collect::<Vec<_>>()
    };
    assert_none((0..catalog.len()).flat_map(uncited).collect());
}

#[test]
fn a_known_defect_names_its_builds_and_each_of_its_apis_in_full() {
    let catalog = Catalog::standard().unwrap();
    let files = catalog.defects.iter().map(|file| expectations::parse(&file.path, &file.text, Some(&catalog)).unwrap());
    let defects: Vec<_> = files.flat_map(|file| file.entries).collect();
    assert!(!defects.is_empty());
    let all = releases().unwrap().all().flat_map(names::of);
    let unmodelled: std::collections::BTreeSet<&str> = all.filter(|name| catalog.index(name).is_none()).collect();
    let reaches_unmodelled = |defect: &expectations::Expectation| {
        defect.api.0.iter().any(|glob| glob.text().contains(['*', '?', '[']))
            || unmodelled.iter().any(|it| defect.names(it))
    };
    let is_whole = |defect: &expectations::Expectation| {
        !defect.builds.0.is_empty() && !defect.reproducer.0.is_empty() && !reaches_unmodelled(defect)
    };
    assert_none(defects.iter().filter(|it| !is_whole(it)).map(|defect| defect.reason.clone()).collect());
}

#[test]
fn no_two_ops_have_one_name() {
    let mut seen = std::collections::HashSet::new();
    assert_none(crate::ops::all().filter(|op| !seen.insert(op.name)).map(|op| op.name.to_owned()).collect());
}

#[test]
fn the_json_schema_is_current() {
    assert_generated("specs/schema.json", format!("{:#}\n", crate::reference::spec_schema()));
}

#[test]
fn the_evidence_index_is_what_the_recordings_hold() {
    let [results, gradients] = [false, true].map(|gradients| Recording::bundled_of(gradients).unwrap());
    let builds = |recording: &Recording, api: &str, label: Option<&str>| {
        let cases = recording.cases(api).unwrap();
        let has = |build: usize| cases.iter().any(|case| case.outcome(build).is_some());
        let builds = recording.builds.iter().enumerate().filter(|(place, _)| has(*place));
        builds
            .map(|(_, build)| format!("{}:{}", build.version, label.unwrap_or(&build.mode.to_string())))
            .collect::<Vec<_>>()
    };
    let line = |api: &str| {
        let all = [builds(&results, api, None), builds(&gradients, api, Some(crate::evidence::GRADIENTS))];
        format!("{api}\t{}\n", all.concat().join(" "))
    };
    assert_generated("recordings/evidence.txt", results.apis().map(line).collect());
}
