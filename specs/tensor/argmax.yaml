api: Tensor.argmax
about: The position of the greatest element along an axis or overall.
overloads: {by-axis: {like: ops.argmax, signature: "(axis: int | np.int = None, keepdims: bool | int = False)"}}
changes:
- release: 2.5
  summary: The method also takes `dim` and `keepdim`.
  source: api_def/argmax.yaml
  rows: [2.5/tensor-argmax]
  binder: parser
  add: {by-dim: {like: ops.argmax, signature: "(dim: int = None, keepdim: bool = False)"}}
  update:
    by-axis:
      signature: "(axis: int = -1, keepdims: bool = False)"
      callback: "(axis: int | np.int = None, keepdims: bool = False)"
  deprecate: [by-axis]
  order: [by-axis]
- release: 2.5
  when: graph
  summary: In graph mode a call with no axis now searches the last axis, not the flattened tensor.
  source: op_def/deprecated/argmax_method.yaml
  update:
    by-axis: {callback: none}
    by-dim: {like: mint.argmax}
- release: 2.8
  summary: The axis may be a tensor of rank 0.
  update: {by-axis: {callback: "(axis: int | np.int | tensor = None, keepdims: bool = False)"}}
examples:
- Tensor([1.0, 2.0]).argmax(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).argmax()
- Tensor([[1, 5], [4, 2]], ms.float32).argmax(dim=1)
