api: ops.InvertPermutation
about: The order that undoes a permutation.
form: class
signature: "(input_x: tuple[int | np.int] | list[int | np.int], /)"
op: invert_permutation
example: ops.InvertPermutation()((1, 2, 0))
