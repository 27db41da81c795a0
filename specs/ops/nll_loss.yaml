api: ops.nll_loss
about: The negated log-probability that each sample gives its class, or the weighted mean or sum of those.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (inputs: tensor, target: tensor, weight: tensor = None, ignore_index: int | np.int | tensor = -100, reduction: str = 'mean',
  label_smoothing: float | np.float = 0.0)
op: nll_loss
promote: none
requires: {target: int32 + int64, weight: all - bfloat16}
dtypes: all - bfloat16
errors: {index: RuntimeError}
refuses:
- {when: {dtype: all - floats}, fault: undefined, why: a log-probability is a float}
- when: {args: {label_smoothing: {is: np.float}}}
  fault: undefined
  why: NumPy takes over the arithmetic from its scalar
changes:
- release: 2.3
  summary: "`ignore_index` can no longer be a NumPy int."
  source: core/ops/ops_def/equal_op.yaml
  signature: >-
    (inputs: tensor, target: tensor, weight: tensor = None, ignore_index: int | tensor = -100, reduction: str =
    'mean', label_smoothing: float | np.float = 0.0)
- release: 2.8
  summary: "`ignore_index` may be a NumPy int again."
  signature: >-
    (inputs: tensor, target: tensor, weight: tensor = None, ignore_index: int | np.int | tensor = -100, reduction: str
    = 'mean', label_smoothing: float | np.float = 0.0)
example: ops.nll_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32))
