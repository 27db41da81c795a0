api: ops.unfold
about: The blocks that a sliding window cuts from a batch of images, each as a column.
gradient: true
overload: blocks
signature: "(input: tensor, kernel_size: ints, dilation: ints = 1, padding: ints = 0, stride: ints = 1)"
op: unfold
dtypes: floats + complex - bfloat16
refuses:
- {when: {empty: true}, fault: empty, why: it needs at least one image and channel}
changes:
- release: 2.1
  summary: It takes signed integers and uint8.
  source: core/ops/im2col.cc
  dtypes: signed + uint8 + floats + complex - bfloat16
example: ops.unfold(Tensor([[[[1, 2, 3]]]], ms.int32), (1, 2))
