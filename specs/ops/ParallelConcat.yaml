api: ops.ParallelConcat
about: Tensors of one shape, whose first axis has length 1, joined along it.
form: class
gradient: true
signature: "(values: tuple[tensor] | list[tensor], /)"
op: concat_rows
promote: same
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
backward: raises
example: ops.ParallelConcat()((Tensor([[[1, 2], [3, 4]]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32)))
