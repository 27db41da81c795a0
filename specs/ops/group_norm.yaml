api: ops.group_norm
about: Each group of channels of each sample normalised, then scaled and shifted.
since: 2.3
source: function/nn_func.py
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, num_groups: int, weight: tensor = None, bias: tensor = None, eps: float = 1e-5)"
binder: operator
op: group_norm
with: {groups: num_groups, scale: weight, offset: bias}
promote: same
dtypes: floats - bfloat16
changes:
- release: 2.8
  summary: A NumPy float32 is taken for `eps`.
  signature: >-
    (input: tensor, num_groups: int, weight: tensor = None, bias: tensor = None, eps: float | np.float = 1e-5)
examples:
- ops.group_norm(Tensor([[1, 2, 4, 3]], ms.float32), 2)
- ops.group_norm(Tensor([[1, 2, 4, 3]], ms.float32), 2, eps=np.float32(0.5))
