api: Tensor.prod
about: The product along some axes.
accuracy: 2 ulp + sum
gradient: true
overloads: {by-axes: {mirrors: ops.prod/by-axes, binder: operator}}
changes:
- release: 2.3
  summary: >-
    Over one axis or all, bool, signed integers and uint8 now multiply to int64, and `keep_dims` needs an axis. There is
    a `dtype` parameter.
  source: common/tensor.py
  add: {by-axis: {like: mint.prod, signature: "(axis: int = None, keep_dims: bool = False, dtype: dtype = None)"}}
  update:
    by-axes: {signature: "(axis: tuple[int] | list[int] | tensor, keep_dims: bool = False, dtype: dtype = None)"}
- release: 2.5
  summary: "`axis` and `keep_dims` are now `dim` and `keepdim`, and `dim` cannot be a sequence."
  source: api_def/prod.yaml
  rows: [2.5/tensor-prod]
  portable: prod(axis, keep_dims, dtype)
  binder: parser
  add:
    by-dim: {like: mint.prod, signature: "(dim: int = None, keepdim: bool = False, dtype: dtype = None)"}
    by-callback: {like: by-dim, agrees_with: by-dim}
  remove: [by-axes, by-axis]
  deprecate: [by-callback]
  order: [by-callback]
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).prod(axis=0)
- Tensor([[1, 5], [4, 2]], ms.float32).prod((0, 1))
- Tensor([[1, 5], [4, 2]], ms.int32).prod(0)
