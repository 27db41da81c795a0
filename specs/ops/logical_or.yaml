api: ops.logical_or
overloads:
  plain: {like: ops.logical_and, with: {connective: or}}
