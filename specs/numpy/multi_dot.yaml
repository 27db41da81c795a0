api: numpy.multi_dot
accuracy: 4 ulp + sum
overloads:
  chain: {like: ops.mm, signature: "(arrays: tuple | list | tensor)", kernel: multi_dot, literal_ints: int32}
