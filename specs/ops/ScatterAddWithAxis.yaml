api: ops.ScatterAddWithAxis
about: The tensor with values added at the positions that an index names along an axis.
form: class
accuracy: 1 ulp + sum
gradient: true
init: "(axis: int = 0)"
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
op: scatter
with: {reduce: "'add'"}
dtypes: real - bfloat16
no_kernel: bool + bfloat16
requires: {index: int32 + int64}
errors: {no_kernel: TypeError}
refuses:
- empty-for-the-kernel
example: ops.ScatterAddWithAxis()(Tensor([1, 2, 3], ms.float32), Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32))
