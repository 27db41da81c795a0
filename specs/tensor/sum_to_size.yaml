api: Tensor.sum_to_size
about: The sums along the axes that a shape lacks, or has with length 1.
accuracy: 1 ulp + sum
signature: "(*size: int | tuple[int])"
op: sum_to_size
with: {leading_axes: first}
view: true
changes:
- {release: 2.7, summary: "All axes are summed at once, so the sum is rounded once.", with: {leading_axes: together}}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).sum_to_size(1, 3)
