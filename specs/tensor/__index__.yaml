api: Tensor.__index__
about: The tensor's one integer element, for use as an index.
signature: "()"
op: python_int
dtypes: signed + bool
errors: {dtype: ValueError}
refuses: [more-than-a-vector]
changes:
- release: 2.6
  summary: A tensor of one element converts at any rank, and unsigned integers do too.
  source: common/tensor.py
  dtypes: ints + bool
  refuses: []
example: Tensor(1, ms.uint8).__index__()
