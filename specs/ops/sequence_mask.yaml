api: ops.sequence_mask
about: For each length, a row that is true at that many first positions.
signature: "(lengths: tensor, maxlen: int = None)"
op: sequence_mask
dtypes: int32 + int64
refuses:
- rank-0
changes:
- {release: 2.3, summary: The lengths may have rank 0., source: function/array_func.py, refuses: []}
example: ops.sequence_mask(Tensor([1, 3], ms.int32))
