api: Tensor.bitwise_not
about: Each element with every bit flipped.
since: 2.5
source: api_def/bitwise_not.yaml
rows: [2.5/tensor-bitwise_not]
overloads: {plain: {signature: "()", op: bitwise_not, no_kernel: all, errors: {dtype: RuntimeError}}}
example: Tensor([1, 2, 4], ms.int32).bitwise_not()
