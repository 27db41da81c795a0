api: ops.logsigmoid
about: The logarithm of the sigmoid of each element.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor)"
op: log_sigmoid
with: {sigmoid_by: steps}
changes:
- release: 2.1
  summary: It calls the sigmoid operator, and no longer takes an exponential and a reciprocal, each rounded.
  source: function/nn_func.py
  with: {sigmoid_by: operator}
examples:
- ops.logsigmoid(Tensor([-2, 1, 4], ms.float32))
- ops.logsigmoid(Tensor([-12.0], ms.float16))
