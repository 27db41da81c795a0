# Known defects of real builds: factorisations, norms, transforms and random draws.
format: 1
expect:
  - api: ["{Tensor,ops}.geqrf", ops.Geqrf]
    builds: "2.0.0"
    when: {rank: 3..}
    cause: [values, crash]
    reason: A stack of matrices is read as one matrix, of the lengths of its first two axes.
    reproducer: ops.geqrf(Tensor([[[3.0], [4.0]], [[4.0], [3.0]]]))
  - api: "{Tensor,ops}.logdet"
    builds: "2.0.0"
    dtype: float32
    bound: {ulp: 80, absolute: 7.0e-6}
    reason: It inherits the error of the float32 logarithm.
    reproducer: ops.logdet(Tensor([[1.4142, 0.0], [0.0, 1.0]]))
  - api: "ops.{choice_with_mask,RandomChoiceWithMask}"
    builds: "2.0.0.."
    when: {rank: 3..}
    cause: values
    as_if: inner-axes-merge
    reason: With three axes or more, the last coordinate counts through all axes but the first, and those between are 0.
    reproducer:
      - ops.choice_with_mask(Tensor([[[False, False], [False, True]]]), 1)
      - ops.RandomChoiceWithMask(1)(Tensor([[[False, False], [False, True]]]))

  # These norms take the steps of `ops.norm`, and have its defects.
  - api: "ops.{matrix_norm,vector_norm}"
    builds: "2.5.0.."
    when: {args: {ord: {is: int | float | np.int | np.float}}}
    values: [{is: nan}]
    cause: values
    reason: The orders that take a greatest or least element pass over a NaN unless it comes first.
    reproducer: ops.matrix_norm(Tensor([[1.0], [nan]]), inf)
  - api: "ops.{matrix_norm,vector_norm}"
    builds: "2.5.0.."
    when: {empty: true}
    cause: [values, crash]
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer: ops.matrix_norm(Tensor(np.zeros((2, 0)), ms.float64))
  - api: "ops.{matrix_norm,vector_norm}"
    builds: "2.5.0.."
    dtype: int32 + uint32 + int64 + uint64
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integers are summed as float64, so a sum that overflows becomes negative and does not wrap.
    reproducer: ops.matrix_norm(Tensor([[2147483647, 2147483647, 2147483647, 2147483647, 2147483647]]))
  - api: ops.vector_norm
    builds: "2.5.0.."
    dtype: float64 + complex128
    when: {args: {ord: {differs: 0 | 1 | 2}}}
    bound: {relative: 2.2e-6}
    reason: The exponent of the final root is rounded to float32.
    reproducer: ops.vector_norm(Tensor([1.0, 2.0], ms.float64), 2.5)
  - api: "ops.{matrix_norm,vector_norm}"
    builds: "2.5.0.."
    dtype: float16 + float32
    values: [{magnitude: 5e-324..8e-3}]
    bound: {absolute: 2.0e-3}
    reason: The powers are not scaled, so those of small numbers underflow.
    reproducer: ops.matrix_norm(Tensor([[1e-4]], ms.float16))
  - api: "ops.{matrix_norm,vector_norm}"
    builds: "2.5.0.."
    dtype: float16
    values: [{magnitude: 40..1.8e308}]
    cause: values
    reason: The powers are not scaled, so they overflow where the norm itself would fit.
    reproducer: ops.matrix_norm(Tensor([[300.0]], ms.float16))
  - api: ops.vector_norm
    builds: "2.5.0.."
    dtype: ints
    when: {args: {ord: {is: int, within: 3..}}}
    cause: values
    reason: Powers of integers wrap.
    reproducer: ops.vector_norm(Tensor([6], ms.int8), 3)

  # Products and systems.
  - api: ops.BatchMatMul
    builds: "2.0.0.."
    dtype: complex
    when: {args: {transpose_a: {equals: True}}}
    cause: values
    values: [{of: a, is: complex}]
    as_if: picked-are-conjugate
    reason: A complex factor that is transposed is conjugated too.
    reproducer: ops.BatchMatMul(transpose_a=True)(Tensor([[1j]]), Tensor([[1j]]))
  - api: ops.BatchMatMul
    builds: "2.0.0.."
    dtype: complex
    when: {args: {transpose_b: {equals: True}}}
    cause: values
    values: [{of: b, is: complex}]
    as_if: picked-are-conjugate
    reason: A complex factor that is transposed is conjugated too.
    reproducer: ops.BatchMatMul(transpose_b=True)(Tensor([[1j]]), Tensor([[1j]]))
  - api: ops.vecdot
    builds: "2.5.0.."
    dtype: int64 + uint64
    cause: values
    values: [{magnitude: 1e7..}]
    reason: The products are summed as float64, which loses the low bits past 2**53.
    reproducer: ops.vecdot(Tensor([4611686018427387905, 0]), Tensor([1, 1]))
  - api: ["{Tensor,ops}.ger", ops.Ger]
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    bound: {relative: 2.4e-7, absolute: 1.2e-38}
    reason: &single float64 is computed in float32.
    reproducer: ops.ger(Tensor([0.1], ms.float64), Tensor([0.3], ms.float64))
  - api: ["{Tensor,ops}.ger", ops.Ger]
    builds: "2.0.0.."
    dtype: float64
    values: [{of: result, magnitude: 3.4e38..}]
    gives: [inf, -inf]
    reason: float64 is computed in float32, which overflows.
    reproducer:
      - ops.ger(Tensor([7e18], ms.float64), Tensor([6e25], ms.float64))
      - ops.Ger()(Tensor([7e18], ms.float64), Tensor([6e25], ms.float64))
  - api: ["{Tensor,ops}.lu_solve", ops.LuSolve]
    builds: "2.0.0.."
    dtype: float64
    bound: {relative: 1.0e-5, absolute: 1.0e-4}
    reason: *single
    reproducer: ops.lu_solve(Tensor([[2.0]], ms.float64), Tensor([[3.0]], ms.float64), Tensor([1], ms.int32))
  - api: ["{Tensor,ops}.matrix_power", ops.MatrixPower]
    builds: "2.5.0.."
    dtype: float64
    when: {args: {n: {within: 1..}}}
    bound: {relative: 1.0e-5, absolute: 0.05}
    reason: *single
    reproducer:
      - ops.matrix_power(Tensor([[[0.1]]], ms.float64), 2)
      - ops.MatrixPower(2)(Tensor([[[0.1]]], ms.float64))
  - api: ["{Tensor,ops}.matrix_power", ops.MatrixPower]
    builds: "2.5.0.."
    dtype: float64
    when: {args: {n: {within: ..-1}}}
    bound: {relative: 1.0e-5, absolute: 1.0e-6}
    reason: *single
    reproducer:
      - ops.matrix_power(Tensor([[[0.3]]], ms.float64), -2)
      - ops.MatrixPower(-2)(Tensor([[[0.3]]], ms.float64))
  - api: ops.pinv
    builds: "2.0.0.."
    when: {rank: 3.., args: {hermitian: {equals: True}}}
    cause: [shape, values, raises]
    reason: With `hermitian=True` the batch axes are lost.
    reproducer: ops.pinv(Tensor([[[3.0]]]), hermitian=True)

  # Transforms, frequencies and windows.
  - api: "ops.{fftfreq,rfftfreq}"
    builds: "2.5.0.."
    dtype: float64 + complex128
    bound: {relative: 2.4e-7}
    reason: *single
    reproducer: ops.fftfreq(9, dtype=ms.float64)
  - api: "ops.{hamming_window,HammingWindow}"
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 5.0e-7}
    reason: The coefficients are rounded to float32.
    reproducer:
      - ops.hamming_window(3, dtype=ms.float64)
      - ops.HammingWindow(dtype=ms.float64)(Tensor([3]))

  # Dropout.
  - api: ["ops.{dropout1d,dropout2d,dropout3d,Dropout2D,Dropout3D}", "nn.{Dropout1d,Dropout2d,Dropout3d}"]
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 3e37..1.8e308}]
    reason: float64 passes through float32, so a large number becomes infinite.
    reproducer:
      - ops.dropout1d(Tensor([[1e200]], ms.float64), 0.0)
      - x = nn.Dropout1d(1e-9); x.set_train(True); x(Tensor([[1e200]], ms.float64))
      - ops.dropout2d(Tensor([[[[1e200]]]], ms.float64), 0.0)
      - x = nn.Dropout2d(1e-9); x.set_train(True); x(Tensor([[[[1e200]]]], ms.float64))
      - ops.Dropout2D(1.0)(Tensor([[[[1e200]]]], ms.float64))
      - ops.dropout3d(Tensor([[[[[1e200]]]]], ms.float64), 0.0)
      - x = nn.Dropout3d(1e-9); x.set_train(True); x(Tensor([[[[[1e200]]]]], ms.float64))
      - ops.Dropout3D(1.0)(Tensor([[[[[1e200]]]]], ms.float64))
  - api: ["ops.{dropout1d,dropout2d,dropout3d,Dropout2D,Dropout3D}", "nn.{Dropout1d,Dropout2d,Dropout3d}"]
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 5e-324..1.2e-38}]
    reason: float64 passes through float32, so a small number becomes 0.
    reproducer:
      - ops.dropout1d(Tensor([[1e-200, 1.0]], ms.float64), 0.0)
      - x = nn.Dropout1d(1e-9); x.set_train(True); x(Tensor([[1e-200, 1.0]], ms.float64))
      - ops.dropout2d(Tensor([[[[1e-200, 1.0]]]], ms.float64), 0.0)
      - x = nn.Dropout2d(1e-9); x.set_train(True); x(Tensor([[[[1e-200, 1.0]]]], ms.float64))
      - ops.Dropout2D(1.0)(Tensor([[[[1e-200, 1.0]]]], ms.float64))
      - ops.dropout3d(Tensor([[[[[1e-200, 1.0]]]]], ms.float64), 0.0)
      - x = nn.Dropout3d(1e-9); x.set_train(True); x(Tensor([[[[[1e-200, 1.0]]]]], ms.float64))
      - ops.Dropout3D(1.0)(Tensor([[[[[1e-200, 1.0]]]]], ms.float64))

  - api: [ops.LogNormalReverse, Tensor.log_normal]
    builds: "2.0.0.."
    dtype: float64
    when: {rank: 0}
    cause: [raises, dtype]
    reason: A tensor of rank 0 that has to be cast for the kernel raises, or is not cast back.
    reproducer:
      - ops.LogNormalReverse()(Tensor(2.0, ms.float64))
      - Tensor(2.0, ms.float64).log_normal()

  - api: ["{Tensor,ops}.multinomial", ops.Multinomial]
    builds: "2.0.0.."
    dtype: ints
    when: {args: {replacement: {equals: True}}}
    cause: values
    reason: Integer weights are normalised in integers, so the last category that has any weight is always drawn.
    reproducer: ops.multinomial(Tensor([1, 1, 1], ms.int32), 200)

  - api: ["{Tensor,ops}.cholesky_solve", ops.CholeskySolve]
    builds: "2.0.0"
    when: {rank: 4..}
    cause: values
    reason: Only the last batch axis is solved for.
    reproducer:
      - ops.cholesky_solve(Tensor([[[[2.0]], [[3.0]]], [[[4.0]], [[5.0]]]]), Tensor([[[[3.0]], [[5.0]]], [[[7.0]], [[9.0]]]]))

  - api: ["{Tensor,ops}.{addr,inner}", "ops.{MatMul,dense,mv,tensor_dot}"]
    builds: "2.0.0"
    dtype: int64
    cause: values
    values: [{magnitude: 1e7..}]
    reason: A product of int64 matrices keeps only its low 32 bits.
    reproducer:
      - ops.addr(Tensor([[1]]), Tensor([4611686018427387905]), Tensor([3]))
      - ops.inner(Tensor([4611686018427387905]), Tensor([3]))
      - ops.MatMul()(Tensor([[4611686018427387905]]), Tensor([[3]]))
      - ops.dense(Tensor([4611686018427387905]), Tensor([[3]]))
      - ops.mv(Tensor([[4611686018427387905]]), Tensor([3]))
      - ops.tensor_dot(Tensor([[4611686018427387905]]), Tensor([3]), 1)

  - api: ops.dense
    builds: "2.0.0"
    dtype: float64
    when: {mixed: true}
    bound: {relative: 1.0e-6, absolute: 1.0e-4}
    reason: Operands of two dtypes are multiplied in float32, though the result is float64.
    reproducer:
      - ops.dense(Tensor([1.0, 2.0, -10.491097963004709, -1.567653079376607], ms.float64), Tensor([[2, 3, -62, 38]], ms.int16), Tensor([3.0], ms.float64))

  - api: ops.vecdot
    builds: "2.9.0.."
    cause: crash
    when: {mixed: true, args: {b: {dtype: bfloat16 + float16}, a: {dtype: bfloat16 + float16}}}
    reason: A float16 tensor with a bfloat16 tensor of rank 0 is a segmentation fault.
    reproducer: ops.vecdot(Tensor([1.0], ms.float16), Tensor(2.0, ms.bfloat16))

  - api:
      - "{Tensor,ops,mint}.cross"
      - "ops.{Cross,pdist,Pdist,dropout1d,dropout2d,dropout3d,Dropout2D,Dropout3D}"
      - "nn.Dropout{1,2,3}d"
    builds: "2.5.0"
    when: {empty: true}
    cause: crash
    reason: An empty tensor ends the process with a division by zero.
    reproducer:
      - ops.cross(Tensor(np.zeros((3, 0), np.float32)), Tensor(np.zeros((3, 0), np.float32)))
      - ops.pdist(Tensor(np.zeros((3, 0), np.float32)))
      - ops.Pdist()(Tensor(np.zeros((3, 0), np.float32)))
      - ops.dropout1d(Tensor(np.zeros((0, 2), np.float32)))
      - ops.dropout2d(Tensor(np.zeros((0, 2, 2, 2), np.float32)))
      - ops.dropout3d(Tensor(np.zeros((0, 2, 2, 2, 2), np.float32)))
      - ops.Dropout2D()(Tensor(np.zeros((0, 2, 2, 2), np.float32)))
      - ops.Dropout3D()(Tensor(np.zeros((0, 2, 2, 2, 2), np.float32)))
      - x = nn.Dropout1d(); x.set_train(True); x(Tensor(np.zeros((0, 2), np.float32)))
      - x = nn.Dropout2d(); x.set_train(True); x(Tensor(np.zeros((0, 2, 2, 2), np.float32)))
      - x = nn.Dropout3d(); x.set_train(True); x(Tensor(np.zeros((0, 2, 2, 2, 2), np.float32)))

  - api: ops.gumbel_softmax
    builds: "2.5.0.."
    dtype: float16
    cause: values
    intermittent: true
    reason: In float16 about one draw in 1,500 is infinite, which makes its row NaN.
    reproducer: ops.gumbel_softmax(ops.ones((1000, 3), ms.float16), 1.0)

  - api: "ops.{fft,fft2,fftn}"
    builds: "2.0.0"
    dtype: complex128
    bound: {ulp: 64, absolute: 1.0e-13}
    reason: The factors of a transform in double precision are built by repeated products, which lose digits.
    reproducer:
      - ops.fft(Tensor([[1], [2]], ms.complex128), 6, -2)
      - ops.fft2(Tensor([[1], [2]], ms.complex128), (6, 1))
      - ops.fftn(Tensor([[1], [2]], ms.complex128), (6, 1))
  - api: ops.vector_norm
    builds: "2.5.0.."
    when: {args: {ord: {equals: inf | -inf}, axes: {len: 2..}}}
    values: [{of: axes, within: ..-1}, {of: axes, within: 0..}]
    reason: An infinite order reduces its axes in turn, and a negative one among others then names the wrong axis.
    reproducer: "ops.vector_norm(ops.ones((2, 3, 4)), inf, (0, -1))"
  - api: ops.Dropout
    builds: "2.5.0.."
    dtype: float16
    values: [{of: x, magnitude: 6000..}]
    cause: values
    reason: A dropped element is scaled first, so one that overflows becomes NaN.
    reproducer: "ops.Dropout(1e-4)(Tensor([1e4], ms.float16))"
  - api: ops.RandomPoisson
    builds: "2.0.0"
    cause: raises
    when: {args: {seed: {within: ..-1}}}
    reason: A negative seed passes the constructor, and the kernel raises.
    reproducer: "ops.RandomPoisson(seed=-2)(Tensor([1]), Tensor([3.0]))"
  - api: ops.BatchMatMul
    builds: "2.0.0.."
    dtype: complex
    when: {args: {transpose_a: {equals: True}, transpose_b: {equals: True}}}
    cause: values
    values: [{of: a, is: complex}, {of: b, is: complex}]
    as_if: picked-are-conjugate
    reason: Where both complex factors are transposed, both are conjugated too.
    reproducer: "ops.BatchMatMul(True, True)(Tensor([[1j]]), Tensor([[1+0j]]))"
  - api: ops.vector_norm
    builds: "2.5.0.."
    dtype: int8 + uint8 + int16 + uint16
    when: {args: {ord: {equals: 1}}}
    values: [{of: result, magnitude: 128..}]
    cause: values
    reason: A sum of narrow integers wraps.
    reproducer: "ops.vector_norm(Tensor([100, 100], ms.int8), 1)"
  - api: ops.RandomPoisson
    builds: "2.0.0"
    cause: raises
    when: {args: {seed: {equals: 0}, seed2: {within: ..-1}}}
    reason: With no `seed`, a negative `seed2` passes the constructor, and the kernel raises.
    reproducer: "ops.RandomPoisson(seed2=-2)(Tensor([1]), Tensor([3.0]))"

  - api: ops.vector_norm
    builds: "2.5.0.."
    cause: [shape, values, raises]
    when: {rank: 3.., args: {ord: {equals: inf | -inf}, axes: {len: 2..3}}}
    reason: An infinite order also reduces the axes that lie between those that it is given.
    reproducer: ops.vector_norm(ops.ones((2, 3, 4)), inf, (0, 2))

  - api: ops.multinomial_with_replacement
    builds: "2.0.0.."
    cause: values
    when: {args: {count: {within: 100..}}}
    values: [{is: zero}]
    reason: A uniform number can be exactly 0, which picks a first category that has no weight.
    reproducer: ops.multinomial_with_replacement(Tensor([0.0, 3.0, 4.0, 5.0, 6.0, 7.0, 1.0, 2.0]), 669, 420, 3840, True)
