//! Follows values through the scanned files, to find their uses of MindSpore and what is known of the arguments.
//!
//! This is an abstract interpreter. It knows Python, and asks the [`Judge`] what each MindSpore call returns.

mod annotations;
mod calls;
mod classes;
mod expressions;
mod functions;
mod guards;
mod imports;
mod libraries;
mod operators;
mod package;
mod statements;

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use ruff_python_ast as ast;
use ruff_text_size::TextRange;
use rustc_hash::{FxHashMap, FxHashSet};

use super::judge::Judge;
use super::outline::Outline;
use super::project::Project;
use super::route::{Route, Routes};
use super::types::{Call, Type};
use super::uses::{Guard, Site, Syntax, Uses};
use crate::Mode;
use crate::spec::notes::Note;

/// After this many expressions of one file, its loops run once and its calls are no longer followed.
const FUEL: usize = 2_000_000;

type Variables<'a> = BTreeMap<&'a str, Type>;

#[derive(Default)]
struct Frame<'a> {
    file: usize,
    variables: Variables<'a>,
    /// The variables of the enclosing functions, as they were at the definition.
    enclosing: Rc<Variables<'a>>,
    /// Whether control has left by `return`, `raise`, `break` or `continue`.
    left: bool,
    /// The variables at each `break` and `continue` of the innermost loop.
    loop_exits: Vec<Variables<'a>>,
    returned: Option<Type>,
    mode: Mode,
    guard: Guard,
    /// Whether this function's own code chose this branch by the release, so that a flag set here tells the release.
    on_release: bool,
    /// None at the top of a file.
    function: Option<usize>,
    is_construct: bool,
    /// The latest expression that stood as a statement.
    statement: TextRange,
    /// How many calls led here.
    depth: usize,
}

#[derive(Default)]
struct Module<'a> {
    is_started: bool,
    /// While the file's top level is the running frame, that frame holds them.
    globals: Variables<'a>,
    star_imports: Vec<Route>,
    /// The outermost names that it imports.
    packages: FxHashSet<&'a str>,
    defers_annotations: bool,
    spent: usize,
    uses: Uses<'a>,
}

struct Function<'a> {
    definition: &'a ast::StmtFunctionDef,
    file: usize,
    /// The class of `self`, for a method that has one.
    owner: Option<usize>,
    is_class_method: bool,
    is_property: bool,
    is_compiled: bool,
    enclosing: Rc<Variables<'a>>,
    guard: Guard,
    /// The result for each way in which it was entered.
    visits: Vec<(Variables<'a>, Mode, Guard, Type)>,
    is_running: bool,
}

#[derive(Default)]
struct Class<'a> {
    /// The class and its bases in the project, nearest first.
    lineage: Rc<[usize]>,
    /// An instance of each of its bases in MindSpore.
    inherits: Vec<Route>,
    is_cell: bool,
    methods: FxHashMap<&'a str, usize>,
    attributes: FxHashMap<&'a str, Type>,
    /// The methods that assign each attribute.
    assigned_by: FxHashMap<&'a str, Vec<usize>>,
}

struct Flow<'a> {
    files: &'a [Outline<'a>],
    project: &'a Project,
    judge: &'a Judge,
    notes: &'a [Note],
    routes: Routes<'a>,
    /// The routes to a Tensor and to a Parameter, which are the most used.
    tensors: [Option<Route>; 2],
    /// The mode of code that is not compiled.
    mode: Mode,
    frame: Frame<'a>,
    modules: Vec<Module<'a>>,
    /// How many imports wait for one another.
    importing: usize,
    functions: Vec<Function<'a>>,
    classes: Vec<Class<'a>>,
    /// The index of each function and class, by its file and where its definition starts.
    defined: FxHashMap<(usize, u32), usize>,
    /// The attributes that any class of the project assigns.
    assigned: FxHashSet<&'a str>,
    shared: Shared,
}

