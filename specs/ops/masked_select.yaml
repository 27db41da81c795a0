api: ops.masked_select
overloads:
  by-mask:
    signature: "(input: tensor, mask: tensor)"
    kernel: masked_select
    no_kernel: bfloat16
    requires: {mask: bool}
