api: ops.trapz
about: The integral along an axis by the trapezoidal rule, over the points `x` or steps of `dx`.
accuracy: 4 ulp + sum
gradient: true
signature: "(y: tensor, x: tensor = None, *, dx: float = 1.0, dim: int = -1)"
op: trapezoid
with: {x: y, points: x}
cast: {all - float16: float32}
no_kernel: complex
errors: {no_kernel: TypeError}
changes:
- release: 2.1
  summary: It takes complex numbers, and drops their imaginary parts.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  no_kernel: none
example: ops.trapz(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
