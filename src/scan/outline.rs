//! A parsed file, with what can be told of it before any value is followed.

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::{ModModule, Stmt};
use ruff_python_parser::Parsed;
use ruff_text_size::Ranged;
use rustc_hash::FxHashSet;

/// The default stands for a file that does not parse.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub source: &'a str,
    pub body: &'a [Stmt],
    /// The names that stand before an opening parenthesis anywhere but in a definition.
    pub called: FxHashSet<&'a str>,
    /// The names that a `global` or `nonlocal` statement lets a function assign.
    pub shared: Vec<&'a str>,
    pub mentions_parameters: bool,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str, parsed: &'a Parsed<ModModule>) -> Self {
        let is_call = |three: &&[Token]| {
            three[2].kind() == TokenKind::Lpar
                && three[1].kind() == TokenKind::Name
                && three[0].kind() != TokenKind::Def
        };
        let mut outline = Outline {
            source,
            body: parsed.suite(),
            called: parsed.tokens().windows(3).filter(is_call).map(|three| &source[three[1].range()]).collect(),
            shared: Vec::new(),
            mentions_parameters: source.contains("Parameter"),
        };
        outline.visit_body(parsed.suite());
        outline
    }
}

impl<'a> StatementVisitor<'a> for Outline<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Global(global) => self.shared.extend(global.names.iter().map(|name| name.as_str())),
            Stmt::Nonlocal(nonlocal) => self.shared.extend(nonlocal.names.iter().map(|name| name.as_str())),
            _ => statement_visitor::walk_stmt(self, stmt),
        }
    }
}
