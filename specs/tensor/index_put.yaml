api: Tensor.index_put
about: The tensor with values written or added at the positions that index tensors name.
accuracy: 1 ulp + sum
gradient: true
overload: put
signature: "(indices: list[tensor] | tuple[tensor], values: tensor, accumulate: bool = False)"
op: index_put
promote: same
dtypes: all - bool - bfloat16
errors: {index: ValueError}
refuses:
- {when: {args: {values: {len: 0}}}, fault: empty, why: there are no values}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).index_put([Tensor([0, 1]), Tensor([2, 0])], Tensor([8.0, 9.0]))
