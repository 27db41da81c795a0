api: Tensor.mean
about: The average along some axes.
accuracy: 2 ulp + sum
gradient: true
overloads: {by-axis: {mirrors: ops.mean}}
changes:
- release: 2.4
  when: mint
  summary: With the mint switch on, the method takes `dim`, `keepdim` and `dtype` in place of `axis` and `keep_dims`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-mean]
  portable: mean(axis, keep_dims)
  add:
    by-dim: &by-dim
      like: mint.mean
      signature: "(dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
  remove: [by-axis]
- release: 2.5
  summary: The method also takes `dim`, `keepdim` and `dtype`. A repeated positional axis is now an error.
  source: api_def/mean.yaml
  rows: [2.5/tensor-mean]
  binder: parser
  add: {by-dim: *by-dim}
  update:
    by-dim: {agrees_with: by-axis}
    by-axis: {binder: parser}
  deprecate: [by-axis]
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).mean(dim=0)
- Tensor([[1, 5], [4, 2]], ms.float32).mean(axis=0, keep_dims=True)
- Tensor([[1, 5], [4, 2]], ms.int32).mean(0)
