api: Tensor.bitwise_not
changes:
  - release: "2.5.0"
    summary: The method is new. It has no CPU kernel.
    source: v2.5.0 mindspore/ops/api_def/bitwise_not.yaml
    rows: [2.5/tensor-bitwise_not]
    add:
      plain: {signature: "()", kernel: bitwise_not, no_kernel: all, errors: {dtype: RuntimeError}}
examples:
  - "Tensor([1, 2, 4], ms.int32).bitwise_not()"
