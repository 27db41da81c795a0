api: ops.index_select
overloads:
  by-axis:
    signature: "(input: tensor, axis: int | bool, index: tensor)"
    kernel: index_select
