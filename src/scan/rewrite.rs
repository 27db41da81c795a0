//! Writes a portable form with the user's own arguments, as the smallest edits to the text around them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ruff_python_ast::token::{Tokens, parenthesized_range};
use ruff_python_ast::{AnyNodeRef, Expr, ExprCall};
use ruff_text_size::Ranged;

use super::edit::Edit;
use super::judge::portable::Rewrite;
use super::uses::{Site, Syntax};
use crate::Value;
use crate::python_source::dotted;

pub(super) struct Rewritten {
    pub text: String,
    /// Empty if the change is not safe to make unattended.
    pub edits: Vec<Edit>,
}

pub(super) struct Source<'a> {
    pub text: &'a str,
    pub tokens: &'a Tokens,
    /// The file's names for modules.
    pub modules: &'a BTreeMap<Arc<str>, &'a str>,
}

struct Argument<'a> {
    expr: &'a Expr,
    /// With the parentheses around it.
    range: Range<usize>,
}

struct Writer<'a> {
    source: &'a Source<'a>,
    site: &'a Site<'a>,
    syntax: &'a ExprCall,
    arguments: Vec<Argument<'a>>,
    /// The new text before each of the arguments that stay where they are, and after the last.
    gaps: Vec<String>,
    text: String,
    is_safe: bool,
}

pub(super) fn rewritten(rewrite: &Rewrite, site: &Site, source: &Source) -> Option<Rewritten> {
    let (syntax, receiver) = match site.syntax {
        Syntax::Method(syntax) => (syntax, syntax.func.as_attribute_expr()),
        // `Tensor.max(x, 1)` would turn into a method call on an expression that may need parentheses.
        Syntax::Function(syntax) if !site.call.api.starts_with("Tensor.") => (syntax, None),
        _ => return None,
    };
    let receiver = receiver.map(|method| (&*method.value, AnyNodeRef::from(method)));
    let positional = syntax.arguments.args.iter().map(|argument| (argument, AnyNodeRef::from(&syntax.arguments)));
    let named = syntax.arguments.keywords.iter().map(|keyword| (&keyword.value, AnyNodeRef::from(keyword)));
    let arguments = receiver.into_iter().chain(positional).chain(named).map(|(expr, parent)| Argument {
        expr,
        range: parenthesized_range(expr.into(), parent, source.tokens).unwrap_or(expr.range()).into(),
    });
    let arguments: Vec<Argument> = arguments.collect();
    let is_safe = !arguments.iter().any(|argument| matches!(argument.expr, Expr::Generator(_) | Expr::Named(_)));
    let mut writer =
        Writer { source, site, syntax, arguments, gaps: vec![String::new()], text: String::new(), is_safe };
    writer.write(rewrite);
    let edits = writer.edits().unwrap_or_default();
    Some(Rewritten { text: writer.text, edits })
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.gaps.last_mut().into_iter().for_each(|gap| gap.push_str(text));
    }

    fn write(&mut self, rewrite: &Rewrite) {
        match rewrite {
            Rewrite::Argument(index) => {
                let Argument { expr, range } = &self.arguments[*index];
                let text = &self.source.text[range.clone()];
                if *index + 1 == self.gaps.len() {
                    self.text.push_str(text);
                    self.gaps.push(String::new());
                } else {
                    // Repeated or out of order, which only an expression with no effects can bear.
                    self.is_safe &= text.is_ascii() && (dotted(expr).is_some() || expr.is_literal_expr());
                    self.push(text);
                }
            }
            Rewrite::Literal(Value::DType(dtype)) => {
                self.qualified("mindspore", "ms", &crate::Value::DType(*dtype).to_string()[3..])
            }
            Rewrite::Literal(value) => self.push(&value.to_string()),
            Rewrite::Tuple(items) => {
                self.list(items.iter().map(|item| (None, item)));
                if items.len() == 1 {
                    self.push(",");
                }
                self.push(")");
            }
            Rewrite::Item(owner, index) => {
                self.write_owner(owner);
                self.push(&format!("[{index}]"));
            }
            Rewrite::Property { api, owner } => {
                self.write_owner(owner);
                self.push(api.trim_start_matches("Tensor"));
            }
            Rewrite::Call { api, arguments } => {
                let mut arguments = arguments.iter().map(|(keyword, argument)| (keyword.as_deref(), argument));
                let (namespace, name) = api.rsplit_once('.').unwrap_or_default();
                if let Some((_, receiver)) = (namespace == "Tensor").then(|| arguments.next()).flatten() {
                    self.write_owner(receiver);
                    self.push(&format!(".{name}"));
                } else if **api == *self.site.call.api {
                    self.push(&self.source.text[self.syntax.func.range()]);
                } else {
                    self.qualified(&format!("mindspore.{namespace}"), namespace, name);
                }
                self.list(arguments);
                self.push(")");
            }
        }
    }

    /// Writes what a `.` or a `[` follows, in parentheses if it needs them.
    fn write_owner(&mut self, owner: &Rewrite) {
        let needs_parentheses = matches!(owner, Rewrite::Argument(index) if {
            let Argument { expr, range } = &self.arguments[*index];
            let is_primary = matches!(expr, Expr::Name(_) | Expr::Attribute(_) | Expr::Call(_) | Expr::Subscript(_));
            !is_primary && range.start == expr.start().to_usize()
        });
        let (open, close) = if needs_parentheses { ("(", ")") } else { ("", "") };
        self.push(open);
        self.write(owner);
        self.push(close);
    }

    /// Writes the items after an opening parenthesis.
    fn list<'r>(&mut self, items: impl Iterator<Item = (Option<&'r str>, &'r Rewrite)>) {
        self.push("(");
        for (position, (keyword, item)) in items.enumerate() {
            self.push(if position > 0 { ", " } else { "" });
            keyword.into_iter().for_each(|keyword| self.push(&format!("{keyword}=")));
            self.write(item);
        }
    }

    /// Writes a member of a module by the file's name for it. Adding an import is left to the user.
    fn qualified(&mut self, module: &str, usual_name: &str, member: &str) {
        let imported = self.source.modules.get(module).copied();
        self.is_safe &= imported.is_some();
        self.push(&format!("{}.{member}", imported.unwrap_or(usual_name)));
    }

    fn edits(&self) -> Option<Vec<Edit>> {
        let kept = &self.arguments[..self.gaps.len() - 1];
        let starts =
            std::iter::once(self.syntax.start().to_usize()).chain(kept.iter().map(|argument| argument.range.end));
        let ends = kept.iter().map(|argument| argument.range.start).chain([self.syntax.end().to_usize()]);
        let mut edits = Vec::new();
        for ((start, end), new) in starts.zip(ends).zip(&self.gaps) {
            edits.extend(bridge(self.source.text, start..end, new)?);
        }
        self.is_safe.then_some(edits)
    }
}

