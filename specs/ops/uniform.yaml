api: ops.uniform
about: Numbers drawn uniformly from `minval` up to `maxval`, whole ones if the dtype is int32.
accuracy: random
signature: "(shape: tuple[int | np.int] | tensor, minval: tensor, maxval: tensor, seed: int = None, dtype: dtype = ms.float32)"
op: random_between_tensors
with: {shift: minval, spread: maxval}
dtypes: int32 + float32
requires: {shape: int32 + int64}
refuses: [negative-seed]
example: ops.uniform((2, 2), Tensor(1, ms.float32), Tensor(4, ms.float32), dtype=ms.float32)
