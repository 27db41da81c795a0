api: ops.addcmul
about: The input plus `value` times the product of two further tensors.
accuracy: 3 ulp + sum
gradient: true
signature: "(input: tensor, tensor1: tensor, tensor2: tensor, value: tensor | int | float | np.int | np.float = 1)"
op: add_scaled_term
with: {term: product}
promote: same
requires: {value: int8 + int32 + int64 + uint8 + floats - bfloat16}
dtypes: floats + signed + uint8 - int16 - bfloat16
errors: {no_kernel: TypeError}
example: ops.addcmul(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), 2)
