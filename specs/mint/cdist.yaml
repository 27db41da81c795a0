api: mint.cdist
since: 2.5
gradient: true
like: ops.cdist
signature: "(x1: tensor, x2: tensor, p: float = 2.0, compute_mode: any = 'use_mm_for_euclid_dist_if_necessary')"
binder: primitive
ignore:
- compute_mode
example: mint.cdist(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
