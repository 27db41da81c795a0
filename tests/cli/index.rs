//! What `index` writes, for a small package that stands for MindSpore.

use std::io::Read;

use crate::Project;

const LAYERS: &str = "
import os
from mindspore._c_expression import Cell_
def checked(method):
    def wrapper(self, *args, **kwargs):
        return method(self, *args, **kwargs)
    return wrapper
class Dense(Cell_):
    @checked
    def __init__(self, size, *, bias=True):
        self.size = size
";

fn record(project: &Project, release: &str, layers: &str) -> String {
    project.write("mindspore/__init__.py", format!("__version__ = '{release}'\n"));
    project.write("mindspore/nn.py", layers);
    let ran = project.run(&format!("index --release {release} --python python3 --source . --index index.zip"));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let mut archive = zip::ZipArchive::new(std::fs::File::open(project.root().join("index.zip")).unwrap()).unwrap();
    let mut text = String::new();
    archive.by_name("mindspore.nn").unwrap().read_to_string(&mut text).unwrap();
    text.replace('\t', " ")
}

#[test]
fn a_release_is_stored_as_its_difference_from_the_last_and_leaves_the_next_as_it_was() {
    let project = Project::with(&[]);
    record(&project, "2.0", LAYERS);
    assert!(!record(&project, "2.2", LAYERS).contains("@2.2"));
    let expected = "
[mindspore.nn]
@2.0.0
. module
Cell_ blank
Dense class mindspore.nn:Dense
checked def method
os foreign
@2.1.0
os -
@2.2.0
os foreign

[mindspore.nn:Dense]
@2.0.0
. class mindspore._c_expression:Cell_ builtins:object
__init__ method self size * bias=True
size field
";
    assert_eq!(record(&project, "2.1", &LAYERS.replace("import os", "")), expected);
}

#[test]
fn bad_input_leaves_the_index_alone() {
    let project = Project::with(&[("mindspore/__init__.py", "__version__ = '2.3.0'\n"), ("index.zip", "notes")]);
    let run = |options: &str| project.run(&format!("index --python python3 --index index.zip {options}"));
    run("--release 2.3 --source .").assert_refused("index.zip is not a package index");
    run("--release 2.4 --source .").assert_refused("that package is 2.3.0, not 2.4.0");
    run("--release 2.3 --source mindspore").assert_refused("holds no `mindspore` package");
    assert_eq!(project.read("index.zip"), "notes");
}
