//! What following the values finds in one file: its calls, and the names that it takes from MindSpore.

use std::collections::BTreeMap;
use std::sync::Arc;

use ruff_python_ast::{Alias, Expr, ExprCall, StmtImportFrom};
use ruff_text_size::TextRange;
use rustc_hash::FxHashMap;

use super::route::{Route, api_name};
use super::types::Call;
use crate::Mode;

/// The failures that the code around a line is ready for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Guard(u8);

impl Guard {
    pub const NONE: Guard = Guard(0);
    pub const IMPORT: Guard = Guard(1);
    pub const ATTRIBUTE: Guard = Guard(2);
    pub const CALL: Guard = Guard(4);
    pub const ERRORS: Guard = Guard(7);
    /// The line runs only on the releases that a test picks, so any difference may be meant.
    pub const RELEASE: Guard = Guard(15);

    pub fn covers(self, failure: Guard) -> bool {
        self.0 & failure.0 == failure.0
    }

    pub fn or(self, other: Guard) -> Guard {
        Guard(self.0 | other.0)
    }

    pub fn and(self, other: Guard) -> Guard {
        Guard(self.0 & other.0)
    }
}

/// A place that calls a modelled API, with the arguments of every visit joined.
pub(super) struct Site<'a> {
    pub call: Call,
    pub modes: Vec<Mode>,
    pub extent: TextRange,
    /// The name of the method or function, or the operator.
    pub name: TextRange,
    pub syntax: Syntax<'a>,
    pub guard: Guard,
    /// The function that holds it, or none at the top of the file.
    pub function: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Syntax<'a> {
    Method(&'a ExprCall),
    Function(&'a ExprCall),
    /// A call of an operator or a layer that was made elsewhere.
    Instance(&'a ExprCall),
    Property(&'a Expr),
    /// An operator, a subscript, or a builtin such as `float`, with its first operand.
    Operator(&'a Expr),
}

impl<'a> Syntax<'a> {
    /// The receiver, or else the first argument.
    pub fn operand(self) -> Option<&'a Expr> {
        match self {
            Syntax::Method(call) => call.func.as_attribute_expr().map(|method| &*method.value),
            Syntax::Function(call) | Syntax::Instance(call) => call.arguments.args.first(),
            Syntax::Property(operand) | Syntax::Operator(operand) => Some(operand),
        }
    }
}

/// A use of a module, a name or a member of MindSpore.
pub(super) struct NameUse<'a> {
    pub route: Route,
    pub range: TextRange,
    pub form: NameForm<'a>,
    pub guard: Guard,
}

#[derive(Clone, Copy)]
pub(super) enum NameForm<'a> {
    /// The module of an `import` statement.
    Import(&'a Alias),
    /// The module of a `from` statement, or one of its names.
    From(&'a StmtImportFrom),
    /// An attribute, with the extent of all that leads to it.
    Attribute(TextRange),
    /// A name that a star import brings, or one in a string.
    Other,
    /// A method of a subclass that has the name of one of its base.
    Override,
}

/// A call of anything in MindSpore, modelled or not.
pub(super) struct PackageCall<'a> {
    pub callee: Route,
    /// Without a receiver.
    pub arguments: Call,
    pub syntax: &'a ExprCall,
    pub name: TextRange,
    /// What the receiver was constructed with, where that is known.
    pub made_with: Option<Arc<Call>>,
    /// Whether the receiver is only taken to be of the class, for the name of the method.
    pub is_guess: bool,
    /// Whether a library makes the call, as `pickle.dumps` does, so that there are no arguments to check.
    pub is_indirect: bool,
    /// Whether its result is dropped.
    pub is_statement: bool,
    pub mode: Mode,
    pub guard: Guard,
}

impl PackageCall<'_> {
    /// A constructor goes by the name of its class, also where a subclass calls it.
    pub fn api(&self) -> &str {
        let path = self.callee.usual_path();
        api_name(path.strip_suffix(".__init__").unwrap_or(path))
    }
}

/// `target = value`
pub(super) struct Assignment<'a> {
    pub target: &'a Expr,
    pub value: TextRange,
    pub function: Option<usize>,
}

/// Each map is by where the expression is.
#[derive(Default)]
pub(super) struct Uses<'a> {
    pub sites: BTreeMap<(u32, u32, Arc<str>), Site<'a>>,
    pub names: BTreeMap<(u32, u32), Vec<NameUse<'a>>>,
    pub calls: BTreeMap<(u32, u32), Vec<PackageCall<'a>>>,
    pub assignments: BTreeMap<u32, Assignment<'a>>,
    /// For each call, whether every visit failed to tell what is called.
    pub unresolved: FxHashMap<(u32, u32), bool>,
    /// The file's global names for MindSpore's modules, by their qualified names.
    pub modules: BTreeMap<Arc<str>, &'a str>,
    /// Whether the file imports another tensor library and not MindSpore.
    pub is_foreign: bool,
}

pub(super) fn key(range: TextRange) -> (u32, u32) {
    (range.start().to_u32(), range.end().to_u32())
}
