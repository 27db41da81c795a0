api: Tensor.lgamma
gradient: true
mirrors: ops.lgamma
example: Tensor([1, 2, 4], ms.float32).lgamma()
