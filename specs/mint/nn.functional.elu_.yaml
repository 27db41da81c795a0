api: mint.nn.functional.elu_
about: Sets each negative element to alpha * (exp(x) - 1), in place.
since: 2.6
like: mint.nn.functional.elu
signature: "(input: tensor, alpha: number = 1.0)"
with: {inplace: True}
example: mint.nn.functional.elu_(Tensor([-2, 1, 4], ms.float32))
