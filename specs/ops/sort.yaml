api: ops.sort
accuracy: equal
overloads:
  by-axis:
    signature: "(input_x: tensor, axis: int = -1, descending: bool = False)"
    kernel: sort
    with: {indices: int32}
    dtypes: real - uint16 - uint32 - uint64
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
    refuses:
      - &numpy {when: {args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: An empty tensor is now accepted.
    update:
      by-axis: {refuses: [*numpy]}
examples:
  - "ops.sort(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
