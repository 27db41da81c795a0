api: ops.masked_select
about: The elements where a mask is true, as a vector.
gradient: true
overloads:
  by-mask: {signature: "(input: tensor, mask: tensor)", op: masked_select, no_kernel: bfloat16, requires: {mask: bool}}
example: ops.masked_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([True, False, True]))
