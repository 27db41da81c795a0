api: ops.prelu
about: Each element, times the slope of its channel where it is negative.
accuracy: equal
gradient: true
signature: "(x: tensor, weight: tensor)"
op: prelu
dtypes: float16 + float32
promote: none
requires: {weight: float16 + float32}
refuses:
- {when: {args: {weight: {len: 0}}}, fault: undefined, why: there is no slope to apply}
changes:
- release: 2.4
  summary: The parameter `x` is now called `input`.
  source: op_def/yaml/prelu_op.yaml
  portable: prelu(x, weight)
  signature: "(input: tensor, weight: tensor)"
examples:
- ops.prelu(Tensor([[-2, 1], [4, 3]], ms.float32), Tensor([3], ms.float32))
- ops.prelu(x=Tensor([[-2, 1], [4, 3]], ms.float32), weight=Tensor([3], ms.float32))