/// The characters of a gap between arguments that mean something, with their offsets.
fn significant(gap: &str) -> Vec<(usize, char)> {
    let mut in_comment = false;
    let mut kept: Vec<(usize, char)> = Vec::new();
    for (offset, character) in gap.char_indices() {
        in_comment = (in_comment || character == '#') && !matches!(character, '\n' | '\r');
        if !in_comment && !character.is_whitespace() && character != '\\' {
            kept.push((offset, character));
        }
    }
    kept
}

/// The edit that makes the text at `range` mean `new`, if it needs one. None if a comment would be lost.
fn bridge(text: &str, range: Range<usize>, new: &str) -> Option<Option<Edit>> {
    let old = &text[range.clone()];
    let (mut before, after) = (significant(old), significant(new));
    if let [(_, ','), (_, ')')] = before[..] {
        // A trailing comma may stay, unless something is added after it.
        before.drain(..usize::from(!new.starts_with(',')));
    }
    let same = |(a, b): &(&(usize, char), &(usize, char))| a.1 == b.1;
    let prefix = before.iter().zip(&after).take_while(same).count();
    let suffix = before[prefix..].iter().rev().zip(after[prefix..].iter().rev()).take_while(same).count();
    let (removed, added) = (&before[prefix..before.len() - suffix], &after[prefix..after.len() - suffix]);
    let span =
        |part: &[(usize, char)]| Some(part.first()?.0..part.last().map(|(offset, last)| offset + last.len_utf8())?);
    let replacement = span(added).map_or("", |span| &new[span]);
    let replaced = match span(removed) {
        Some(span) => span,
        None if added.is_empty() => return Some(None),
        // A keyword goes next to its value. Anything else goes next to what it follows.
        None if suffix == 0 && replacement.ends_with('=') => old.len()..old.len(),
        None => {
            let at = span(&before[..prefix]).map_or(0, |kept| kept.end);
            at..at
        }
    };
    let edit = Edit { range: range.start + replaced.start..range.start + replaced.end, text: replacement.to_owned() };
    (!old[replaced].contains('#')).then_some(Some(edit))
}
