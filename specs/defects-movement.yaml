format: 1
expect:
  - api: [ops.repeat_elements, ops.repeat_interleave, Tensor.repeat_interleave]
    builds: "2.0.0"
    when: {args: {axis: {within: ..-1}}}
    cause: values
    reason: With a negative axis, the copies go in one axis too early, so whole rows repeat in place of elements.
    reproducer: "Tensor([1, 2], ms.int32).repeat_interleave(2, -1)"

  - api:
      - "*.reshape"
      - "*.ravel"
      - "*.flatten"
      - "*.squeeze"
      - "*.unsqueeze"
      - "*.expand_dims"
      - "*.split"
      - Tensor.view
      - Tensor.view_as
      - Tensor.reshape_as
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An empty result is given room for one element, and the kernel then refuses it for the difference in size.
    reproducer: "Tensor([], ms.float32).reshape(0)"

  - api: ["*.tile", "*.repeat_elements", "*.repeat_interleave", Tensor.repeat]
    builds: "2.0.0.."
    when: {empty: true}
    cause: raises
    reason: Tiling along just one axis raises if that axis, or a later one, is empty.
    reproducer: "ops.tile(Tensor([], ms.float32), (2,))"

  - api: numpy.roll
    builds: "2.0.0.."
    when: {empty: true}
    cause: raises
    reason: Rolling an empty tensor raises, where NumPy returns it.
    reproducer: "mnp.roll(Tensor([], ms.float32), 1)"

  - api: numpy.roll
    builds: "2.0.0.."
    dtype: float64
    bound: {relative: 6.0e-8, absolute: 1.0e-45}
    reason: The elements pass through float32, and so lose digits.
    reproducer: "mnp.roll(Tensor([0.1], ms.float64), 1)"

  - api: numpy.roll
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: 3.4e38..}]
    cause: values
    reason: The elements pass through float32, so large ones become infinite.
    reproducer: "mnp.roll(Tensor([1e81], ms.float64), 1)"

  - api: numpy.roll
    builds: "2.0.0.."
    dtype: ints
    values: [{magnitude: 16777217..}]
    cause: values
    reason: The elements pass through float32, which rounds integers above 2 to the 24th.
    reproducer: "mnp.roll(Tensor([16777217], ms.int32), 1)"

  - api: ["*.tril", "*.triu"]
    builds: "2.5.0"
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "Tensor(np.zeros((2, 0), np.float32)).tril()"

  - api: "*.triu"
    builds: "2.6.0"
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "Tensor(np.zeros((2, 0), np.float32)).triu()"

  - api: ["*.split", "*.chunk", "*.narrow"]
    builds: "2.5.0.."
    mode: graph
    when: {empty: true}
    cause: raises
    reason: The kernels that compiled code cuts with raise on an empty tensor, which eager mode returns.
    reproducer: "Tensor([], ms.float32).chunk(2)"
