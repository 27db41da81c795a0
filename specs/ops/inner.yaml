api: ops.inner
about: The sums of products over the last axes of two tensors.
accuracy: 2 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor)"
op: inner
promote: none
result: {all: input}
changes:
- release: 2.1
  summary: With a factor of rank 0, the result is promoted and no longer has the dtype of the input.
  source: function/math_func.py
  result: {}
examples:
- ops.inner(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2], ms.float32))
- ops.inner(Tensor([1, 2], ms.int32), Tensor(1.5))
