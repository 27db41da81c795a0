api: Tensor.index_put
accuracy: 1 ulp + sum
overloads:
  put:
    signature: "(indices: list[tensor] | tuple[tensor], values: tensor, accumulate: bool = False)"
    kernel: index_put
    promote: same
    dtypes: all - bool - bfloat16
    errors: {index: ValueError}
