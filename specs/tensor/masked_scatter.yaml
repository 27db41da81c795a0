api: Tensor.masked_scatter
gradient: true
like: ops.MaskedScatter
signature: "(mask: tensor, tensor: tensor)"
changes:
- release: 2.1
  summary: The keyword `tensor` is now `x`.
  source: common/tensor.py
  portable: masked_scatter(mask, tensor)
  signature: "(mask: tensor, x: tensor)"
- release: 2.7
  summary: The keyword `x` is now `source`.
  portable: masked_scatter(mask, x)
  signature: "(mask: tensor, source: tensor)"
example: Tensor([1, 2, 3], ms.float32).masked_scatter(Tensor([True, False, True]), Tensor([4, 5], ms.float32))
