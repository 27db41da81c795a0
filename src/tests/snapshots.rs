//! Each API's telling calls, with every release's overload and outcome side by side.

use super::{every_release, under_test};
use crate::call::Program;
use crate::report::eval::side_by_side;
use crate::spec::Catalog;

#[test]
fn telling_calls() {
    let (catalog, references) = (Catalog::standard().unwrap(), every_release());
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for index in under_test() {
        let table =
            |call: &String| format!("{call}\n{}", side_by_side(&Program::parse(call).unwrap(), &references).unwrap());
        let tables: Vec<String> = catalog.spec(index).unwrap().examples.iter().map(table).collect();
        let name = catalog.file(index).path.trim_start_matches("specs/").trim_end_matches(".yaml").replace('/', ".");
        if !tables.is_empty() {
            insta::assert_snapshot!(name, tables.join("\n"));
        }
    }
}
