api: mint.nn.functional.hardtanh_
about: Holds each element between two bounds, in place.
since: 2.5
like: mint.nn.functional.hardtanh
signature: "(input: tensor, min_val: number = -1, max_val: number = 1)"
with: {inplace: True}
example: mint.nn.functional.hardtanh_(Tensor([-2, 1, 4], ms.float32))
