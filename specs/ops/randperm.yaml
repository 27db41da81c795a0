api: ops.randperm
about: The numbers below `n` in a random order, which `seed` fixes unless it is -1.
accuracy: random
signature: "(n: int | np.int | tensor, seed: int | np.int | tensor = 0, offset: int | np.int | tensor = 0, dtype: dtype = ms.int64)"
op: random_permutation
with: {seed2: offset, unseeded: -1}
requires: {n: int64, seed: int64, seed2: int64}
dtypes: floats + signed + uint8 - bfloat16
refuses:
- {when: {args: {n: {equals: 0}}}, fault: value, why: "`n` must be positive"}
- {when: {args: {seed2: {within: ..-1}}}, fault: value, why: the offset cannot be negative}
- {when: {args: {seed: {within: ..-2}}}, fault: value, why: a seed cannot be below -1}
changes:
- release: 2.3
  summary: No argument can be a NumPy integer, and `n` can be an int32 tensor.
  source: core/ops/ops_def/randperm_v2_op.yaml
  signature: "(n: int | tensor, seed: int | tensor = 0, offset: int | tensor = 0, dtype: dtype = ms.int64)"
  requires: {n: int32 + int64}
- release: 2.8
  summary: "`n` can be a NumPy integer again."
  signature: "(n: int | np.int | tensor, seed: int | tensor = 0, offset: int | tensor = 0, dtype: dtype = ms.int64)"
example: ops.randperm(4, dtype=ms.int32)
