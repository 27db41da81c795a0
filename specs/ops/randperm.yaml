api: ops.randperm
about: The numbers below `n` in a random order, which `seed` fixes unless it is -1.
accuracy: random
signature: "(n: int | np.int | tensor, seed: int = 0, offset: int = 0, dtype: dtype = ms.int64)"
op: random_permutation
with: {seed2: offset, unseeded: -1}
requires: {n: int64}
dtypes: floats + signed + uint8 - bfloat16
refuses:
- {when: {args: {n: {equals: 0}}}, fault: value, why: "`n` must be positive"}
changes:
- release: 2.5
  after: 2.0
  summary: "`n` cannot be a NumPy integer."
  signature: "(n: int | tensor, seed: int = 0, offset: int = 0, dtype: dtype = ms.int64)"
- release: 2.8
  summary: "`n` can be a NumPy integer again."
  signature: "(n: int | np.int | tensor, seed: int = 0, offset: int = 0, dtype: dtype = ms.int64)"
example: ops.randperm(4, dtype=ms.int32)
