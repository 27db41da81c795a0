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
