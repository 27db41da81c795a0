api: mint.unique
about: The distinct elements, and on request where each element is among them.
since: 2.3
gradient: true
overloads:
  sorted:
    signature: >-
      (input: tensor, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False, dim: int = None)
    op: unique_sorted
    accuracy: equal
    no_kernel: all
example: mint.unique(Tensor([3, 1, 3]), return_counts=True)
