//! Turns the bytes of a Python file into a syntax tree, for the commands that read source without running it.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, ModModule, Pattern, Stmt};
use ruff_python_parser::Parsed;

/// Deeper trees are refused, so that recursive walks have a known bound. Python gives up at a similar depth.
const MAX_DEPTH: usize = 1000;
const STACK_BYTES: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SyntaxError {
    pub(crate) offset: usize,
    pub(crate) message: String,
}

/// Decodes UTF-8, with a `?` for each other byte, so that offsets into the text are offsets into the file.
/// Files in legacy encodings use such bytes in comments and strings, whose content does not matter here.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| '?'));
    }
    text
}

/// Passes on a tree that has no syntax error and is shallow enough to walk inside [`with_deep_stack`].
pub(crate) fn checked(parsed: Parsed<ModModule>) -> Result<Parsed<ModModule>, SyntaxError> {
    let mut gauge = DepthGauge::default();
    gauge.visit_body(parsed.suite());
    if let Some(offset) = gauge.too_deep_at {
        // Dropping a tree recurses too.
        std::mem::forget(parsed);
        return Err(SyntaxError { offset, message: format!("code is nested more than {MAX_DEPTH} levels deep") });
    }
    match parsed.errors().first() {
        Some(error) => Err(SyntaxError { offset: error.location.start().to_usize(), message: error.error.to_string() }),
        None => Ok(parsed),
    }
}

/// Runs `work`, and the parallel iterators inside it, on threads with room for the deepest accepted tree.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> anyhow::Result<T> + Send) -> anyhow::Result<T> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?.install(work)
}

/// The segments of `a.b.c`.
pub(crate) fn dotted(expr: &Expr) -> Option<Vec<String>> {
    let name = ruff_python_ast::name::UnqualifiedName::from_expr(expr)?;
    Some(name.segments().iter().map(|segment| (*segment).to_owned()).collect())
}

/// The byte offset at which each line starts. Python ends lines with LF, CRLF or CR.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub(crate) fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
        Self(std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect())
    }

    /// The line that holds `offset`, counted from 1.
    pub(crate) fn number(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }

    /// Where the line that holds `offset` starts.
    pub(crate) fn start(&self, offset: usize) -> usize {
        self.0[self.number(offset) - 1]
    }
}

#[derive(Default)]
struct DepthGauge {
    depth: usize,
    too_deep_at: Option<usize>,
}

impl DepthGauge {
    fn descend(&mut self, node: &impl ruff_text_size::Ranged, walk: impl FnOnce(&mut Self)) {
        if self.depth == MAX_DEPTH {
            self.too_deep_at.get_or_insert(node.start().to_usize());
            return;
        }
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }
}

impl<'a> Visitor<'a> for DepthGauge {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        self.descend(stmt, |gauge| visitor::walk_stmt(gauge, stmt));
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        self.descend(expr, |gauge| visitor::walk_expr(gauge, expr));
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        self.descend(pattern, |gauge| visitor::walk_pattern(gauge, pattern));
    }
}
