//! The Python syntax that stands for special methods.

/// Binary operators by the stem of their methods: `add` for `__add__`, `__radd__` and `__iadd__`.
pub(super) const ARITHMETIC: [(&str, &str); 13] = [
    ("add", "+"),
    ("sub", "-"),
    ("mul", "*"),
    ("truediv", "/"),
    ("floordiv", "//"),
    ("mod", "%"),
    ("pow", "**"),
    ("matmul", "@"),
    ("and", "&"),
    ("or", "|"),
    ("xor", "^"),
    ("lshift", "<<"),
    ("rshift", ">>"),
];

/// Comparisons, each with the one that Python tries when the tensor is on the right.
pub(super) const COMPARISONS: [(&str, &str, &str); 6] = [
    ("eq", "==", "eq"),
    ("ne", "!=", "ne"),
    ("lt", "<", "gt"),
    ("le", "<=", "ge"),
    ("gt", ">", "lt"),
    ("ge", ">=", "le"),
];

pub(super) const UNARY: [(&str, &str); 3] = [("neg", "-"), ("pos", "+"), ("invert", "~")];

/// Built-in functions that call the special method of their name.
pub(super) const BUILTINS: [&str; 7] = ["abs", "bool", "float", "int", "len", "repr", "str"];

/// The names that a call may use for modules, and the namespaces of their APIs.
pub(super) const MODULES: [(&str, &str); 5] =
    [("ops", "ops"), ("mint", "mint"), ("nn", "nn"), ("mnp", "numpy"), ("ms", "mindspore")];

/// Whether `api` is a method or a property of a tensor, dense or sparse.
pub(crate) fn is_member(api: &str) -> bool {
    api.starts_with("Tensor.") || crate::value::Layout::owning(api).is_some()
}

pub(super) fn special(stem: &str) -> String {
    format!("Tensor.__{stem}__")
}

/// The stem of an arithmetic operator's method whose name has `side` before the stem.
fn arithmetic_stem<'a>(api: &'a str, side: &str) -> Option<&'a str> {
    let stem = api.strip_prefix("Tensor.__")?.strip_prefix(side)?.strip_suffix("__")?;
    ARITHMETIC.iter().any(|(known, _)| *known == stem).then_some(stem)
}

/// The operator that Python falls back on where a class lacks the augmented one `api`: `**` for `**=`.
pub(crate) fn plain_operator(api: &str) -> Option<String> {
    arithmetic_stem(api, "i").map(special)
}

/// Whether `api` gives `None`, and its op what the receiver holds afterwards. That may be other storage.
pub fn is_assignment(api: &str) -> bool {
    matches!(api, "Tensor.__setitem__" | "Tensor.__setstate__")
}

pub(crate) fn is_reflected(api: &str) -> bool {
    arithmetic_stem(api, "r").is_some()
}
