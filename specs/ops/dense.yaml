api: ops.dense
about: The product with the transpose of a weight, plus a bias.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, weight: tensor, bias: tensor = None)"
op: dense
with: {steps: composed}
promote: none
changes:
- release: 2.3
  summary: One operator computes it, which takes one dtype throughout and a bias of at most one axis.
  source: v2.3.0 mindspore/core/ops/ops_def/dense_op.yaml
  with: {steps: fused}
  promote: same
  dtypes: floats - bfloat16 + signed + uint8 + complex
  refuses:
  - {when: {args: {bias: {rank: 2..}}}, fault: rank, why: the bias has at most one axis}
examples:
- ops.dense(Tensor([[1, 2]], ms.float32), Tensor([[1, 10]], ms.float32), Tensor([5], ms.float32))
- ops.dense(Tensor([[1.0]]), Tensor([[2.0]]), Tensor([[3.0]]))
