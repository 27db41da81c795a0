api: mint.nn.functional.threshold_
about: Sets each element that is not above a threshold to a given value, in place.
since: 2.6
like: mint.nn.functional.threshold
signature: "(input: tensor, threshold: number, value: number)"
with: {inplace: True}
example: mint.nn.functional.threshold_(Tensor([-2, 1, 4], ms.float32), 1, 7)
