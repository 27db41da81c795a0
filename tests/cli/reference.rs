//! `eval`, `show`, `coverage`, `vectors` and users' own specs.

use crate::Project;

const MAX: &str = "eval 'Tensor([[1, 5], [4, 2]], ms.float32).max(1)'";
const OWN: &str = "\
api: ops.reverse
overloads:
  main:
    signature: \"(x: tensor, axis: tuple[int])\"
    kernel: flip
changes:
  - release: \"2.10.0\"
    summary: Integers are refused.
    update:
      main: {dtypes: floats}
";

fn with_spec(text: &str) -> crate::Ran {
    Project::with(&[("own/reverse.yaml", text)]).run("eval --specs own 'ops.reverse(Tensor([1, 2]), (0,))'")
}

#[test]
fn max_returns_a_pair_from_2_5_with_the_switch_in_2_4_and_never_in_graph_mode() {
    let gives_pair = |options: &str| Project::with(&[]).run(&format!("{MAX} {options}")).stdout.contains("ms.int64");
    for (options, expected) in [
        ("--release 2.4", false),
        ("--release 2.4 --enable-mint", true),
        ("--release 2.3 --enable-mint", false),
        ("--release 2.5", true),
        ("--release 2.5 --mode graph", false),
    ] {
        assert_eq!(gives_pair(options), expected, "{options}");
    }
}

#[test]
fn a_refused_call_lists_each_overload_and_why_it_does_not_fit() {
    let shown = Project::with(&[]).run("eval --release 2.7 'Tensor([1.0]).max(dim=0, keepdims=True)'").stdout;
    assert!(shown.contains("no keyword `keepdims`") && shown.contains("no keyword `dim`"), "{shown}");
}

#[test]
fn a_release_is_selected_as_its_version_string_says() {
    let project = Project::with(&[]);
    for (given, selected) in [("2.10", "2.10"), ("2.7.0rc1", "2.7"), ("2.6.0.dev20250323", "2.6"), ("2.7.9", "2.7.2")] {
        let ran = project.run(&format!("{MAX} --release {given}"));
        assert!(ran.stdout.contains(&format!("\n{selected} ")), "{}", ran.stdout);
        assert_eq!(ran.stderr.contains("using 2.7.2"), given == "2.7.9");
    }
    project.run(&format!("{MAX} --release 3.1")).assert_refused("the known ones are 2.0.0, 2.1.0, 2.2.0");
}

#[test]
fn a_mistyped_name_gets_a_suggestion_and_a_real_one_is_called_unmodelled() {
    let project = Project::with(&[]);
    project.run("show Tensor.tranpose").assert_refused("did you mean `Tensor.transpose`?");
    project.run("eval 'Tensor([1]).tranpose()'").assert_refused("did you mean `Tensor.transpose`?");
    project.run("run --api ops.smu").assert_refused("did you mean `ops.sum`?");
    project.run("eval 'ops.vmap(1)'").assert_refused("ops.vmap is not modelled");
    project.run("install 2.3").assert_refused("no build of 2.3.0 is on PyPI");
}

#[test]
fn show_gives_each_release_its_evidence() {
    let shown = Project::with(&[]).run("show Tensor.max").stdout;
    for part in ["2.0 (observed)", "2.1 (source)", "2.4 (tested)", "(nightly)", "(deprecated)", "source: v2.5.0"] {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
    assert!(!Project::with(&[]).run("show Tensor.max --platform ascend").stdout.contains("observed"));
}

#[test]
fn a_spec_as_editors_save_it_means_the_same() {
    let clean = with_spec(OWN).stdout;
    assert!(clean.contains("2.0 to 2.9  main      Tensor([2, 1], ms.int64)") && clean.contains("TypeError"), "{clean}");
    let unquoted = OWN.replace("\"2.10.0\"", "2.10");
    for text in [&OWN.replace('\n', "\r\n"), &format!("\u{feff}{OWN}"), OWN.trim_end(), &unquoted] {
        assert_eq!(with_spec(text).stdout, clean);
    }
}

#[test]
fn a_mistake_in_a_spec_names_its_line_and_the_nearest_valid_name() {
    for (right, wrong, line, hint) in [
        ("kernel: flip", "kernal: flip", 5, "did you mean `kernel`?"),
        ("kernel: flip", "kernel: flipp", 5, "did you mean `flip`?"),
        ("\"2.10.0\"", "\"2.11.0\"", 7, "did you mean `2.10.0`?"),
        ("\"2.10.0\"", "2.11", 7, "did you mean `2.10.0`?"),
        ("floats", "flaots", 10, "did you mean `floats`?"),
        ("x: tensor", "x: tenser", 4, "did you mean `tensor`?"),
        ("main: {", "mian: {", 10, "did you mean `main`?"),
        ("kernel: flip", "like: ops.reverse", 3, "is like itself"),
        ("api:", "format: 2\napi:", 1, "this is format 2"),
        ("    kernel", "\tkernel", 5, r"it is '\t'"),
        (OWN, "", 1, "missing field `api`"),
    ] {
        let ran = with_spec(&OWN.replace(right, wrong));
        ran.assert_refused(&format!("reverse.yaml:{line}:"));
        ran.assert_refused(hint);
    }
}

#[test]
fn most_generated_calls_return_and_few_are_undefined() {
    let json = Project::with(&[]).run("coverage --release 2.7 --cases 100 --format json").json();
    let share = |key: &str| json["releases"][0][key].as_f64().unwrap() / json["releases"][0]["calls"].as_f64().unwrap();
    assert!(share("returned") >= 0.7 && share("undefined") < 0.01, "{json}");
}

#[test]
fn a_vector_has_a_program_an_outcome_and_a_tolerance_for_each_element() {
    let ran = Project::with(&[]).run("vectors --release 2.7 --api Tensor.sum --cases 1");
    let vector = ran.json();
    let (input, output) = (&vector["program"]["steps"][0]["tensor"], &vector["outcome"]["value"]["tensor"]);
    let total = |tensor: &serde_json::Value| {
        tensor["data"].as_array().unwrap().iter().map(|x| x.as_f64().unwrap()).sum::<f64>()
    };
    assert_eq!(total(input), total(output));
    assert_eq!(vector["tolerance"]["absolute"][0].as_array().unwrap().len(), output["data"].as_array().unwrap().len());
}
