api: ops.searchsorted
about: For each value, the position that keeps a sorted row in order.
signature: "(sorted_sequence: tensor, values: tensor, *, out_int32: bool = False, right: bool = False)"
op: search_sorted
promote: first
refuses:
- {when: {mixed: true}, fault: undefined, why: some pairs of dtypes are converted and others refused}
dtypes: signed + float32 + float64
changes:
- release: 2.3
  summary: It takes `side`, and a `sorter` that the CPU does not. The values are no longer cast.
  source: function/array_func.py
  signature: >-
    (sorted_sequence: tensor, values: tensor, *, out_int32: bool = False, right: bool = False, side: str = None, sorter:
    tensor = None)
  promote: same
  refuses: [sorter]
examples:
- ops.searchsorted(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
- ops.searchsorted(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), side='right')
