api: ops.IndexFill
form: class
gradient: true
like: ops.index_fill
signature: "(x: tensor, dim: int | np.int | tensor, index: tensor, value: tensor, /)"
refuses:
- {when: {args: {value: {dtype: bfloat16}}}, fault: no_kernel, why: bfloat16 is not converted}
example: ops.IndexFill()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([0, 2], ms.int32), Tensor(9, ms.float32))
