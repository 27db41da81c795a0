api: ops.cat
gradient: true
examples:
  - "ops.cat([Tensor([[1, 2, 3], [4, 5, 6]]), Tensor([[1, 2, 3], [4, 5, 6]])], 1)"
  - "ops.cat([Tensor([1, 2, 3, 4]), Tensor([1.0])])"
overloads:
  main:
    signature: "(tensors: tuple[tensor] | list[tensor], axis: int = 0)"
    kernel: concat
    promote: same
    no_kernel: bfloat16
changes:
  - release: "2.6.0"
    summary: The CPU has a bfloat16 kernel.
    update:
      main: {no_kernel: none}
  - release: "2.7.1"
    summary: Tensors of different dtypes now raise RuntimeError.
    update:
      main: {errors: {mixed: RuntimeError}}
  - release: "2.8.0"
    summary: A NumPy int may stand for an int.
    update:
      main: {binder: operator}
