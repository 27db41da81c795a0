api: Tensor.type_as
changes:
  - release: "2.2.0"
    summary: New method that casts to the dtype of another tensor.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "(other: tensor)"
        like: ops.cast
        with: {dtype: other}
        view: false

  - release: "2.5.0"
    summary: Where the dtypes agree it returns the tensor itself, so a write to the result reaches it.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.5/tensor-type_as]
    update:
      main: {view: true}
examples:
  - "Tensor([1.5, 2.5]).type_as(Tensor([1]))"
  - "x = Tensor([1.5, 2.5]); y = x.type_as(x); y[0] = 9; x"
