api: Tensor.__invert__
# `~x` is the logical negation for every dtype, integers too.
alias: Tensor.logical_not
