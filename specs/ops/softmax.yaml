api: ops.softmax
about: The exponentials of the elements, scaled to sum to 1 along an axis.
accuracy: 8 ulp + sum
gradient: true
overload: along-axis
signature: "(x: tensor, axis: int = -1, *, dtype: dtype = None)"
op: softmax
dtypes: floats
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: The first parameter is `input`, and no longer `x`.
  source: function/nn_func.py
  portable: softmax(x, axis=axis, dtype=dtype)
  signature: "(input: tensor, axis: int = -1, *, dtype: dtype = None)"
examples:
- ops.softmax(Tensor([1j]), dtype=ms.float32)
- ops.softmax(x=Tensor([1.0, 1.0]))
- ops.softmax(Tensor([1, 1], ms.int32), dtype=ms.float32)
