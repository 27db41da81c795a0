api: ops.bartlett_window
about: The Bartlett window, a triangle.
accuracy: 4 ulp + sum
signature: "(window_length: tensor, periodic: bool = True, *, dtype: dtype = None)"
op: window
with: {curve: bartlett}
dtypes: floats - bfloat16
requires: {length: int32 + int64}
refuses:
- {when: {rank: 1..}, fault: rank, why: the length must have rank 0}
example: ops.bartlett_window(Tensor(4))
