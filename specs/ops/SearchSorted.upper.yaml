api: ops.SearchSorted
about: For each value, the position that keeps a sorted row in order.
form: class
like: ops.searchsorted
init: "(dtype: dtype = ms.int64, right: bool = False)"
signature: "(sorted_sequence: tensor, values: tensor, /)"
with: {index_type: dtype}
example: ops.SearchSorted(ms.int32, True)(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
