//! The names that ops, slots and options once had. Users' specs and expectation files may still use them.

const SLOTS: [(&str, &str); 7] = [
    ("end", "pick"),
    ("in_place", "storage"),
    ("indices", "index_dtype"),
    ("kernel", "cutting_kernel"),
    ("shape", "result_shape"),
    ("tensors", "tensor_data"),
    ("weights", "tensor_weight"),
];

/// The present name of the op that is or was called `name`.
pub(crate) fn op(name: &str) -> &str {
    if name == "scatter_nd_add" { "scatter_nd" } else { name }
}

/// The present name of the slot that was called `name`, for an op that has no slot of that name.
pub(crate) fn slot(name: &str) -> Option<&'static str> {
    SLOTS.iter().find(|(former, _)| *former == name).map(|(_, present)| *present)
}

/// The entries of `with` that `slot: value` stands for. One option of `setitem` has become four.
pub(crate) fn entries<'a>(op: &str, slot: &'a str, value: &'a str) -> Vec<(&'a str, &'a str)> {
    let values = match (op, slot, value) {
        ("setitem", "in_place", "none" | "auto") => ["kept", "rows_and_runs", "first_axis", "refused"],
        ("setitem", "in_place", "slices") => ["kept_by_slices", "runs", "first_axis", "refused"],
        ("setitem", "in_place", "all") => ["kept", "none", "own_axis", "allowed"],
        _ => return vec![(slot, value)],
    };
    ["storage", "block_copies", "list_ints", "open_reversal"].into_iter().zip(values).collect()
}