/// What any file does that matters to the findings of all.
#[derive(Default)]
pub(super) struct Shared {
    /// The names of MindSpore that the project assigns itself.
    pub patched: FxHashSet<String>,
    /// The modules of MindSpore that it imports by name.
    pub imported: FxHashSet<String>,
}

/// The uses in each of `files`, which `project` knows by the same numbers.
pub(super) fn follow<'a>(
    files: &'a [Outline<'a>],
    project: &'a Project,
    judge: &'a Judge,
    notes: &'a [Note],
    mode: Mode,
) -> (Vec<Uses<'a>>, Shared) {
    let mut flow = Flow {
        files,
        project,
        judge,
        notes,
        routes: Routes::new(&judge.releases),
        tensors: [None, None],
        mode,
        // Each file is entered from here.
        frame: Frame { function: Some(usize::MAX), ..Frame::default() },
        modules: files.iter().map(|_| Module::default()).collect(),
        importing: 0,
        functions: Vec::new(),
        classes: Vec::new(),
        defined: FxHashMap::default(),
        assigned: FxHashSet::default(),
        shared: Shared::default(),
    };
    (0..files.len()).for_each(|file| flow.load(file));
    flow.visit_remaining_functions(&files.iter().flat_map(|file| file.called.iter().copied()).collect());
    (flow.modules.into_iter().map(Module::finish).collect(), flow.shared)
}

impl<'a> Flow<'a> {
    fn source(&self) -> &'a str {
        self.files[self.frame.file].source
    }

    fn module(&mut self) -> &mut Module<'a> {
        &mut self.modules[self.frame.file]
    }

    fn is_out_of_fuel(&self) -> bool {
        self.modules[self.frame.file].spent > FUEL
    }

    fn lookup(&self, name: &str) -> Option<Type> {
        let Frame { variables, enclosing, file, .. } = &self.frame;
        let value =
            variables.get(name).or_else(|| enclosing.get(name)).or_else(|| self.modules[*file].globals.get(name));
        value.map(|value| self.seen_from_outside(*file, name, value))
    }

    /// Any function may have assigned a variable that one declares `global` or `nonlocal`.
    fn seen_from_outside(&self, file: usize, name: &str, value: &Type) -> Type {
        match value {
            _ if !self.files[file].shared.contains(&name) => value.clone(),
            Type::None => Type::Unknown,
            _ => value.without_value(),
        }
    }

    /// Does `work` with `frame` as the running one.
    fn within<T>(&mut self, frame: Frame<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.swap_globals();
        let caller = mem::replace(&mut self.frame, frame);
        let result = work(self);
        self.swap_globals();
        self.frame = caller;
        self.swap_globals();
        result
    }

    fn swap_globals(&mut self) {
        if self.frame.function.is_none() {
            mem::swap(&mut self.frame.variables, &mut self.modules[self.frame.file].globals);
        }
    }

    /// Notes a call of a modelled API, and returns the type of its result.
    fn record(&mut self, call: Call, extent: TextRange, name: TextRange, syntax: Syntax<'a>) -> Type {
        let Frame { mode, guard, function, .. } = self.frame;
        let on_tensor = !matches!(syntax, Syntax::Method(_) | Syntax::Property(_)) || call.arguments[0].may_be_tensor();
        let result = if on_tensor { self.judge.result(&call, mode) } else { Type::Unknown };
        let key = (extent.start().to_u32(), extent.end().to_u32(), call.api.clone());
        let sites = &mut self.module().uses.sites;
        match sites.get_mut(&key) {
            Some(site) => {
                site.call.join(&call);
                site.guard = site.guard.and(guard);
                if !site.modes.contains(&mode) {
                    site.modes.push(mode);
                }
            }
            None => drop(sites.insert(key, Site { call, modes: vec![mode], extent, name, syntax, guard, function })),
        }
        result
    }
}
