api: ops.random_categorical
about: Positions drawn from the softmax of each row of logits.
accuracy: random
signature: "(logits: tensor, num_sample: int | np.int | tensor, seed: int | np.int | tensor = 0, dtype: dtype = ms.int64)"
op: categorical
with: {weights: logits, unseeded: 0}
requires: {dtype: int16 + int32 + int64}
dtypes: floats - bfloat16
example: ops.random_categorical(Tensor([[1, 2], [3, 4]], ms.float32), 3)
