format: 1
expect:
  - api: Tensor.__init__
    builds: "2.6.0..2.7.1"
    cause: crash
    reason: A keyword that the constructor does not have aborts the process.
    reproducer: "Tensor([1], internal=False)"

  - api: Tensor.copy
    builds: "2.0.0..2.7.2"
    dtype: int32 + int64 + uint32 + uint64
    cause: values
    values: [{magnitude: 16777216..}]
    reason: The copy passes through float32, which rounds integers past 2^24.
    reproducer: "Tensor([16777217]).copy()"

  - api: Tensor.copy
    builds: "2.5.0..2.7.2"
    dtype: complex
    cause: values
    reason: The copy passes through float32, which drops the imaginary part.
    reproducer: "Tensor([1 + 2j]).copy()"

  - api: Tensor.copy_
    builds: "2.6.0.."
    view: true
    cause: values
    reason: The write is lost if the tensor is a view; from 2.8, only if it is a view that is not contiguous.
    reproducer: "x = Tensor([[1.0, 2.0], [3.0, 4.0]]).transpose(); x.copy_(Tensor(0.0)); x"

  - api: [ops.assign, ops.assign_add, ops.assign_sub]
    builds: "2.5.0..2.7.2"
    view: true
    cause: values
    reason: The write is lost if the variable is a view.
    reproducer: "x = Tensor([[1.0, 2.0]]).transpose(); ops.assign(x, Tensor([[0.0], [0.0]])); x"

  - api: [ops.assign, ops.assign_add, ops.assign_sub]
    builds: "2.8.0.."
    view: true
    cause: raises
    reason: A variable that is a view raises RuntimeError.
    reproducer: "x = Tensor([[1.0, 2.0]]).transpose(); ops.assign(x, Tensor([[0.0], [0.0]])); x"

  - api: ops.tuple_to_array
    builds: "2.0.0.."
    cause: returns
    reason: A list gives None in place of the documented TypeError.
    reproducer: "ops.tuple_to_array([1, 2])"

  - api: Tensor.__float__
    builds: "2.6.0.dev20250323"
    cause: [raises, returns]
    reason: The nightly still converts as 2.5 does, so it refuses a matrix of one element and takes a complex vector.
    reproducer: "float(Tensor([[1.0]]))"

  - api: [ops.assign_add, ops.assign_sub]
    builds: "2.0.0.."
    dtype: float16
    cause: values
    reason: A float16 variable is left unchanged, though the new value is returned.
    reproducer: "x = Tensor([1.0], ms.float16); ops.assign_add(x, Tensor([2.0], ms.float16)); x"

  - api: ops.assign_sub
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An empty variable raises an out-of-memory error.
    reproducer: "x = Tensor([]); ops.assign_sub(x, x)"

  - api: [Tensor.astype, Tensor.to, Tensor.type, Tensor.type_as, ops.cast]
    builds: "2.5.0.dev20250202"
    dtype: complex
    when: {args: {dtype: {dtype: complex}}}
    cause: values
    reason: &drops-imaginary A cast between complex64 and complex128 drops the imaginary part.
    reproducer: "Tensor([1 + 2j]).astype(ms.complex64)"

  - api: [Tensor.__init__, mindspore.tensor]
    builds: "2.5.0.dev20250202"
    when: {args: {data: {is: tensor, dtype: complex}, dtype: {dtype: complex}}}
    cause: values
    reason: *drops-imaginary
    reproducer: "Tensor(Tensor([1 + 2j]), ms.complex64)"

  - api: [ops.full_like, ops.assign, ops.assign_add]
    builds: "2.5.0.dev20250202"
    dtype: complex
    when: {args: {value: {is: tensor, dtype: complex}}}
    cause: values
    reason: *drops-imaginary
    reproducer: "ops.full_like(Tensor([0j], ms.complex64), Tensor(1 + 2j))"

  - api: Tensor.move_to
    builds: "2.5.0.dev20250202"
    cause: raises
    when: {args: {device: {equals: "'CPU'"}}}
    dtype: int32 + float32 + bfloat16
    reason: The result is a bare C++ tensor, which cannot be assigned to or cast.
    reproducer: "x = Tensor([1.0]).move_to('CPU'); x[0] = 2; x"

  - api: Tensor.tolist
    builds: "2.5.0.dev20250202"
    dtype: bfloat16
    cause: structure
    reason: The items are NumPy bfloat16 scalars and not Python floats.
    reproducer: "Tensor([1.0], ms.bfloat16).tolist()"

  - api: [numpy.ones, numpy.zeros]
    builds: "2.0.0..2.5.0"
    when: {args: {dtype: {dtype: int64 + float64}}}
    cause: raises
    reason: An empty shape of a 64-bit dtype raises AttributeError.
    reproducer: "mnp.ones((0,), ms.int64)"

  - api: ops.arange
    builds: ["2.5.0.dev20250202", "2.6.0.dev20250323"]
    when: {args: {dtype: {is: None}}}
    cause: dtype
    reason: The result takes the dtype of an earlier call whose bounds were equal numbers of another type.
    reproducer: "x = ops.arange(3); ops.arange(3.0)"

  - api: Tensor.__init__
    builds: "2.0.0"
    when: {args: {data: {is: tensor}, dtype: {is: dtype}}}
    cause: raises
    reason: The result of an operator cannot be given most other dtypes.
    reproducer: "Tensor(Tensor([[1.0]]).transpose(), ms.int32)"
