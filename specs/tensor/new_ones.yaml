api: Tensor.new_ones
overloads:
  main:
    signature: "(size: ints | tuple[int | np.int], *, dtype: dtype = None)"
    like: Tensor.new_zeros
    with: {value: 1}
changes:
  - release: "2.3.0"
    summary: The dtype may be positional.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {signature: "(size: ints | tuple[int | np.int], dtype: dtype = None)"}

  - release: "2.5.0"
    summary: The overload parser checks the arguments, so NumPy ints in the shape are refused.
    source: v2.5.0 mindspore/ops/api_def/new_ones.yaml
    rows: [2.5/tensor-plain-methods]
    binder: parser
    update:
      main: {signature: "(size: ints, dtype: dtype = None)"}

  - release: "2.6.0"
    summary: It can make bfloat16 on the CPU.
    update:
      main: {refuses: []}
examples:
  - "Tensor([1], ms.int8).new_ones((np.int64(2),))"
  - "Tensor([1], ms.int8).new_ones((2,))"
