api: Tensor.type
changes:
  - release: "2.2.0"
    summary: New method that names the dtype, or casts to the one given.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "(dtype: dtype | str | type | np.dtype = None)"
        kernel: dtype_name_or_astype
        view: true
examples:
  - "Tensor([1.5, 2.5]).type()"
  - "Tensor([1.5, 2.5]).type(ms.int32)"
