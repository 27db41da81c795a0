api: Tensor.__len__
about: The length of the first axis.
signature: "()"
op: first_length
errors: {rank: TypeError}
examples:
- len(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
- len(Tensor(1))
