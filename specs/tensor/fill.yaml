api: Tensor.fill
about: A tensor of the input's shape, with one value throughout.
gradient: true
signature: "(value: number)"
op: fill_shape_of
changes:
- release: 2.2
  summary: The value may be a tensor.
  source: common/tensor.py
  signature: "(value: number | complex | np.int | np.float | tensor)"
example: Tensor([1.5, 2.5]).fill(Tensor(3))
