api: ops.threshold
about: Each element that is above a threshold, and a given value for the others.
gradient: true
signature: "(input: tensor, thr: int | float | bool, value: int | float | bool)"
op: threshold
example: ops.threshold(Tensor([-2, 1, 4], ms.float32), 1, 7)
