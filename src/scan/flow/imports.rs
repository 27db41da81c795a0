//! Imports: of MindSpore, of the project's own files, and of other libraries.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::{Flow, Frame, Module, libraries};
use crate::scan::project::ModuleId;
use crate::scan::route::Route;
use crate::scan::types::Type;
use crate::scan::uses::{Guard, NameForm, Uses};
use crate::spec::package::{Item, Lookup, Package, ROOT};

/// A longer chain of imports is cut, and its rest is followed on its own.
const MAX_IMPORT_DEPTH: usize = 100;

impl<'a> Module<'a> {
    pub(super) fn finish(mut self) -> Uses<'a> {
        for (name, value) in &self.globals {
            if let Type::Package(route) = value
                && let Some(Item::Module(module)) = route.item()
            {
                self.uses.modules.insert(module.into(), name);
                self.uses.modules.entry(route.usual_path().into()).or_insert(name);
            }
        }
        let imports = |package: &&str| self.packages.contains(package);
        self.uses.is_foreign = !imports(&ROOT) && libraries::FRAMEWORKS.iter().any(imports);
        self.uses
    }
}

impl<'a> Flow<'a> {
    /// Runs the top level of a file, unless that has been started.
    pub(super) fn load(&mut self, file: usize) {
        if self.modules[file].is_started || self.importing == MAX_IMPORT_DEPTH {
            return;
        }
        self.modules[file].is_started = true;
        self.importing += 1;
        let frame = Frame { file, mode: self.mode, ..Frame::default() };
        self.within(frame, |flow| flow.block(flow.files[file].body));
        self.importing -= 1;
    }

    fn loaded(&mut self, module: ModuleId) -> Type {
        self.project.file(module).into_iter().for_each(|file| self.load(file));
        Type::Module(module)
    }

    /// What `module.name` is, for a module of the project.
    pub(super) fn module_attribute(&mut self, module: ModuleId, name: &str) -> Type {
        let global = self
            .project
            .file(module)
            .and_then(|file| Some(self.seen_from_outside(file, name, self.modules[file].globals.get(name)?)));
        let submodule = || self.project.child(module, name).map(|child| self.loaded(child));
        // What is not found may still be a cell, or a test of the release.
        global.or_else(submodule).unwrap_or_else(|| libraries::member(".", name))
    }

    fn descend(&mut self, start: Option<ModuleId>, path: &str) -> Type {
        let mut segments = path.split('.').filter(|segment| !segment.is_empty());
        let found = start.and_then(|start| {
            segments.try_fold(start, |parent, name| {
                self.loaded(parent);
                self.project.child(parent, name)
            })
        });
        found.map_or(Type::Imported(".".into()), |module| self.loaded(module))
    }

    /// The module at an absolute path.
    pub(super) fn imported(&mut self, path: &str) -> Type {
        let (package, rest) = path.split_once('.').unwrap_or((path, ""));
        if package == ROOT {
            return Type::Package(self.routes.import(path));
        }
        match self.project.absolute(self.frame.file, package).filter(|_| !libraries::is_known(package)) {
            Some(module) => self.descend(Some(module), rest),
            None => libraries::module(path),
        }
    }

    fn import_module(&mut self, path: &'a ast::Identifier, form: NameForm<'a>) -> Type {
        self.module().packages.extend(path.as_str().split('.').next());
        let module = self.imported(path);
        if let Type::Package(route) = &module {
            self.shared.imported.insert(path.to_string());
            self.record_name(route, path.range(), form);
        }
        module
    }

    pub(super) fn import(&mut self, alias: &'a ast::Alias) {
        let module = self.import_module(&alias.name, NameForm::Import(alias));
        match (&alias.asname, alias.name.as_str().split('.').next()) {
            (Some(name), _) => self.bind_imported(name, module),
            (None, Some(package)) => {
                let outermost = self.imported(package);
                self.bind(package, outermost);
            }
            (None, None) => {}
        }
    }

    pub(super) fn import_from(&mut self, import: &'a ast::StmtImportFrom) {
        let module = match &import.module {
            Some(path) if import.level == 0 => self.import_module(path, NameForm::From(import)),
            path => {
                let start = self.project.relative(self.frame.file, import.level as usize);
                self.descend(start, path.as_deref().unwrap_or_default())
            }
        };
        for alias in &import.names {
            let value = match &module {
                _ if &alias.name == "*" => return self.import_all(&module),
                Type::Package(route) => {
                    self.shared.imported.insert(format!("{}.{}", route.usual_path(), alias.name));
                    self.package_attribute(route, &alias.name, alias.name.range(), NameForm::From(import))
                }
                Type::Module(module) => self.module_attribute(*module, &alias.name),
                Type::Imported(path) => {
                    self.module().defers_annotations |= &**path == "__future__" && &alias.name == "annotations";
                    libraries::member(path, &alias.name)
                }
                other => other.clone(),
            };
            self.bind_imported(alias.asname.as_ref().unwrap_or(&alias.name), value);
        }
    }

    /// Code that is ready for an import to fail is taken to use the name only where it did not.
    fn bind_imported(&mut self, name: &'a str, value: Type) {
        let is_optional = self.frame.guard.covers(Guard::IMPORT)
            && matches!(&value, Type::Package(route) if route.found().contains(&Lookup::Missing));
        self.bind(name, if is_optional { Type::Release } else { value });
    }

    fn import_all(&mut self, module: &Type) {
        match module {
            Type::Package(route) => self.module().star_imports.push(route.clone()),
            Type::Module(module) => {
                let Some(source) = self.project.file(*module).map(|file| &self.modules[file]) else { return };
                // `__all__` is not read, so a name that the file already has stays.
                for (name, value) in source.globals.iter().filter(|(name, _)| !name.starts_with('_')) {
                    self.frame.variables.entry(name).or_insert_with(|| value.clone());
                }
                let inherited = source.star_imports.clone();
                let own = &mut self.module().star_imports;
                own.retain(|route| !inherited.contains(route));
                own.extend(inherited);
            }
            _ => {}
        }
    }

    /// What a name that the file never binds is, if a star import of MindSpore brings it.
    pub(super) fn star_imported(&mut self, name: &'a ast::ExprName) -> Option<Type> {
        let brings = |route: &&Route| {
            self.judge.releases.iter().zip(route.found()).any(|(&release, found)| {
                matches!(found.item(), Some(Item::Module(module)) if Package::at(release).exports(module, &name.id))
            })
        };
        let module = self.modules[self.frame.file].star_imports.iter().rfind(brings)?.clone();
        Some(self.package_attribute(&module, &name.id, name.range, NameForm::Other))
    }
}
