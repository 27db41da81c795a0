api: ops.nanmean
about: The mean of the elements that are not NaN, along some axes.
accuracy: 2 ulp + sum
since: 2.1
source: function/math_func.py
gradient: true
signature: "(input: tensor, axis: ints | tensor = None, keepdims: bool = False, *, dtype: dtype = None)"
op: nanmean
dtype_argument: last
dtypes: floats
binder: operator
changes:
- release: 2.9
  summary: A lone axis can no longer be a NumPy integer or a tensor.
  refuses:
  - {when: {args: {axes: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
  - {when: {args: {axes: {is: tensor, rank: 0}}}, fault: binding, why: the axis must be a Python int}
examples:
- ops.nanmean(Tensor([[1, nan], [4, 2]], ms.float32), 1)
- ops.nanmean(Tensor([7, 3, 2], ms.int32))
