api: ops.std
accuracy: 4 ulp + sum
gradient: true
overloads:
  by-axis: {like: ops.var, with: {statistic: deviation}}
examples:
  - "ops.std(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
