//! Follows values through one file, to find the calls of tensor APIs and what is known of their arguments.
//!
//! This is an abstract interpreter. It knows Python, and asks the [`Judge`] what each MindSpore call returns.

mod calls;
mod definitions;
mod expressions;
mod libraries;
mod operators;
mod statements;

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{ExprCall, ModModule, Stmt};
use ruff_python_parser::Parsed;
use ruff_text_size::{Ranged, TextRange};

use self::definitions::{Class, Function};
use super::judge::Judge;
use super::types::{Call, Type};
use crate::Mode;

/// After this many expressions, loops run once and calls are no longer followed.
const FUEL: usize = 2_000_000;

/// A place that calls an API, with the arguments of every visit joined.
pub(super) struct Site<'a> {
    pub call: Call,
    pub modes: Vec<Mode>,
    /// The name of the method or function, or the operator.
    pub name: TextRange,
    pub syntax: Syntax<'a>,
    pub guarded: bool,
    /// The function that holds it, or none at the top of the file.
    pub function: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Syntax<'a> {
    Method(&'a ExprCall),
    Function(&'a ExprCall),
    Property,
    /// An operator, a subscript, or a builtin such as `float`.
    Operator,
}

/// A use of a public name, modelled or not.
pub(super) struct NameUse {
    pub name: Arc<str>,
    pub range: TextRange,
    pub guarded: bool,
}

#[derive(Default)]
pub(super) struct Uses<'a> {
    /// By the extent of the expression and the API.
    pub sites: BTreeMap<(u32, u32, Arc<str>), Site<'a>>,
    /// By position and name.
    pub names: BTreeMap<(u32, Arc<str>), NameUse>,
    /// The file's global names for modules, by their qualified names.
    pub modules: BTreeMap<Arc<str>, &'a str>,
    /// Whether the file imports another tensor library and not MindSpore.
    pub is_foreign: bool,
}

type Variables<'a> = BTreeMap<&'a str, Type>;

#[derive(Default)]
struct Frame<'a> {
    variables: Variables<'a>,
    /// The variables of the enclosing functions, as they were at the definition.
    enclosing: Rc<Variables<'a>>,
    /// Whether control has left by `return`, `raise`, `break` or `continue`.
    left: bool,
    /// The variables at each `break` and `continue` of the innermost loop.
    loop_exits: Vec<Variables<'a>>,
    returned: Option<Type>,
    mode: Mode,
    /// Whether the code runs only after a check of the release.
    guarded: bool,
    function: Option<usize>,
    is_construct: bool,
}

struct Flow<'a> {
    source: &'a str,
    judge: &'a Judge,
    frame: Frame<'a>,
    /// The frames that wait for a call to return. The first is the module's.
    callers: Vec<Frame<'a>>,
    functions: Vec<Function<'a>>,
    classes: Vec<Class<'a>>,
    /// The index of each function and class, by where its definition starts.
    defined: BTreeMap<u32, usize>,
    star_imports: Vec<Arc<str>>,
    /// Names that a `global` or `nonlocal` statement lets a function assign.
    shared: HashSet<&'a str>,
    packages: HashSet<&'a str>,
    uses_parameters: bool,
    fuel: usize,
    uses: Uses<'a>,
}

pub(super) fn follow<'a>(parsed: &'a Parsed<ModModule>, source: &'a str, judge: &'a Judge, mode: Mode) -> Uses<'a> {
    let mut shared = SharedNames::default();
    shared.visit_body(parsed.suite());
    let mut flow = Flow {
        source,
        judge,
        frame: Frame { mode, ..Frame::default() },
        callers: Vec::new(),
        functions: Vec::new(),
        classes: Vec::new(),
        defined: BTreeMap::new(),
        star_imports: Vec::new(),
        shared: shared.0,
        packages: HashSet::new(),
        uses_parameters: source.contains("Parameter"),
        fuel: FUEL,
        uses: Uses::default(),
    };
    flow.block(parsed.suite());
    flow.visit_remaining_functions(&called_names(parsed, source));
    for (name, value) in &flow.frame.variables {
        if let Type::Imported(module) = value {
            flow.uses.modules.insert(module.clone(), name);
        }
    }
    let imports = |package: &&str| flow.packages.contains(package);
    flow.uses.is_foreign = !imports(&libraries::MINDSPORE) && libraries::FRAMEWORKS.iter().any(imports);
    flow.uses
}

impl<'a> Flow<'a> {
    fn lookup(&self, name: &str) -> Option<Type> {
        let module = self.callers.first().unwrap_or(&self.frame);
        let scopes = [&self.frame.variables, &self.frame.enclosing, &module.variables];
        let value = scopes.into_iter().find_map(|scope| scope.get(name))?;
        Some(match value {
            Type::None if self.shared.contains(name) => Type::Unknown,
            _ if self.shared.contains(name) => value.without_value(),
            _ => value.clone(),
        })
    }

    /// Notes a call of an API, and returns the type of its result.
    fn record(&mut self, call: Call, extent: TextRange, name: TextRange, syntax: Syntax<'a>) -> Type {
        let Frame { mode, guarded, function, .. } = self.frame;
        let on_tensor = !matches!(syntax, Syntax::Method(_) | Syntax::Property) || call.arguments[0].may_be_tensor();
        let result = if on_tensor { self.judge.result(&call, mode) } else { Type::Unknown };
        let key = (extent.start().to_u32(), extent.end().to_u32(), call.api.clone());
        match self.uses.sites.get_mut(&key) {
            Some(site) => {
                site.call.arguments.iter_mut().zip(&call.arguments).for_each(|(known, now)| *known = known.join(now));
                site.guarded &= guarded;
                if !site.modes.contains(&mode) {
                    site.modes.push(mode);
                }
            }
            None => {
                drop(self.uses.sites.insert(key, Site { call, modes: vec![mode], name, syntax, guarded, function }))
            }
        }
        result
    }

    fn record_name(&mut self, name: Arc<str>, range: TextRange) {
        let fresh = NameUse { name: name.clone(), range, guarded: true };
        self.uses.names.entry((range.start().to_u32(), name)).or_insert(fresh).guarded &= self.frame.guarded;
    }
}

/// The names that stand before an opening parenthesis anywhere but in a definition.
fn called_names<'a>(parsed: &Parsed<ModModule>, source: &'a str) -> HashSet<&'a str> {
    let is_call = |three: &&[ruff_python_ast::token::Token]| {
        three[2].kind() == TokenKind::Lpar && three[1].kind() == TokenKind::Name && three[0].kind() != TokenKind::Def
    };
    parsed.tokens().windows(3).filter(is_call).map(|three| &source[three[1].range()]).collect()
}

#[derive(Default)]
struct SharedNames<'a>(HashSet<&'a str>);

impl<'a> StatementVisitor<'a> for SharedNames<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Global(global) => self.0.extend(global.names.iter().map(|name| name.as_str())),
            Stmt::Nonlocal(nonlocal) => self.0.extend(nonlocal.names.iter().map(|name| name.as_str())),
            _ => statement_visitor::walk_stmt(self, stmt),
        }
    }
}
