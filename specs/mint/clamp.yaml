api: mint.clamp
since: 2.3
gradient: true
alias: ops.clamp
changes:
- release: 2.8
  summary: One bound may be a number and the other a tensor of rank 0.
  add: {mixed: {mirrors: Tensor.clamp/mixed}}
examples:
- mint.clamp(Tensor([1.0, 5.0]), Tensor(2.0), 3.0)
- mint.clamp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor(0.0), 1)
