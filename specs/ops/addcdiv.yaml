api: ops.addcdiv
about: The input plus `value` times the quotient of two further tensors.
accuracy: 3 ulp + sum
gradient: true
signature: "(input: tensor, tensor1: tensor, tensor2: tensor, value: tensor | int | float | np.int | np.float = 1)"
op: add_scaled_term
with: {term: quotient}
promote: same
requires: {value: int32 + int64 + floats - bfloat16}
dtypes: floats + int64 - bfloat16
example: ops.addcdiv(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), 2)
