//! The bundled recordings, the files of each released format, and what happens when a file or a pipe fails.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::Project;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1");
const RECORDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings");

#[test]
fn the_bundled_recordings_replay() {
    let project = Project::with(&[]);
    let ran = project.run("run --strict-kernels --json all.json");
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    let report: serde_json::Value = serde_json::from_str(&project.read("all.json")).unwrap();
    let runs = report["runs"].as_array().unwrap();
    assert_eq!(runs.len(), 9);
    assert!(runs.iter().all(|run| run["cases"].as_u64() > Some(10_000)));
    let files = std::fs::read_dir(format!("{RECORDINGS}/builds")).unwrap();
    let sizes: Vec<u64> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
    // The packaged crate has to stay under 10 MB.
    assert!(sizes.iter().sum::<u64>() <= 8_000_000 && sizes.iter().all(|&size| size <= 100_000));
}

#[test]
fn every_known_defect_is_proven_on_the_builds_that_it_names() {
    for mode in ["eager", "graph"] {
        let ran = Project::with(&[]).run(&format!("prove '{RECORDINGS}/reproducers.jsonl.zst' --mode {mode}"));
        assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_defect_that_claims_too_much_or_too_little_is_not_proven() {
    let gaps = |apis: &str, builds: &str| {
        let entry = format!("api: {apis}, builds: '{builds}', values: [{{is: nan}}], gives: inf, reason: r");
        let text = format!("expect:\n- {{{entry}, reproducer: 'Tensor([nan], ms.float32).exp()'}}");
        let project = Project::with(&[("specs/defects.yaml", &text)]);
        project.run(&format!("prove '{RECORDINGS}/reproducers.jsonl.zst' --specs specs")).stdout
    };
    assert!(gaps("Tensor.exp", "2.0.0").ends_with(": 0 gaps\n"));
    assert!(gaps("Tensor.exp", "2.0.0..2.7.0").contains("Tensor.exp does not show on 2.7.0"));
    assert!(gaps("Tensor.exp", "2.7.0").contains("no defect covers on 2.0.0"));
    assert!(gaps("[Tensor.exp, Tensor.cos]", "2.0.0").contains("Tensor.cos is not recorded"));
}

#[test]
fn recording_a_build_can_say_where_it_contradicts_the_specs() {
    let target = Path::new(env!("CARGO_BIN_EXE_sporecheck")).with_file_name("examples").join("command_target");
    let words = format!("record --command '{}' --api Tensor.cos --out mine.jsonl.zst --check", target.display());
    let ran = Project::with(&[]).run(&words);
    assert_eq!(ran.status, 1, "{}{}", ran.stdout, ran.stderr);
    assert!(ran.stdout.contains("in mine.jsonl.zst") && ran.stdout.contains(".cos("), "{}", ran.stdout);
}

#[test]
fn recording_one_api_into_a_folder_rewrites_one_file() {
    let project = Project::with(&[("kept/note.txt", "")]);
    let target = Path::new(env!("CARGO_BIN_EXE_sporecheck")).with_file_name("examples").join("command_target");
    let record = |api: &str| project.run(&format!("record --command '{}' --api {api} --out kept", target.display()));
    let written = || std::fs::metadata(project.root().join("kept/abs.jsonl.zst")).unwrap().modified().unwrap();
    assert_eq!(record("Tensor.abs").status, 0);
    let before = written();
    assert_eq!(record("Tensor.neg").status, 0);
    assert_eq!(written(), before);
    assert!(project.run("run --recording kept --dtype float32 --valid-only").stdout.contains("of 2 APIs"));
}

#[test]
fn a_kernel_that_a_later_build_gained_fails_only_a_strict_run() {
    let spec = "{api: ops.neg, overloads: {main: {signature: '(input: tensor)', kernel: neg, no_kernel: all}}}";
    let project = Project::with(&[("own/neg.yaml", spec)]);
    let gained = |flag: &str| {
        project.run(&format!("run --release 2.7 --api ops.neg --specs own {flag}")).stdout.contains("has no kernel")
    };
    assert_eq!((gained(""), gained("--strict-kernels")), (false, true));
}

#[test]
fn the_graph_mode_recordings_replay() {
    let ran = Project::with(&[]).run("run --mode graph");
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn real_defects_show_once_they_are_not_excused() {
    let ran = Project::with(&[]).run("run --release 2.7 --api Tensor.expm1 --no-known-defects");
    assert!(ran.status == 1 && ran.stdout.contains("returns other values"), "{}", ran.stdout);
}

#[test]
fn files_of_format_1_open_whole() {
    let project = Project::with(&[]);
    let ran = project.run(&format!(
        "run --recording '{FORMAT_1}/recording.jsonl.zst' --expect '{FORMAT_1}/expectations.yaml' --api Tensor.max"
    ));
    assert!(ran.status == 0 && ran.stdout.matches("30 calls of 1 API").count() == 2, "{}{}", ran.stdout, ran.stderr);
    let ran = project
        .run(&format!("eval --specs '{FORMAT_1}/specs' --release 2.7 'ops.reverse(Tensor([1.0, 2.0]), dims=0)'"));
    assert!(ran.stdout.contains("Tensor([2.0, 1.0], ms.float32)"), "{}{}", ran.stdout, ran.stderr);
    let scan = format!("scan '{FORMAT_1}/scanned' --from 2.2 --to 2.7");
    assert_eq!(project.run(&scan).status, 1);
    assert_eq!(project.run(&format!("{scan} --baseline '{FORMAT_1}/scanned/baseline.json'")).status, 0);
    assert_eq!(project.run(&format!("merge '{FORMAT_1}/report.json' --json again.json")).status, 1);
    let json = |text: String| serde_json::from_str::<serde_json::Value>(&text).unwrap();
    assert_eq!(
        json(project.read("again.json")),
        json(std::fs::read_to_string(format!("{FORMAT_1}/report.json")).unwrap())
    );
}

#[test]
fn accepted_cases_and_scopes_open_whole() {
    let stored = std::fs::read_to_string(format!("{FORMAT_1}/../run/accepted.yaml")).unwrap();
    let project = Project::with(&[
        ("stored.yaml", &stored),
        ("passed.yaml", &stored.replace(r#"values x1: "1""#, "")),
        ("blank.yaml", "expect:\n- api: Tensor.max\n  reason: r\n  reproducer:\n"),
    ]);
    let run = |options: &str| project.run(&format!("run --recording '{FORMAT_1}/recording.jsonl.zst' {options}"));
    let status = |file: &str| run(&format!("--no-known-defects --expect {file}")).status;
    assert_eq!(["stored.yaml", "passed.yaml", "blank.yaml"].map(status), [0, 1, 0]);
    assert!(run(&format!("--scope '{FORMAT_1}/../run/scope.yaml'")).stdout.contains("24 calls of 1 API"));
}

#[test]
fn a_newer_or_damaged_file_is_refused_by_name() {
    let project = Project::with(&[("new.json", r#"{"format": 2}"#), ("new.yaml", "format: 2\n"), ("text.zst", "text")]);
    project.write("new.zst", zstd::encode_all(&b"{\"format\": 2}\n"[..], 0).unwrap());
    project.write("blank.yaml", "expect:\n- {api: ops.sum, reason: r, dtype: }\n");
    project.write("utf16.yaml", b"\xff\xfee\0");
    for (line, cause) in [
        ("merge new.json", "it is format 2"),
        ("scan . --from 2.2 --to 2.7 --baseline new.json", "it is format 2"),
        ("run --expect new.yaml", "this is format 2"),
        ("run --recording new.zst", "it is format 2"),
        ("run --recording text.zst", "not a whole file of `sporecheck record`"),
        ("run --expect blank.yaml", "blank.yaml:2"),
        ("run --expect utf16.yaml", "save it as UTF-8"),
        ("run --expect absent.yaml", "absent.yaml"),
        ("run --release 2.2", "no build of that release"),
    ] {
        project.run(line).assert_refused(cause);
    }
}

#[test]
fn a_full_disk_is_one_line_and_costs_no_other_report() {
    if Path::new("/dev/full").exists() {
        let project = Project::with(&[]);
        let ran = project.run("run --release 2.7 --api Tensor.abs --json /dev/full --junit kept.xml");
        ran.assert_refused("cannot write /dev/full: No space left");
        assert!(ran.stderr.lines().count() == 1 && project.read("kept.xml").contains("Tensor.abs"));
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_with_its_own_status() {
    let project = Project::with(&[("a.py", "import mindspore\nmindspore.Tensor([[1.0]]).max(1)\n")]);
    let commands = [
        ("kernels", 0),
        ("--help", 0),
        ("completions bash", 0),
        ("run --release 2.7 --api Tensor.abs --json /dev/stdout", 0),
        ("scan . --from 2.4 --to 2.5", 1),
    ];
    for (line, status) in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_sporecheck"));
        let ran = project.finish(command.stdout(writer).stderr(Stdio::piped()), line);
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{line}");
    }
}

#[test]
fn the_example_port_conforms_over_the_protocol_where_it_is_ported() {
    let target = Path::new(env!("CARGO_BIN_EXE_sporecheck")).with_file_name("examples").join("command_target");
    let line = format!("run --command '{}' --api Tensor.abs --api Tensor.neg", target.display());
    let ran = Project::with(&[])
        .run(&format!("{line} --expect '{}/examples/command_target.yaml'", env!("CARGO_MANIFEST_DIR")));
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    assert_eq!(Project::with(&[]).run(&line).status, 1);
}

#[test]
fn the_bundled_gradients_replay_and_can_be_exported() {
    let project = Project::with(&[]);
    let ran = project.run("run --gradients --release 2.7 --json gradients.json");
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    let report: serde_json::Value = serde_json::from_str(&project.read("gradients.json")).unwrap();
    assert!(report["cases"].as_u64() > Some(5000), "{}", report["cases"]);
    let exported = project.run("vectors --gradients --release 2.7 --api Tensor.sqrt --cases 1").stdout;
    let vector: serde_json::Value = serde_json::from_str(&exported).unwrap();
    assert_eq!(vector["program"]["gradient"]["inputs"], serde_json::json!([0, 2]));
    assert!(vector["tolerance"]["absolute"][1][0].as_f64() > Some(0.0));
}
