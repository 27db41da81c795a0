# Known defects of real builds: rearranging elements.
format: 1
expect:
  - api: ["{Tensor,ops}.repeat_interleave", ops.repeat_elements]
    builds: "2.0.0"
    when: {args: {axis: {within: ..-1}}}
    cause: values
    as_if: repeats-after-axis
    reason: With a negative axis, the copies go in one axis too early, so whole rows repeat in place of elements.
    reproducer: "Tensor([1, 2], ms.int32).repeat_interleave(2, -1)"

  - api:
      - "{Tensor,ops,numpy}.expand_dims"
      - "{Tensor,ops}.{flatten,ravel,reshape,split,squeeze,unsqueeze}"
      - "Tensor.{repeat,reshape_as,view,view_as}"
      - "ops.{ExpandDims,Reshape}"
      - "numpy.{ravel,reshape,squeeze}"
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An empty result is given room for one element, and the kernel then refuses it for the difference in size.
    reproducer:
      - Tensor([], ms.float32).reshape(0)
      - ops.reshape(Tensor([], ms.float32), (0,))
      - ops.flatten(Tensor([], ms.float32))
      - ops.ravel(Tensor([], ms.float32))
      - ops.squeeze(Tensor([], ms.float32))
      - ops.split(Tensor([], ms.float32), 1)
      - Tensor([], ms.float32).view_as(Tensor([], ms.float32))
      - Tensor([], ms.float32).reshape_as(Tensor([], ms.float32))
      - Tensor([], ms.float32).repeat(2)
      - ops.Reshape()(Tensor([], ms.float32), (0,))
      - ops.ExpandDims()(Tensor([], ms.float32), 0)

  - api: ["{Tensor,ops,mint}.tile", "{Tensor,ops}.repeat_interleave", ops.repeat_elements, ops.Tile]
    builds: "2.0.0.."
    when: {empty: true}
    cause: raises
    reason: &tiling Tiling along just one axis raises if that axis, or a later one, is empty.
    reproducer:
      - "ops.tile(Tensor([], ms.float32), (2,))"
      - ops.repeat_interleave(Tensor(np.zeros((2, 0)), ms.float32), 2, 0)
      - ops.repeat_elements(Tensor(np.zeros((2, 0)), ms.float32), 2)
      - Tensor([], ms.float32).repeat(2)
      - Tensor(np.zeros((2, 0)), ms.float32).repeat(2, 1)

  - api: Tensor.repeat
    builds: "2.2.0..2.5.0"
    when: {empty: true}
    cause: raises
    reason: *tiling
    reproducer: Tensor(np.zeros((2, 0)), ms.float32).repeat(3, 0)

  - api: numpy.roll
    builds: "2.0.0.."
    when: {empty: true}
    cause: raises
    reason: Rolling an empty tensor raises, where NumPy returns it.
    reproducer: "mnp.roll(Tensor([], ms.float32), 1)"

  - api: numpy.roll
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64 + float64
    as_if: through-float32
    reason: The elements pass through float32, and so lose digits.
    reproducer: "mnp.roll(Tensor([0.1], ms.float64), 1)"

  - api: numpy.roll
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    values: [{of: result, magnitude: 2147483520..}]
    gives: [0, -2147483648, -9223372036854775808]
    reason: On its way through float32 an integer near its dtype's limit rounds past it, and wraps.
    reproducer: "mnp.roll(Tensor([2147483647], ms.int32), 1)"

  - api: ops.pad
    builds: "2.0.0.."
    dtype: float64
    when: {args: {value: {dtype: float16 + float32}}}
    as_if: through-float32
    reason: A value of a narrower dtype makes the whole input pass through float32.
    reproducer: "ops.pad(Tensor([0.1], ms.float64), (0, 1), value=np.float32(1.5))"

  - api: ["{Tensor,ops,mint}.triu", "{Tensor,ops}.tril", "ops.{Tril,Triu}"]
    builds: "2.5.0"
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "Tensor(np.zeros((2, 0), np.float32)).tril()"

  - api: ["{Tensor,ops,mint}.triu", ops.Triu]
    builds: "2.6.0"
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "Tensor(np.zeros((2, 0), np.float32)).triu()"

  - api: ["{Tensor,ops}.{chunk,split}", Tensor.narrow]
    builds: "2.5.0.."
    mode: graph
    when: {empty: true}
    cause: raises
    reason: The kernels that compiled code cuts with raise on an empty tensor, which eager mode returns.
    reproducer:
      - "Tensor([], ms.float32).chunk(2)"
      - Tensor(np.zeros((2, 0), np.float32)).narrow(0, 0, 2)

  - api: "{Tensor,ops}.diagonal_scatter"
    builds: "2.5.0..2.7.2"
    cause: raises
    when: {args: {src: {dtype: bfloat16}}}
    reason: For a matrix that is not square the difference is padded, and the CPU has no zeros of bfloat16.
    reproducer: ops.diagonal_scatter(Tensor([[1.0], [2.0]]), Tensor([5.0], ms.bfloat16))
