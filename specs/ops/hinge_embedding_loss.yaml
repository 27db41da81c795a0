api: ops.hinge_embedding_loss
about: Each element whose target is positive, and its shortfall from a margin where that is negative.
accuracy: 8 ulp + sum
gradient: true
signature: "(inputs: tensor, targets: tensor, margin: int | float | bool = 1.0, reduction: str = 'mean')"
op: hinge_embedding_loss
promote: none
dtypes: floats
requires: {target: floats}
refuses:
- {when: {broadcast: true}, fault: shape, why: the tensors must have one shape}
changes:
- release: 2.3
  summary: The inputs and the targets broadcast.
  source: function/nn_func.py
  refuses: []
examples:
- ops.hinge_embedding_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
- ops.hinge_embedding_loss(Tensor([1.0, 2.0]), Tensor([1.0]))
