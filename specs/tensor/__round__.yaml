api: Tensor.__round__
overloads:
  plain: {like: Tensor.round, signature: "()"}
