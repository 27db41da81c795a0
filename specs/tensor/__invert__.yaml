api: Tensor.__invert__
# `~x` is the logical negation for every dtype, integers too.
alias: Tensor.logical_not
example: ~Tensor([1, 2, 4], ms.int32)
