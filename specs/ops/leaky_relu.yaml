api: ops.leaky_relu
about: Each element, times a slope where it is negative.
accuracy: equal
gradient: true
signature: "(input: tensor, alpha: int | float | bool = 0.2)"
op: leaky_relu
with: {slope_as: number}
changes:
- release: 2.2
  summary: "`alpha` is cast to the dtype of the input, so for integers a fraction becomes 0."
  source: function/nn_func.py
  with: {slope_as: cast}
examples:
- ops.leaky_relu(Tensor([-2, 1, 4], ms.float32))
- ops.leaky_relu(Tensor([-4, 3], ms.int32), 0.5)
