api: ops.reduce_max
accuracy: equal
overloads:
  by-axis: {like: ops.amax, signature: "(x: tensor, axis: ints | tensor = ())", binder: operator}
