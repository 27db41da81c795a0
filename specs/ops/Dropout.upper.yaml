api: ops.Dropout
about: Zeroes elements at random and scales the rest by `1 / keep_prob`. It also gives the mask.
form: class
accuracy: random
gradient: true
init: "(keep_prob: float | np.float = 0.5, Seed0: int = 0, Seed1: int = 0)"
signature: "(x: tensor, /)"
op: dropout_with_mask
with: {seed: Seed0, seed2: Seed1}
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses: [rank-0]
changes:
- {release: 2.3, summary: It takes a tensor of rank 0., source: core/ops/ops_def/dropout_op.yaml, refuses: []}
- release: 2.3
  summary: A `keep_prob` out of range raises RuntimeError, not ValueError.
  source: core/ops/ops_def/dropout_op.yaml
  errors: {value: RuntimeError}
- release: 2.3
  summary: "`keep_prob` cannot be a NumPy float32."
  source: core/ops/ops_def/dropout_op.yaml
  init: "(keep_prob: float = 0.5, Seed0: int = 0, Seed1: int = 0)"
- release: 2.8
  summary: "`keep_prob` can be a NumPy float32 again."
  init: "(keep_prob: float | np.float = 0.5, Seed0: int | np.int | tensor = 0, Seed1: int | np.int | tensor = 0)"
examples:
- ops.Dropout(1.0)(Tensor([1, 2], ms.float32))
- ops.Dropout(1.0)(Tensor(2.0))
- ops.Dropout(0.0)(Tensor([2.0]))
