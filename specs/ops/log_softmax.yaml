api: ops.log_softmax
accuracy: 4 ulp + sum
overloads:
  along-axis:
    signature: "(logits: tensor, axis: int = -1)"
    kernel: log_softmax
    dtypes: float16 + float32
changes:
  - release: "2.5.0"
    after: "2.2.0"
    summary: It takes float64.
    update:
      along-axis:
        binder: operator
        dtypes: floats
        no_kernel: bfloat16
        errors: {rank: RuntimeError, no_kernel: TypeError}
