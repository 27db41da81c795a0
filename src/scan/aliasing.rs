//! Whether code can tell a view from a copy: only by writing to one of the two tensors while it holds both.

use ruff_python_ast::Expr;
use ruff_text_size::{Ranged, TextRange};

use super::judge::Judge;
use super::types::Type;
use super::uses::{Site, Uses};

/// The variable or attribute that a chain of subscripts and method calls starts from.
fn root(expr: &Expr) -> &Expr {
    match expr {
        Expr::Subscript(item) => root(&item.value),
        Expr::Call(call) => call.func.as_attribute_expr().map_or(expr, |method| root(&method.value)),
        _ => expr,
    }
}

/// The tensors that a file changes in place, each with the function that does so.
pub(super) fn writes<'a>(uses: &Uses<'a>, judge: &Judge) -> Vec<(Option<usize>, &'a Expr)> {
    let stores = uses.assignments.values().filter_map(|it| Some((it.function, &*it.target.as_subscript_expr()?.value)));
    let mutates = |site: &&Site| {
        site.call.arguments.first().is_some_and(Type::may_be_tensor) && judge.mutates(&site.call.api, site.modes[0])
    };
    stores
        .chain(uses.sites.values().filter(mutates).filter_map(|it| Some((it.function, it.syntax.operand()?))))
        .collect()
}

/// Whether the result of `site` is written to, or is kept while its operand is.
pub(super) fn is_observable(site: &Site, uses: &Uses, writes: &[(Option<usize>, &Expr)], source: &str) -> bool {
    let text = |expr: &Expr| &source[root(expr).range()];
    let starts = |whole: TextRange| whole.start() == site.extent.start() && whole.end() >= site.extent.end();
    let written = || writes.iter().filter(|(function, _)| *function == site.function).map(|(_, tensor)| *tensor);
    // In `x[i] += y` the store follows, whatever `x[i]` was.
    let is_stored_back = |tensor: &Expr| {
        tensor.is_subscript_expr()
            && uses.sites.values().any(|it| it.extent == tensor.range() && it.call.api.ends_with("__setitem__"))
    };
    if written().any(|tensor| starts(tensor.range()) && !is_stored_back(tensor)) {
        return true;
    }
    let assignments =
        || uses.assignments.values().filter(|it| it.function == site.function && !it.target.is_subscript_expr());
    let rebound_after = |name: &str, at| {
        let later = assignments().filter(|it| it.value.start() > at && text(it.target) == name);
        later.map(|it| it.value.end()).min()
    };
    assignments().filter(|kept| kept.value == site.extent).any(|kept| {
        let results = kept.target.as_tuple_expr().map_or(std::slice::from_ref(kept.target), |all| &all.elts);
        results.iter().chain(site.syntax.operand()).map(text).any(|name| {
            let (start, end) = (site.extent.end(), rebound_after(name, site.extent.end()));
            written().any(|tensor| {
                text(tensor) == name && tensor.start() > start && end.is_none_or(|end| tensor.start() < end)
            })
        })
    })
}
