api: ops.nonzero
overloads:
  coordinates:
    signature: "(input: tensor)"
    kernel: nonzero
    dtypes: all - complex
    no_kernel: bfloat16
    refuses:
      - &scalar {when: {rank: 0}, fault: rank, why: the input needs an axis}
      - {when: {empty: true}, fault: empty, raises: RuntimeError, why: the kernel takes no empty tensor}
changes:
  - release: "2.3.0"
    summary: as_tuple asks for one tensor per axis, which has no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      coordinates:
        signature: "(input: tensor, as_tuple: bool = False)"
        refuses:
          - *scalar
          - {when: {args: {as_tuple: {equals: True}}}, fault: no_kernel, why: the CPU has no kernel for as_tuple}
  - release: "2.5.0"
    summary: as_tuple can be passed only by keyword.
    source: v2.5.0 mindspore/python/mindspore/ops/function/array_func.py
    portable: "nonzero(input, as_tuple=as_tuple)"
    update:
      coordinates: {signature: "(input: tensor, *, as_tuple: bool = False)"}
  - release: "2.5.0"
    after: "2.0.0"
    summary: The input may be complex.
    update:
      coordinates: {dtypes: all, errors: {rank: RuntimeError}}
examples:
  - "ops.nonzero(Tensor([True, False, True]))"
  - "ops.nonzero(Tensor([True, False, True]), False)"
