api: ops.AccumulateNV2
form: class
gradient: true
like: ops.accumulate_n
signature: "(x: tuple[tensor] | list[tensor], /)"
example: ops.AccumulateNV2()((Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32)))
