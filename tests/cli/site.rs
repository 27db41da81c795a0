//! `show` and `site`.

use crate::Project;

#[test]
fn show_gives_one_release_in_full() {
    let shown = Project::with(&[]).run("show ops.div --release 2.7").stdout;
    for part in ["quotient", "dtypes", "promotion", "if the dtype is", "accuracy", "\nbf16 ", "ops.div(Tensor("] {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
    assert!(!shown.contains("2.0 (observed)"));
    assert!(Project::with(&[]).run("show mint.abs --release 2.0").stdout.contains("absent"));
    Project::with(&[]).run("show ops.div --release 3.1").assert_refused("unknown release");
}

#[test]
fn show_repeats_no_signature() {
    let shown = Project::with(&[]).run("show Tensor.max").stdout;
    assert_eq!(shown.matches("(dim: int").count(), 1, "{shown}");
}

#[test]
fn an_upgrades_page_has_what_its_diff_has() {
    let (project, apis) = (Project::with(&[]), "--api Tensor.subtract --api ops.addbmm --api mint.add");
    assert_eq!(project.run(&format!("site out {apis}")).status, 0);
    let anchors = |page: &str| -> Vec<String> {
        let starts = page.split("<article class=\"item\" id=\"").skip(1);
        starts.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    };
    let mut seen = 0;
    for pair in ["2.2", "2.3", "2.4", "2.5", "2.6", "2.7"].windows(2) {
        let alone = anchors(&project.run(&format!("diff {} {} {apis} --format html", pair[0], pair[1])).stdout);
        assert_eq!(anchors(&project.read(&format!("out/upgrade/{}.html", pair.join("-")))), alone, "{pair:?}");
        seen += alone.len();
    }
    assert!(seen > 5);
}

#[test]
fn every_name_gets_a_file_of_its_own_inside_the_folder() {
    let project = Project::with(&[("mine/odd.yaml", "api: ops.a/../../../b\nlike: ops.abs\n"), ("file", "")]);
    let ran = project.run("site out --specs mine --api 'ops.[aA]dd' --api 'ops.a/*'");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let files = std::fs::read_dir(project.root().join("out/api")).unwrap();
    let names: std::collections::BTreeSet<_> =
        files.map(|file| file.unwrap().file_name().to_ascii_lowercase()).collect();
    assert_eq!(names.len(), 3);
    project.run("site file --api ops.abs").assert_refused("file");
}
