api: Tensor.fmod
overloads:
  plain: {like: ops.fmod, signature: "(other: tensor | number)", binder: operator}
