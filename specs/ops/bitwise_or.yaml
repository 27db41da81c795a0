api: ops.bitwise_or
overloads:
  plain: {like: ops.bitwise_and, with: {connective: or}}
