api: mint.nn.functional.one_hot
changes:
  - release: "2.3.0"
    summary: The function exists, with no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      encode:
        signature: "(tensor: tensor, num_classes: int = -1)"
        kernel: one_hot
        with: {no_depth: inferred}
        no_kernel: all
        requires: {indices: int32 + int64}
examples:
  - "mint.nn.functional.one_hot(Tensor([2, 0]))"
