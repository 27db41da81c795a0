api: Tensor.std
about: The standard deviation along some axes.
accuracy: 4 ulp + sum
gradient: true
overloads: {by-axis: {like: Tensor.var/by-axis, with: {statistic: deviation}}}
changes:
- release: 2.5
  summary: >-
    The method also takes `dim`, `correction` and `keepdim`. The correction is declared to default to 1, but on the CPU
    it is still 0.
  source: api_def/std.yaml
  rows: [2.5/tensor-std]
  binder: parser
  add:
    by-dim:
      like: by-axis
      signature: "(dim: ints = None, *, correction: int = 1, keepdim: bool = False)"
      callback: "(dim: int | tuple[int] = None, *, correction: int | bool = 0, keepdim: bool = False)"
      agrees_with: by-axis
  update:
    by-axis:
      signature: "(axis: ints = None, ddof: int = 0, keepdims: bool = False)"
      callback: "(axis: int | tuple[int] = None, ddof: int | bool = 0, keepdims: bool = False)"
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/std.yaml
  update: {by-dim: &native {like: mint.std, callback: none}}
- release: 2.5
  when: ascend
  summary: On Ascend the correction now defaults to 1, unless the call names `axis`, `ddof` or `keepdims`.
  source: api_def/std.yaml
  update: {by-dim: *native}
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).std()
- Tensor([[1, 5], [4, 2]], ms.float32).std(correction=1)
