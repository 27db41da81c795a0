api: mint.index_add
since: 2.6
gradient: true
like: Tensor.index_add
signature: "(input: tensor, dim: int, index: tensor, source: tensor, *, alpha: number = 1)"
binder: parser
dtypes: all
no_kernel: all
errors: {no_kernel: TypeError}
changes:
- {release: 2.7, summary: It has a CPU kernel., dtypes: floats + signed + uint8 - int64 - bfloat16, no_kernel: bfloat16}
example: >-
  x = Tensor([1, 2, 3], ms.float32); mint.index_add(x, 0, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
