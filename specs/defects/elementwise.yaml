# Known defects of real builds: further elementwise functions of two or more operands.
format: 1
expect:
  - api: ["{Tensor,ops}.nextafter", ops.NextAfter]
    builds: "2.0.0.."
    dtype: float32
    gives: x
    reason: float32 takes the step in float64, so rounding undoes it.
    reproducer: ops.nextafter(Tensor([1.0]), Tensor([2.0]))

  - api: ["{Tensor,ops}.heaviside", ops.Heaviside]
    builds: "2.0.0.."
    values: [{of: x, magnitude: ..2.3e-16}]
    gives: y
    reason: A tiny number counts as zero.
    reproducer: ops.heaviside(Tensor([1e-20]), Tensor([0.5]))

  - api: ops.DivNoNan
    builds: "2.0.0.."
    dtype: float16 + float32
    values: [{of: y, magnitude: ..1.2e-7}]
    gives: 0
    reason: A tiny divisor counts as zero.
    reproducer: ops.DivNoNan()(Tensor([1.0]), Tensor([1e-8]))

  - api: ops.DivNoNan
    builds: "2.0.0.."
    dtype: float64
    values: [{of: y, magnitude: ..2.3e-16}]
    gives: 0
    reason: A tiny divisor counts as zero.
    reproducer: ops.DivNoNan()(Tensor([1.0], ms.float64), Tensor([1e-20], ms.float64))

  - api: "ops.{addcdiv,Addcdiv}"
    builds: "2.0.0.."
    values: [{of: second, magnitude: ..1.02e-6}]
    gives: [inf, -inf, nan]
    reason: A divisor within 1e-6 of zero counts as zero, whatever its sign, and the input is then not added.
    reproducer: ops.addcdiv(Tensor([1.0]), Tensor([1.0]), Tensor([1e-7]), Tensor([1.0]))

  - api: ["{Tensor,ops,mint}.xlogy", ops.Xlogy]
    builds: "2.0.0.."
    values: [{of: x, is: [zero, negative-zero]}]
    gives: [0, nan]
    reason: A zero is multiplied by the logarithm like any other number, so the result may be NaN or -0.0.
    reproducer: ops.xlogy(Tensor([0.0]), Tensor([0.0]))

  - api: ["{Tensor,ops}.xdivy", ops.Xdivy]
    builds: "2.0.0.."
    values: [{of: x, is: [zero, negative-zero]}]
    gives: [0, nan]
    reason: Where it broadcasts, a zero is divided like any other number, so the result may be NaN or -0.0.
    reproducer: ops.xdivy(Tensor([0.0, 0.0]), Tensor(-2.0))

  - api: ["{Tensor,ops}.xdivy", ops.Xdivy]
    builds: "2.0.0.."
    values: [{of: y, is: [zero, negative-zero]}]
    gives: [inf, -inf]
    reason: Where it broadcasts, it ignores the sign of a zero divisor, and NaN over zero is -inf.
    reproducer: ops.xdivy(Tensor([1.0, nan]), Tensor(-0.0))

  - api: "ops.{truncate_div,TruncateDiv}"
    builds: "2.0.0.."
    dtype: floats
    values: [{of: y, is: [zero, negative-zero]}]
    gives: [inf, -inf]
    reason: It ignores the sign of a zero divisor, and NaN over zero is -inf.
    reproducer: ops.truncate_div(Tensor([1.0, nan]), Tensor([-0.0, 0.0]))

  - api: "ops.{truncate_mod,TruncateMod}"
    builds: "2.0.0"
    values: [{is: inf}]
    gives: [nan, inf, -inf]
    reason: It subtracts a multiple of the divisor, which is NaN or infinite where an operand is infinite.
    reproducer: ops.truncate_mod(Tensor([1.0]), Tensor(inf))

  - api: ops.CompareAndBitpack
    builds: "2.0.0.."
    dtype: bool
    cause: values
    gives: "(x.reshape(-1, 8).astype(ms.int32) * Tensor([1, 2, 4, 8, 16, 32, 64, 128])).sum(1).reshape(result.shape)"
    reason: Bools are packed from the lowest bit up, and are not compared with the threshold.
    reproducer: ops.CompareAndBitpack()(Tensor([1, 0, 0, 0, 0, 0, 0, 0], ms.bool_), Tensor(False))

  - api: "{Tensor,ops}.logaddexp"
    builds: "2.0.0.."
    values: [{is: inf}]
    gives: nan
    reason: Two infinities of one sign give NaN.
    reproducer: ops.logaddexp(Tensor([inf, -inf]), Tensor([inf, -inf]))

  - api: ["{Tensor,ops}.logaddexp", "{Tensor,ops}.logaddexp2"]
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: nan}]
    reason: A NaN is lost in the exponential or the logarithm.
    reproducer: ops.logaddexp(Tensor([nan]), Tensor([1.0]))

  - api: "{Tensor,ops}.logaddexp2"
    builds: "2.0.0"
    dtype: float32
    bound: {absolute: 1.2e-5}
    reason: It has the error of the float32 logarithm.
    reproducer: ops.logaddexp2(Tensor([-0.875, -3.625]), Tensor([0.875, 0.25]))

  - api: "{Tensor,ops}.logaddexp"
    builds: "2.5.0.."
    dtype: float32
    bound: {absolute: 3.0e-6}
    reason: It has the error of the float32 exponential.
    reproducer: ops.logaddexp(Tensor([0.0]), Tensor([-0.3465734]))

  - api: ["{Tensor,ops,mint}.real", ops.Real]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 9e15..}]
    cause: values
    reason: A 64-bit integer goes through float64, which loses the low bits past 2**53.
    reproducer: ops.real(Tensor([4611686018427387905]))

  - api: "ops.{Mod,TruncateDiv,truncate_div}"
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 9e15..}]
    cause: values
    reason: A 64-bit integer goes through float64, which loses the low bits past 2**53.
    reproducer: ops.truncate_div(Tensor([9223372036854775807]), Tensor([-5]))

  - api: ops.SquaredDifference
    builds: "2.0.0.."
    dtype: complex
    cause: values
    as_if: result-is-modulus
    bound: {ulp: 6}
    reason: A complex difference is multiplied by its conjugate, and not by itself.
    reproducer: ops.SquaredDifference()(Tensor([1j], ms.complex64), Tensor([0j], ms.complex64))

  - api: "{Tensor,ops}.logaddexp2"
    builds: "2.5.0.."
    values: [{is: inf}]
    gives: nan
    reason: Two infinities of one sign give NaN.
    reproducer: ops.logaddexp2(Tensor([inf, -inf]), Tensor([inf, -inf]))

  - api: "{Tensor,ops}.logaddexp2"
    builds: "2.0.0"
    dtype: float64
    values: [{is: inf}]
    gives: nan
    reason: Two infinities of one sign give NaN.
    reproducer: ops.logaddexp2(Tensor([inf], ms.float64), Tensor([inf], ms.float64))

  - api: "ops.{truncate_mod,TruncateMod}"
    builds: "2.0.0"
    dtype: floats
    values: [{of: x, magnitude: 1e3..}]
    cause: values
    reason: With a huge quotient, that rounding is all that is left.
    reproducer: ops.truncate_mod(Tensor([3.6263026e19, -1.0057917e31]), Tensor([7001.37, 3.3e22]))

  - api: "ops.{RealDiv,tensor_div}"
    builds: "2.0.0.."
    cause: crash
    values: [{within: ..-2147483648}, {within: -1}]
    reason: The least integer divided by -1 kills the process with SIGFPE.
    reproducer: ops.tensor_div(Tensor([-2147483648], ms.int32), Tensor(-1, ms.int32))

  - api: "ops.{truncate_mod,TruncateMod}"
    builds: "2.0.0"
    dtype: floats
    values: [{of: y, magnitude: ..1e-6}]
    cause: values
    reason: With a tiny divisor the quotient is huge, and its rounding is all that is left.
    reproducer: ops.truncate_mod(Tensor([1.0]), Tensor([1.3324743e-16]))

  - api: ["{Tensor,ops}.xdivy", ops.Xdivy]
    builds: "2.5.0.."
    dtype: complex
    values: [{of: y, is: zero}]
    gives: 0
    reason: Where it broadcasts, a complex number over zero is zero.
    reproducer: ops.xdivy(Tensor([-3.125-0.25j], ms.complex64), Tensor(False))

  - api: "ops.{ApproximateEqual,approximate_equal}"
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    reason: float64 is compared in float32.
    reproducer: ops.approximate_equal(Tensor([1e164], ms.float64), Tensor([1e164], ms.float64))

  - api: ops.EqualCount
    builds: "2.0.0.."
    dtype: int64
    values: [{magnitude: 2147483648..}]
    cause: values
    reason: Large int64 numbers that differ can count as equal.
    reproducer: ops.EqualCount()(Tensor([-9223372036854775807]), Tensor([4611686018427387905]))

  - api: ["{Tensor,ops}.logaddexp", Tensor.logaddexp2, ops.logaddexp2]
    builds: "2.5.0.."
    when: {empty: true, broadcast: true}
    cause: raises
    reason: An empty tensor cannot be broadcast against another that has axes.
    reproducer: ops.logaddexp(Tensor([], ms.float32), Tensor(np.zeros((2, 0), np.float32)))

  - api: "ops.{truncate_div,TruncateDiv}"
    builds: "2.0.0.."
    cause: crash
    values: [{of: x, is: least}, {of: y, within: -1}]
    reason: The least integer over -1 ends the process.
    reproducer: ops.truncate_div(Tensor([-2147483648], ms.int32), Tensor([-1], ms.int32))

  - api: "ops.{truncate_mod,TruncateMod}"
    builds: "2.0.0"
    cause: crash
    values: [{of: x, is: least}, {of: y, within: -1}]
    reason: The least integer over -1 ends the process.
    reproducer: ops.truncate_mod(Tensor([-2147483648], ms.int32), Tensor([-1], ms.int32))
  - api: "ops.{truncate_mod,TruncateMod}"
    builds: "2.0.0"
    dtype: floats
    gives: 0
    reason: A quotient just short of a whole number is rounded up to it, which leaves no remainder.
    reproducer: "ops.truncate_mod(Tensor([1.0]), 0.1)"
  - api: Tensor.xlogy
    builds: "2.5.0.dev20250202"
    cause: returns
    when: {args: {x: {dtype: bool}, y: {dtype: bool}}}
    reason: Two bool tensors are taken, where the builds on either side refuse them.
    reproducer: "Tensor([True]).xlogy(Tensor([True]))"
