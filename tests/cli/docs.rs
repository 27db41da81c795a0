//! The `console` examples of the README and the guides print what they show, where `...` stands for any text.

use std::path::Path;

use crate::Project;

/// The fenced blocks of `text` in `language`.
fn blocks<'a>(text: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    text.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn matches(pattern: &str, text: &str) -> bool {
    let mut pieces = pattern.split("...").map(str::trim);
    let start = text.trim().strip_prefix(pieces.next().unwrap());
    let rest = pieces.fold(start, |rest, piece| rest?.split_once(piece).map(|(_, rest)| rest));
    rest.is_some_and(|rest| rest.is_empty() || pattern.trim_end().ends_with("..."))
}

#[test]
fn console_examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = [
        "README.md",
        "docs/checking.md",
        "docs/upgrading.md",
        "docs/porting.md",
        "docs/site.md",
        "docs/contributing.md",
    ];
    for page in pages.map(|page| std::fs::read_to_string(root.join(page)).unwrap()) {
        // A page's examples may use the spec that it shows.
        let project = Project::with(&[("my-specs/shown.yaml", blocks(&page, "yaml").next().unwrap_or_default())]);
        assert!(blocks(&page, "console").count() > 0);
        for example in blocks(&page, "console") {
            let (command, shown) = example.strip_prefix("$ sporecheck ").unwrap().split_once('\n').unwrap();
            let ran = project.run(command);
            assert!(matches(shown, &ran.stdout), "sporecheck {command}\n{}{}", ran.stdout, ran.stderr);
        }
    }
}

#[test]
fn each_commands_help_has_an_example_and_completions_know_it() {
    let project = Project::with(&[]);
    let (help, completions) = (project.run("--help").stdout, project.run("completions bash").stdout);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        listed.filter(|line| !line.starts_with("    ")).filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 10);
    for command in commands.into_iter().filter(|command| *command != "help") {
        let own = project.run(&format!("{command} --help")).stdout;
        assert!(own.split_once("Example").is_some_and(|(_, examples)| examples.contains("sporecheck ")), "{command}");
        assert!(completions.contains(command));
    }
}
