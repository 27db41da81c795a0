//! `diff`, between profiles and between recorded builds.

use serde_json::Value;

use crate::Project;

fn changes(line: &str) -> Vec<Value> {
    Project::with(&[]).run(&format!("diff {line} --format json")).json()["changes"].as_array().unwrap().clone()
}

#[track_caller]
fn find<'a>(changes: &'a [Value], api: &str, kind: &str) -> &'a Value {
    changes
        .iter()
        .find(|change| change["api"] == api && change["kind"] == kind)
        .unwrap_or_else(|| panic!("{changes:#?}"))
}

#[test]
fn a_release_does_not_differ_from_itself() {
    assert_eq!(changes("2.7 2.7.0"), [] as [Value; 0]);
}

#[test]
fn a_change_is_dated_and_its_witness_gives_both_results() {
    let all = changes("2.2 2.7 --api Tensor.transpose");
    let change = find(&all, "Tensor.transpose", "silent");
    assert_eq!((&change["release"], &change["evidence"]), (&"2.5.0".into(), &"source".into()));
    for (release, result) in [("2.2", "before"), ("2.7", "now")] {
        let shown =
            Project::with(&[]).run(&format!("eval --release {release} \"{}\"", change["witness"].as_str().unwrap()));
        assert!(shown.stdout.contains(change[result].as_str().unwrap()));
    }
}

#[test]
fn an_operator_is_tried_with_a_number_in_every_dtype_and_before_it_had_a_method() {
    find(&changes("2.7 2.10 --api Tensor.__itruediv__"), "Tensor.__itruediv__", "breaks");
    find(&changes("2.0 2.5 --api Tensor.__itruediv__"), "Tensor.__itruediv__", "added");
}

#[test]
fn it_works_backwards_and_across_profiles() {
    find(&changes("2.7 2.4 --api Tensor.max"), "Tensor.max", "breaks");
    find(&changes("2.4 2.4:mint --api Tensor.max"), "Tensor.max", "silent");
    find(&changes("2.7 2.7:graph --api Tensor.max"), "Tensor.max", "silent");
    assert_eq!(find(&changes("2.7 2.7:ascend --api Tensor.std"), "Tensor.std", "silent")["evidence"], "source");
}

#[test]
fn a_name_that_no_spec_models_is_reported_when_it_goes() {
    assert_eq!(find(&changes("2.0 2.7 --api ops.fill_"), "ops.fill_", "breaks")["witness"], "ops.fill_");
}

#[test]
fn it_gates_only_when_asked() {
    let status = |options: &str| Project::with(&[]).run(&format!("diff 2.4 2.5 --api Tensor.mul {options}")).status;
    assert_eq!([status(""), status("--fail-on breaks"), status("--fail-on note")], [0, 1, 0]);
}

#[test]
fn two_recorded_builds_are_compared_without_a_spec() {
    let recording = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/recording.jsonl.zst");
    let all = changes(&format!("'{recording}:2.0' '{recording}:2.7'"));
    let change = find(&all, "Tensor.max", "silent");
    assert_eq!((&change["release"], &change["evidence"]), (&"2.7.0".into(), &"observed".into()));
}

#[test]
fn a_long_report_opens_with_its_summary_and_keeps_to_what_hurts() {
    // Each API gets a silent change, a break and an addition, all with summaries of their own.
    let spec = |place: usize| {
        format!(
            "api: ops.f{place}\nsignature: '(x: tensor)'\nop: abs\ndtypes: float32 + int32\nchanges:\n\
             - {{release: 2.9, summary: Cast {place}., result: {{float32: float64}}}}\n\
             - {{release: 2.9, summary: Swap {place}., dtypes: float32 + int64}}\n"
        )
    };
    let project = Project::with(&[]);
    (0..90).for_each(|place| project.write(&format!("mine/f{place}.yaml"), spec(place)));
    let line = "diff 2.8 2.9 --specs mine --api 'ops.f[0-9]*' --cases 0";
    let text = project.run(line).stdout;
    assert!((180..=200).contains(&text.lines().count()), "{text}");
    assert!(text.lines().nth(1).unwrap().contains("Silent changes        90 changes in 90 APIs"), "{text}");
    assert!(text.contains("\nCalls that now raise\n") && !text.contains("\nCalls that now work\n"));
    let all = project.run(&format!("{line} --all")).stdout;
    assert_eq!([all.matches("  Cast ").count(), all.matches("  Swap ").count()], [90, 180]);
}

#[test]
fn a_cause_is_told_once_and_the_most_called_api_comes_first() {
    let text = Project::with(&[]).run("diff 2.2 2.7 --api 'Tensor.{histc,max,min,transpose}'").stdout;
    let silent = text.split("\nCalls that now raise\n").next().unwrap();
    assert_eq!(silent.matches("A positional axis now returns").count(), 1);
    let places =
        ["\nTensor.transpose (", "\nTensor.max, Tensor.min (", "\nTensor.histc ("].map(|it| silent.find(it).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_witness_is_a_plain_call_of_the_change_that_its_summary_tells() {
    let all = [changes("2.4 2.5 --api Tensor.subtract"), changes("2.2 2.3 --api 'Tensor.{flatten,__truediv__}'")];
    let all = all.concat();
    let witness = |api, kind| find(&all, api, kind)["witness"].as_str().unwrap();
    assert!(witness("Tensor.subtract", "breaks").ends_with("ms.int32), alpha=0.5)"));
    assert!(witness("Tensor.flatten", "silent").contains("ms.float32); x.flatten()"));
    assert!(witness("Tensor.__truediv__", "silent").contains("ms.int32"));
}
