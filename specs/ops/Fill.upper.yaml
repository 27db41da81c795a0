api: ops.Fill
about: A tensor of a shape, with one value throughout.
form: class
signature: "(dtype: dtype, dims: tuple[int | np.int] | tensor, x: number | tensor, /)"
op: full
with: {shape: dims, value: x}
example: ops.Fill()(ms.float32, (2, 3), 1)
