api: mint.isnan
since: 2.5
like: Tensor.isnan
signature: "(tensor: tensor | number)"
example: mint.isnan(tensor=Tensor([nan, inf, -inf, 1.0], ms.float32))
