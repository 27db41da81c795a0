api: Tensor.stride
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).T.stride()"
changes:
  - release: "2.3.0"
    summary: The method is new.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    add:
      main: {signature: "(dim: int | bool | np.int = None)", kernel: stride}
