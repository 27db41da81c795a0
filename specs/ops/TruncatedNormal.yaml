api: ops.TruncatedNormal
about: A tensor of standard normal draws that lie within two deviations of 0.
form: class
accuracy: random
init: "(dtype: dtype = ms.float32, seed: int = 0, seed2: int = 0)"
signature: "(shape: tensor, /)"
op: random_reals
with: {zero_length: refused, family: truncated_normal}
requires: {shape: int32 + int64}
dtypes: floats - bfloat16
refuses:
- {when: {args: {shape: {len: ..1}}}, fault: rank, why: the result needs rank 2 or more}
example: ops.TruncatedNormal(ms.float32)(Tensor([2, 3]))
