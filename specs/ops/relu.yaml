api: ops.relu
about: Each element, or 0 where it is negative.
accuracy: equal
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: relu, dtypes: real - bfloat16}}
changes:
- {release: 2.3, summary: It takes bool input., source: core/ops/ops_func_impl/relu.cc, dtypes: real + bool - bfloat16}
- release: 2.5
  summary: It takes `inplace`, for which the CPU has no kernel.
  source: function/nn_func.py
  signature: "(input: tensor, inplace: bool | int | None = False)"
  refuses: [in-place]
examples:
- ops.relu(Tensor([-1.5, 0.5, 2.0], ms.float32))
- ops.relu(Tensor([True]))
- ops.relu(Tensor([-1.5, 0.5, 2.0], ms.float32), inplace=False)
