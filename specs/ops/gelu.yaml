api: ops.gelu
about: Each element times the share of a standard normal distribution below it, or an approximation by tanh.
accuracy: 4 ulp + sum
gradient: true
signature: "(input_x: tensor, approximate: str = 'none')"
op: gelu
with: {exact_in: float32}
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.2
  summary: The exact form of float16 is float16, and no longer float32.
  source: function/nn_func.py
  with: {exact_in: input}
- release: 2.3
  summary: The parameter `input_x` is now called `input`.
  source: function/nn_func.py
  portable: gelu(input_x, approximate)
  signature: "(input: tensor, approximate: str = 'none')"
examples:
- ops.gelu(Tensor([-2, 1, 4], ms.float32))
- ops.gelu(input_x=Tensor([-2, 1, 4], ms.float32))
- ops.gelu(Tensor([1.0], ms.float16))
