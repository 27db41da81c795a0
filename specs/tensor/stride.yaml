api: Tensor.stride
changes:
  - release: "2.3.0"
    summary: The method is new.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    add:
      main: {signature: "(dim: int | bool | np.int = None)", kernel: stride}
