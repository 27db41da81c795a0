api: ops.bitwise_xor
overloads:
  plain: {like: ops.bitwise_and, with: {connective: xor}}
