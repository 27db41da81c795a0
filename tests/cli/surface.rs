use std::io::Write;

use crate::Project;

type Files<'a> = &'a [(&'a str, &'a str)];

fn packages(old: Files, new: Files) -> Project {
    let project = Project::with(&[("old/mindspore/__init__.py", ""), ("new/mindspore/__init__.py", "")]);
    for (side, files) in [("old", old), ("new", new)] {
        files.iter().for_each(|(path, text)| project.write(&format!("{side}/mindspore/{path}"), text));
    }
    project
}

fn changes(old: Files, new: Files) -> Vec<String> {
    let report = packages(old, new).run("surface old new/mindspore --format json").json();
    let text = |change: &serde_json::Value, key: &str| change[key].as_str().unwrap().to_owned();
    report["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|change| text(change, "kind") + " " + &text(change, "symbol"))
        .collect()
}

pub fn write_wheel(project: &Project, name: &str, files: Files) {
    let mut wheel = zip::ZipWriter::new(std::fs::File::create(project.root().join(name)).unwrap());
    for (path, text) in files {
        wheel.start_file(format!("mindspore/{path}"), zip::write::SimpleFileOptions::default()).unwrap();
        wheel.write_all(text.as_bytes()).unwrap();
    }
    wheel.finish().unwrap();
}

#[test]
fn functions_are_known_by_their_shortest_re_export() {
    let exports = ("ops/__init__.py", "from .math import *\n");
    let old = "def neg(x): ...\ndef top(x, k=1): ...\ndef same(a='x', b=1e-5): ...\n__all__ = ['neg', 'top']\n";
    let new = "def top(x, *, k=1): ...\ndef same(a: str = \"x\", b=0.00001): ...\ndef abs(x): ...\n\
               _more = ['abs']\n__all__ = ['top']\n__all__.extend(_more)\n";
    assert_eq!(
        changes(&[exports, ("ops/math.py", old)], &[exports, ("ops/math.py", new)]),
        ["removed mindspore.ops.neg", "changed mindspore.ops.top", "added mindspore.ops.abs"]
    );
}

#[test]
fn a_dropped_export_is_a_removal_though_the_definition_stays() {
    let definition = ("ops/math.py", "neg_tensor = make()\n");
    let old = [definition, ("ops/__init__.py", "from mindspore.ops.math import neg_tensor\n")];
    assert_eq!(changes(&old, &[definition, ("ops/__init__.py", "")]), ["removed mindspore.ops.neg_tensor"]);
}

#[test]
fn code_that_only_moved_is_moved() {
    let old = [
        ("__init__.py", "from .a import f\n"),
        ("a.py", "def f(x): ...\ndef helper(y): ...\nclass Net:\n    def run(self): ...\n"),
        ("b.py", ""),
    ];
    let new = [
        ("__init__.py", "from .b import f\n"),
        ("a.py", "class _Base:\n    def run(self): ...\nclass Net(_Base): ...\n"),
        ("b.py", "def f(x): ...\ndef helper(y): ...\n"),
    ];
    assert_eq!(changes(&old, &new), ["moved mindspore.a.Net.run", "moved mindspore.a.helper", "moved mindspore.f"]);
}

#[test]
fn methods_that_left_for_cpp_are_not_removed() {
    let export = ("__init__.py", "from .common.tensor import Tensor\n");
    let class =
        "from mindspore._c_expression import Tensor as Tensor_\nclass Tensor(Tensor_):\n    def kept(self): ...\n";
    let old = format!("{class}    def max(self): ...\n    def dim(self): ...\n");
    let listed = ("common/_tensor_cpp_method.py", "tensor_cpp_methods = ['max', 'novel']\n");
    let (old, new) = ([export, ("common/tensor.py", &*old)], [export, ("common/tensor.py", class), listed]);
    assert_eq!(changes(&old, &new), ["moved mindspore.Tensor.max", "added mindspore.Tensor.novel"]);
    let report = packages(&old, &new).run("surface old new --format json").json();
    assert_eq!(report["unseen"], serde_json::json!(["mindspore.Tensor.dim"]));
    assert_eq!(report["uncovered"], serde_json::json!(["Tensor.novel"]));
}

#[test]
fn circular_imports_end() {
    let files = [("a.py", "from .b import *\nfrom .b import x\n"), ("b.py", "from .a import *\nfrom .a import x\n")];
    assert!(changes(&files, &files).is_empty());
}

#[test]
fn headers_show_declarations_defaults_and_enum_values() {
    let old = r#"#ifndef GUARD
#define GUARD
namespace ms {
enum class Type : int { kA = 4, kB, kEnd };
class MS_API Model {
 public:
  MS_DECLARE_PARENT(Model, Base)
  virtual ~Model();
  int Build(int threads = 1);
  int size() const { return '}'; }  // {
  bool Gone();
 private:
  int secret_;
};
}
extern "C" { MS_API void *MSCreate(void); }
#endif"#;
    let new = old
        .replace("kB, kEnd", "kB, kNew, kEnd")
        .replace("threads = 1", "threads = 2")
        .replace("return '}';", "return 0;")
        .replace("virtual ~Model();", "~Model() override;")
        .replace("bool Gone();", "")
        .replace("secret_", "hidden_")
        .replace("(void)", "(int flags)");
    assert_eq!(
        changes(&[("include/api.h", old)], &[("include/api.h", &new)]),
        [
            "removed ms::Model::Gone",
            "changed MSCreate",
            "changed ms::Model::Build",
            "changed ms::Type::kEnd",
            "added ms::Type::kNew"
        ]
    );
}

#[test]
fn a_header_that_moved_or_merged_is_one_change() {
    let old = [("include/a/x.h", "int f();"), ("include/base.h", "int g(); int h();"), ("include/all.h", "int i();")];
    let new = [("include/b/x.h", "/* moved */ int f();"), ("include/all.h", "int g(); int h(); int i();")];
    assert_eq!(changes(&old, &new), ["moved include/a/x.h", "moved include/base.h"]);
}

#[test]
fn a_wheel_reads_as_its_folder_does_and_gates_only_when_asked() {
    let old = [("__init__.py", "def f(x): ...\n"), ("include/a.h", "int g();")];
    let project = packages(&old, &[("__init__.py", "def f(x, y): ...\n")]);
    write_wheel(&project, "old.whl", &old);
    assert_eq!(project.run("surface old.whl old --format json").json()["changes"], serde_json::json!([]));
    let ran = project.run("surface old.whl new --format markdown");
    assert_eq!(ran.status, 0);
    assert!(ran.stdout.contains("- `mindspore.f`\n  - was `def (x)`\n  - now `def (x, y)`\n"), "{}", ran.stdout);
    assert_eq!(project.run("surface old.whl new --fail-on removed").status, 1);
    assert_eq!(project.run("surface old.whl new --fail-on removed --only python").status, 0);
}

#[test]
fn bad_packages_are_refused_and_a_bad_file_is_a_warning() {
    let project = packages(&[], &[("broken.py", "\ndef f(:\n")]);
    let ran = project.run("surface old new");
    assert!(ran.status == 0 && ran.stderr.contains("broken.py:2"), "{}", ran.stderr);
    project.write("text.whl", "not an archive");
    project.run("surface text.whl new").assert_refused("neither a folder nor a wheel");
    project.run("surface . new").assert_refused("holds no `mindspore` package");
    project.run("surface missing new").assert_refused("missing");
}

#[test]
fn a_packages_text_stays_text() {
    let project = packages(&[("a\u{1b}[31m.py", "def f(:")], &[("__init__.py", "def f(a='```'): ...")]);
    project.write("old/mindspore/__init__.py", "def f(): ...");
    let ran = project.run("surface old new --format markdown");
    assert!(ran.stderr.contains(r"a\u{1b}[31m.py") && ran.stdout.contains("now ```` "), "{}{}", ran.stdout, ran.stderr);
}
