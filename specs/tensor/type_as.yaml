api: Tensor.type_as
about: The elements converted to the dtype of another tensor.
since: 2.2
summary: New method that casts to the dtype of another tensor.
source: common/tensor.py
gradient: true
signature: "(other: tensor)"
like: ops.cast
with: {dtype: other}
view: false
changes:
- release: 2.5
  summary: Where the dtypes agree it returns the tensor itself, so a write to the result reaches it.
  source: common/tensor.py
  rows: [2.5/tensor-type_as]
  view: true
examples:
- Tensor([1.5, 2.5]).type_as(Tensor([1]))
- x = Tensor([1.5, 2.5]); y = x.type_as(x); y[0] = 9; x
