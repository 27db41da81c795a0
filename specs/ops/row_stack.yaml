api: ops.row_stack
since: 2.1
source: function/math_func.py
gradient: true
like: ops.vstack
signature: "(tensors: tuple[tensor] | list[tensor])"
example: ops.row_stack((Tensor([1, 2, 3], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32)))
