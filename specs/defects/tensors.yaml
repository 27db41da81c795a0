# Known defects of real builds: making and converting tensors.
format: 1
expect:
  - api: Tensor.__init__
    builds: "2.6.0..2.7.1"
    overload: none
    cause: crash
    reason: A keyword that the constructor does not have aborts the process.
    reproducer: "Tensor([1], internal=False)"

  - api: Tensor.copy
    builds: "2.0.0..2.7.2"
    dtype: int32 + int64 + uint32 + uint64
    as_if: through-float32
    reason: The copy passes through float32, which rounds integers past 2^24.
    reproducer: "Tensor([16777217]).copy()"

  - api: Tensor.copy
    builds: "2.0.0..2.7.2"
    dtype: int32 + int64 + uint32 + uint64
    values: [{of: result, magnitude: 2147483520..}]
    gives: [0, -2147483648, -9223372036854775808]
    reason: On its way through float32 an integer near its dtype's limit rounds past it, and wraps.
    reproducer: "Tensor([2147483647], ms.int32).copy()"

  - api: Tensor.copy
    builds: "2.5.0..2.7.2"
    dtype: complex
    cause: values
    as_if: result-is-real
    bound: {relative: 6.0e-8}
    reason: The copy passes through float32, which drops the imaginary part.
    reproducer: "Tensor([1 + 2j]).copy()"

  - api: Tensor.copy_
    builds: "2.6.0..2.7.2"
    view: true
    gives: x
    reason: The write is lost if the tensor is a view.
    reproducer: "x = Tensor([[1.0, 2.0]]).transpose(); x.copy_(Tensor(0.0)); x"

  - api: Tensor.copy_
    builds: "2.8.0.."
    strided: true
    gives: x
    reason: The write is lost if the tensor is a view that is not contiguous.
    reproducer: "x = Tensor([[1.0, 2.0], [3.0, 4.0]]).transpose(); x.copy_(Tensor(0.0)); x"

  - api: "ops.{assign,assign_add,assign_sub,Assign,AssignAdd,AssignSub}"
    builds: "2.5.0..2.7.2"
    view: true
    cause: values
    gives: x
    reason: The write is lost if the variable is a view.
    reproducer:
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.assign(x, Tensor([[5.0], [5.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.Assign()(x, Tensor([[5.0], [5.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.AssignAdd()(x, Tensor([[5.0], [5.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.AssignSub()(x, Tensor([[5.0], [5.0]])); x

  - api: "ops.{assign,assign_add,assign_sub,Assign,AssignAdd,AssignSub}"
    builds: "2.8.0.."
    view: true
    cause: raises
    reason: A variable that is a view raises RuntimeError.
    reproducer:
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.assign(x, Tensor([[0.0], [0.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.Assign()(x, Tensor([[0.0], [0.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.AssignAdd()(x, Tensor([[0.0], [0.0]])); x
      - x = Tensor([[1.0, 2.0]]).transpose(); ops.AssignSub()(x, Tensor([[0.0], [0.0]])); x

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

  - api: "ops.{assign_add,assign_sub,AssignAdd,AssignSub}"
    builds: "2.0.0.."
    dtype: float16
    cause: values
    gives: x
    reason: A float16 variable is left unchanged, though the new value is returned.
    reproducer:
      - x = Tensor([1.0], ms.float16); ops.assign_add(x, Tensor([2.0], ms.float16)); x
      - x = Tensor([1.0], ms.float16); ops.AssignAdd()(x, Tensor([2.0], ms.float16)); x
      - x = Tensor([1.0], ms.float16); ops.AssignSub()(x, Tensor([2.0], ms.float16)); x

  - api: ops.assign_add
    builds: "2.5.0..2.7.2"
    dtype: complex128
    when: {args: {value: {dtype: complex64}}}
    cause: values
    intermittent: true
    reason: A complex64 value is added to a real part that is whatever was in memory.
    reproducer: ops.assign_add(Tensor([0j]), Tensor([1 + 2j], ms.complex64))

  - api: "ops.{assign_sub,AssignSub}"
    builds: "2.0.0"
    dtype: float16
    when: {rank: 0}
    cause: raises
    reason: A float16 variable of rank 0 is widened for a kernel that then cannot give float16.
    reproducer: "x = Tensor(1.0, ms.float16); ops.assign_sub(x, Tensor(2.0, ms.float16))"

  - api: Tensor.__setstate__
    builds: "2.5.0"
    view: true
    cause: [raises, missing]
    reason: The result of an operator has a method of its own for this, which still takes only a dict.
    reproducer: "Tensor([[1.0]]).transpose().__setstate__((np.array([2.0]),))"

  - api: "ops.{assign_sub,AssignSub}"
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An empty variable raises an out-of-memory error.
    reproducer: "x = Tensor([]); ops.assign_sub(x, x)"

  - api:
      - "Tensor.{__init__,__setitem__,astype,to,type,type_as}"
      - "ops.{Cast,assign,cast,full,full_like}"
      - mindspore.tensor
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: A cast between complex64 and complex128 drops the imaginary part.
    reproducer:
      - Tensor([1 + 2j]).astype(ms.complex64)
      - Tensor([1 + 2j]).type_as(Tensor([0j], ms.complex64))
      - Tensor(Tensor([1 + 2j]), ms.complex64)
      - ops.full((1,), Tensor(1 + 2j), dtype=ms.complex64)
      - ops.full_like(Tensor([0j], ms.complex64), Tensor(1 + 2j))
      - ops.assign(Tensor([0j]), Tensor([1 + 2j], ms.complex64))
      - x = Tensor([0j], ms.complex64); x[0] = Tensor(1 + 2j); x
      - ops.Cast()(Tensor([1 + 2j]), ms.complex64)

  - api: Tensor.move_to
    builds: "2.5.0.dev20250202"
    cause: [raises, missing]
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

  - api: Tensor.__int__
    builds: "2.5.0.dev20250202"
    dtype: bfloat16
    cause: [returns, values]
    values: [{magnitude: 9.2e18..}]
    reason: &through-int64 A bfloat16 goes through int64, so NaN and whatever is past that range give its least value.
    reproducer: "int(Tensor([1e30], ms.bfloat16))"

  - api: Tensor.__int__
    builds: "2.5.0.dev20250202"
    dtype: bfloat16
    cause: returns
    values: [{is: nan}]
    reason: *through-int64
    reproducer: "int(Tensor(nan, ms.bfloat16))"

  - api: "numpy.{ones,zeros}"
    builds: "2.0.0..2.5.0"
    when: {args: {dtype: {dtype: int64 + float64}}}
    cause: [raises, missing]
    reason: An empty shape of a 64-bit dtype raises AttributeError.
    reproducer: "mnp.ones((0,), ms.int64)"

  - api: ops.arange
    builds: ["2.5.0.dev20250202", "2.6.0.dev20250323"]
    when: {args: {dtype: {is: None}}}
    cause: dtype
    intermittent: true
    reason: The result takes the dtype of an earlier call whose bounds were equal numbers of another type.
    reproducer: "x = ops.arange(3); ops.arange(3.0)"

  - api: [Tensor.__init__, mindspore.tensor]
    builds: "2.5.0.."
    when: {args: {data: {is: "list[tensor] | tuple[tensor]", dtype: complex}}}
    cause: raises
    reason: NumPy reads a tensor of rank 0 in a sequence with float(), which a complex one refuses.
    reproducer: "Tensor([Tensor(1 + 2j, ms.complex64)])"

  - api: Tensor.__init__
    builds: "2.0.0"
    when: {args: {data: {is: tensor}, dtype: {is: dtype}}}
    cause: raises
    reason: The result of an operator cannot be given most other dtypes.
    reproducer: "Tensor(Tensor([[1.0]]).transpose(), ms.int32)"

  - api: "ops.{range,Range}"
    builds: "2.5.0..2.6.0"
    when: {args: {start: {is: tensor, dtype: all - int64 - float32}}}
    cause: [raises, dtype]
    reason: A tensor for the start is not widened, so it decides the dtype or clashes with the other bounds.
    reproducer: ops.range(Tensor(0, ms.int32), 7, 3)

  - api: "ops.{range,Range}"
    builds: "2.5.0..2.6.0"
    when: {args: {end: {is: tensor, dtype: all - int64 - float32}}}
    cause: [raises, dtype]
    reason: A tensor for the end is not widened, so it decides the dtype or clashes with the other bounds.
    reproducer: ops.range(0, Tensor(7, ms.int32), 3)

  - api: "ops.{range,Range}"
    builds: "2.5.0..2.6.0"
    when: {args: {step: {is: tensor, dtype: all - int64 - float32}}}
    cause: [raises, dtype]
    reason: A tensor for the step is not widened, so it decides the dtype or clashes with the other bounds.
    reproducer: ops.range(0, 7, Tensor(3, ms.int32))
