api: Tensor.lerp
about: The point that lies a share `weight` of the way from the input to `end`.
accuracy: 2 ulp + sum
gradient: true
overload: plain
signature: "(end: tensor, weight: tensor | float | np.float)"
op: lerp
promote: same
dtypes: floats - bfloat16
with: {tensor_weight: matching}
errors: {rank: RuntimeError}
changes:
- release: 2.5
  summary: float64 is refused. The weight may have any float dtype, and more axes than the ends.
  source: infer/lerp.cc
  rows: [2.5/tensor-lerp]
  binder: operator
  signature: "(end: tensor, weight: tensor | float)"
  dtypes: float16 + float32
  requires: {weight: floats - bfloat16}
  with: {tensor_weight: any}
- release: 2.7
  summary: An int weight raises RuntimeError, not TypeError.
  signature: "(end: tensor, weight: tensor | float | int)"
  refuses:
  - {when: {args: {weight: {is: int | np.int}}}, fault: binding, raises: RuntimeError, why: the weight cannot be an int}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).lerp(Tensor([0.25, 0.5, 1.0], ms.float32), 0.5)
- Tensor([-1.5, 0.5, 2.0], ms.float32).lerp(Tensor([0.25, 0.5, 1.0], ms.float32), Tensor([[0.5]], ms.float32))
- Tensor([0.0], ms.float64).lerp(Tensor([1.0], ms.float64), 0.5)
