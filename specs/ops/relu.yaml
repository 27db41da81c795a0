api: ops.relu
accuracy: equal
overloads:
  plain: {signature: "(input: tensor)", kernel: relu, dtypes: real - bfloat16}
changes:
  - release: "2.3.0"
    summary: It takes bool input.
    source: v2.3.0 mindspore/core/ops/ops_func_impl/relu.cc
    update:
      plain: {dtypes: real + bool - bfloat16}

  - release: "2.5.0"
    summary: It takes `inplace`, for which the CPU has no kernel.
    source: v2.5.0 mindspore/python/mindspore/ops/function/nn_func.py
    update:
      plain:
        signature: "(input: tensor, inplace: bool | int | None = False)"
        refuses:
          - {when: {args: {inplace: {equals: True | 1}}}, fault: no_kernel, why: the CPU has no in-place kernel}
examples:
  - "ops.relu(Tensor([-1.5, 0.5, 2.0], ms.float32))"
  - "ops.relu(Tensor([True]))"
  - "ops.relu(Tensor([-1.5, 0.5, 2.0], ms.float32), inplace=False)"
