api: mint.nn.functional.silu
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      plain: {like: ops.silu}

  - release: "2.7.0"
    summary: It takes `inplace`, for which the CPU has no kernel.
    update:
      plain:
        signature: "(input: tensor, inplace: bool | int | None = False)"
        refuses:
          - {when: {args: {inplace: {equals: True | 1}}}, fault: no_kernel, why: the CPU has no in-place kernel}
examples:
  - "mint.nn.functional.silu(Tensor([-1.5, 0.5, 2.0], ms.float32), inplace=False)"
