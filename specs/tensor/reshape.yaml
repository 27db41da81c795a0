api: Tensor.reshape
gradient: true
like: ops.reshape
signature: "(*shape: ints)"
binder: operator
refuses:
- {when: {args: {shape: {is: np.int}}}, fault: binding, why: a lone length must be a Python int}
changes:
- release: 2.5
  summary: The shape can be a tensor or be passed as `shape=`, and can no longer be left out for a scalar.
  source: api_def/reshape.yaml
  rows: [2.5/tensor-reshape]
  update: {main: {signature: "(*shape: ints | tensor)", binder: parser, refuses: []}}
- release: 2.6
  summary: A length inside a tuple or list can be a tensor.
  update: {main: &tensor-lengths {signature: "(*shape: int | tuple[int | tensor] | list[int | tensor] | tensor)"}}
- {release: 2.7, summary: A length inside a tuple or list cannot be a tensor., signature: "(*shape: ints | tensor)"}
- {release: 2.7.1, summary: A length inside a tuple or list can be a tensor again., update: {main: *tensor-lengths}}
examples:
- Tensor([1, 2]).reshape(np.int64(2))
- Tensor([1, 2]).reshape((Tensor(2), 1))
- Tensor([1, 2]).reshape(shape=(2, 1))
- Tensor([[1, 2, 3], [4, 5, 6]]).reshape(-1, 2)
- Tensor([[1, 2, 3], [4, 5, 6]]).reshape(np.int64(3), 2)
- x = Tensor([[1, 2, 3], [4, 5, 6]]); y = x.reshape(3, 2); y[0, 0] = 9; x
