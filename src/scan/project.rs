//! The scanned files as a tree of modules, in which their imports of each other are resolved.

use std::path::Path;

use rustc_hash::FxHashMap;

/// A file or a folder, by its place in the tree.
pub(super) type ModuleId = usize;

#[derive(Default)]
struct Node {
    parent: Option<ModuleId>,
    children: FxHashMap<String, ModuleId>,
    /// For a folder, its `__init__.py`.
    file: Option<usize>,
    is_package: bool,
}

pub(super) struct Project {
    nodes: Vec<Node>,
    /// The folder that holds each file.
    folders: Vec<ModuleId>,
    /// The outermost packages, which may be installed and so be imported from anywhere.
    packages: FxHashMap<String, Vec<ModuleId>>,
}

impl Project {
    /// `paths` are absolute. A file is known by its place among them.
    pub fn new<'p>(paths: impl Iterator<Item = &'p Path>) -> Project {
        let mut project = Project { nodes: vec![Node::default()], folders: Vec::new(), packages: FxHashMap::default() };
        for (file, path) in paths.enumerate() {
            let folders = path.parent().into_iter().flatten();
            let folder = folders.fold(0, |parent, name| project.add(parent, &name.to_string_lossy()));
            project.folders.push(folder);
            match path.file_name().unwrap_or_default().to_string_lossy().strip_suffix(".py") {
                Some("__init__") => (project.nodes[folder].file, project.nodes[folder].is_package) = (Some(file), true),
                Some(name) => {
                    let module = project.add(folder, name);
                    project.nodes[module].file.get_or_insert(file);
                }
                None => {}
            }
        }
        for folder in project.nodes.iter().filter(|node| !node.is_package) {
            for (name, &child) in folder.children.iter().filter(|(_, child)| project.nodes[**child].is_package) {
                project.packages.entry(name.clone()).or_default().push(child);
            }
        }
        project
    }

    fn add(&mut self, parent: ModuleId, name: &str) -> ModuleId {
        self.child(parent, name).unwrap_or_else(|| {
            let module = self.nodes.len();
            self.nodes[parent].children.insert(name.to_owned(), module);
            self.nodes.push(Node { parent: Some(parent), ..Node::default() });
            module
        })
    }

    pub fn file(&self, module: ModuleId) -> Option<usize> {
        self.nodes[module].file
    }

    pub fn child(&self, module: ModuleId, name: &str) -> Option<ModuleId> {
        self.nodes[module].children.get(name).copied()
    }

    fn folders_above(&self, file: usize) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(self.folders[file]), |&folder| self.nodes[folder].parent)
    }

    /// What an import that starts with `dots` dots starts from.
    pub fn relative(&self, file: usize, dots: usize) -> Option<ModuleId> {
        self.folders_above(file).nth(dots.checked_sub(1)?)
    }

    /// What `import name` finds from `file`, for any likely `sys.path`.
    pub fn absolute(&self, file: usize, name: &str) -> Option<ModuleId> {
        let mut roots = self.folders_above(file).filter(|&folder| !self.nodes[folder].is_package);
        let installed = || self.packages.get(name).filter(|all| all.len() == 1).map(|only| only[0]);
        roots.find_map(|root| self.child(root, name)).or_else(installed)
    }
}
