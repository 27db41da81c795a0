api: ops.population_count
about: How many bits of each integer are set.
signature: "(input_x: tensor)"
op: population_count
dtypes: ints
example: ops.population_count(Tensor([7, 3, 2], ms.int32))
