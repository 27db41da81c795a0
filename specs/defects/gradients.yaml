# Known defects of real builds: gradients, measured on 2.7.0 only.
format: 1
expect:
  - api: Tensor.clip
    builds: "2.7.0"
    gradient: true
    overload: tensors
    cause: raises
    reason: The backward pass raises when the bounds broadcast the input to a larger shape.
    reproducer: "ms.grad(lambda x: x.clip(Tensor([[0.0], [1.0]]), Tensor([2.0])).sum())(Tensor([1.5, 3.0]))"
  - api: Tensor.transpose
    builds: "2.7.0"
    gradient: true
    overload: swap
    cause: raises
    reason: The form that swaps two axes raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: x.transpose(0, 1).sum())(Tensor([[1.0, 2.0]]))"
  - api: ops.EmbeddingLookup
    builds: "2.7.0"
    gradient: true
    cause: [shape, values]
    reason: The table's gradient is a row for each index, and those are never added up into the table's shape.
    reproducer: "ms.grad(lambda x: ops.EmbeddingLookup()(x, Tensor([1, 1, 1]), 0).sum())(Tensor([[1.0], [2.0]]))"
  - api: ops.prod
    builds: "2.7.0"
    gradient: true
    cause: values
    when: {args: {axes: {is: tuple | list, len: 0}}}
    reason: An empty sequence of axes multiplies all elements, but is differentiated as if it multiplied none.
    reproducer: "ms.grad(lambda x: ops.prod(x, ()))(Tensor([2.0, 3.0]))"
  - api: ops.std
    builds: "2.7.0"
    gradient: true
    when: {rank: 0}
    reason: The gradient at rank 0 is a NaN of rank 1.
    reproducer: "ms.grad(lambda x: ops.std(x, ()))(Tensor(5.0))"
  - api: ops.Gather
    builds: "2.7.0"
    gradient: true
    cause: values
    values: [{of: indices, within: ..-1}]
    reason: The backward pass leaves out each negative index, which the forward pass counts from the back.
    reproducer: "ms.grad(lambda x: ops.Gather()(x, Tensor([0, -1]), 0).sum())(Tensor([1.0]))"
  - api: ops.ReduceSum
    builds: "2.7.0"
    gradient: true
    cause: values
    when: {args: {skip_mode: {equals: True}, axes: {len: 0}}}
    reason: With `skip_mode` and no axis the result is wrong, and so is the gradient of whatever it is multiplied by.
    reproducer: "ms.grad(lambda w: (ops.ReduceSum(skip_mode=True)(Tensor([1.0, 2.0])) * w).sum())(Tensor([1.0, 1.0]))"
