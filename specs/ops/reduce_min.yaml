api: ops.reduce_min
accuracy: equal
overloads:
  by-axis: {like: ops.amin, signature: "(x: tensor, axis: ints | tensor = ())", binder: operator}
