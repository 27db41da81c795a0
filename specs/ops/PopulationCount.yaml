api: ops.PopulationCount
form: class
like: ops.population_count
signature: "(x: tensor, /)"
example: ops.PopulationCount()(Tensor([7, 3, 2], ms.int32))
