//! Input past each limit of `docs/limits.md` is refused by name, under a cap of 1 GB.

use std::io::Read;
use std::process::Command;

use crate::surface::write_wheel;
use crate::{Project, Ran};

impl Project {
    fn run_capped(&self, line: &str) -> Ran {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -d 1048576 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_sporecheck")]);
        // Each thread's stack counts against the cap, used or not.
        self.finish(command.env("RAYON_NUM_THREADS", "2"), line)
    }
}

#[test]
fn a_call_past_a_limit_is_refused() {
    let project = Project::with(&[]);
    for (call, cause) in [
        ("ops.ones((10**6, 10**6))", "past the limit of 2147483648 elements"),
        ("x = ops.ones((10**6, 1)); x + x.T", "past the limit of 2147483648 elements"),
        ("ops.ones((1000,)).tile((10**7,))", "past the limit of 2147483648 elements"),
        ("np.zeros((10**6, 10**6))", "past the limit of 2147483648 elements"),
        (&format!("ops.ones(({}))", "1, ".repeat(33)), "rank 33 is past the limit"),
        ("ops.ones((4096, 4096))", "too many to print"),
        (&"[".repeat(100_000), "nests deeper"),
        (&("a = [1]; ".to_owned() + &"a = [a, a]; ".repeat(40) + "a"), "expand past the limit"),
    ] {
        project.run_capped(&format!("eval --release 2.7 '{call}'")).assert_refused(cause);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let project = Project::with(&[("new/mindspore/__init__.py", "")]);
    project.write("bomb.zst", zstd::encode_all(std::io::repeat(b' ').take(1200 << 20), 1).unwrap());
    write_wheel(&project, "bomb.whl", &[("__init__.py", &" ".repeat(33 << 20))]);
    let aliases =
        |level: usize| format!("{{api: &a{} [{}], reason: r}}", level + 1, vec![format!("*a{level}"); 9].join(", "));
    project.write(
        "aliases.yaml",
        format!("expect: [{{api: &a0 ops.sum, reason: r}}, {}]", (0..12).map(aliases).collect::<Vec<_>>().join(", ")),
    );
    for name in ["huge", "specs/huge.yaml"] {
        project.write(name, "");
        std::fs::File::options().write(true).open(project.root().join(name)).unwrap().set_len(2 << 30).unwrap();
    }
    for (line, cause) in [
        ("eval --specs specs 1", "larger than the limit of 4 MB"),
        ("run --expect huge", "larger than the limit of 4 MB"),
        ("run --expect aliases.yaml", "aliases.yaml:1"),
        ("run --recording huge", "larger than the limit of 64 MB"),
        ("run --recording bomb.zst", "expands past the limit"),
        ("merge huge", "larger than the limit of 64 MB"),
        ("scan huge --from 2.2 --to 2.7", "larger than the limit of 64 MB"),
        ("scan new --from 2.2 --to 2.7 --baseline huge", "larger than the limit of 256 MB"),
        ("surface bomb.whl new", "larger than 32 MiB"),
    ] {
        project.run_capped(line).assert_refused(cause);
    }
}

#[test]
fn a_reply_without_end_is_reported_as_a_crash() {
    let script = r#"echo '{"protocol": 1}'; read request; printf '{"id": 1, "value": "'; exec cat /dev/zero"#;
    let project = Project::with(&[("endless.sh", script)]);
    let ran = project.run_capped("run --command 'sh endless.sh' --release 2.7 --api Tensor.abs --cases 1");
    assert!(ran.status == 1 && ran.stdout.contains("longer than the limit of 8 MB"), "{}{}", ran.stdout, ran.stderr);
}
