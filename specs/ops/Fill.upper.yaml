api: ops.Fill
about: A tensor of a shape, with one value throughout.
form: class
gradient: true
signature: "(dtype: dtype, dims: tuple[int | np.int] | tensor, x: number | tensor, /)"
op: full
with: {shape: dims, value: x, empty: vectors}
constant: [value]
changes:
- release: 2.5
  summary: A shape of several axes may have one of length 0.
  source: common/tensor.py
  with: {empty: any}
example: ops.Fill()(ms.float32, (2, 3), 1)
