api: ops.random_categorical
about: Positions drawn from the softmax of each row of logits.
accuracy: random
signature: "(logits: tensor, num_sample: int | np.int | tensor, seed: int | np.int | tensor = 0, dtype: dtype = ms.int64)"
op: categorical
with: {weights: logits, unseeded: 0}
requires: {dtype: int16 + int32 + int64}
dtypes: floats - bfloat16
refuses:
- {when: {args: {count: {is: tensor}}}, fault: undefined, why: a tensor counts as 1 whatever it holds}
changes:
- release: 2.3
  summary: The number of samples cannot be a tensor.
  source: core/ops/random_categorical.cc
  refuses:
  - {when: {args: {count: {is: tensor}}}, fault: value, why: the number of samples is no tensor}
example: ops.random_categorical(Tensor([[1, 2], [3, 4]], ms.float32), 3)
