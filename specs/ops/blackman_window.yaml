api: ops.blackman_window
about: The Blackman window, a sum of three cosines.
accuracy: 4 ulp + sum
signature: "(window_length: tensor, periodic: bool = True, *, dtype: dtype = None)"
op: window
with: {curve: blackman}
dtypes: floats - bfloat16
requires: {length: int32 + int64}
refuses:
- {when: {rank: 1..}, fault: rank, why: the length must have rank 0}
example: ops.blackman_window(Tensor(4))
