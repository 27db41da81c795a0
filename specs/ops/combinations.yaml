api: ops.combinations
about: One row for each way to choose some elements of a vector.
gradient: true
signature: "(x: tensor, r: int | np.int = 2, with_replacement: bool = False)"
op: combinations
with: {no_rows: matrix}
changes:
- release: 2.1
  summary: The keyword `x` is now `input`, and no combinations at all give a vector.
  source: function/math_func.py
  portable: combinations(x, r, with_replacement)
  signature: "(input: tensor, r: int | np.int = 2, with_replacement: bool = False)"
  with: {no_rows: vector}
- release: 2.2
  summary: "`r` can no longer be a NumPy int."
  source: function/math_func.py
  signature: "(input: tensor, r: int = 2, with_replacement: bool = False)"
example: ops.combinations(Tensor([1, 2, 3], ms.float32))
