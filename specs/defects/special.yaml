# Known defects of real builds: special functions.
format: 1
expect:
  - api:
      - "ops.{bessel_i0,bessel_i1,bessel_j0,bessel_j1,bessel_y0,bessel_y1}"
      - "ops.Bessel{I0,I1,J0,J1,Y0,Y1}"
      - "{Tensor,ops}.i0"
    builds: "2.0.0.."
    values: [{is: inf}]
    gives: nan
    reason: At infinity it is NaN, and not its limit.
    reproducer: ops.bessel_i0(Tensor([inf]))

  - api: "ops.{bessel_y1,BesselY1}"
    builds: "2.0.0.."
    values: [{is: zero}]
    gives: nan
    reason: At zero it is NaN, and not minus infinity.
    reproducer: ops.bessel_y1(Tensor([0.0]))

  - api: ["{Tensor,ops}.digamma", ops.Digamma]
    builds: "2.0.0.."
    dtype: float64
    bound: {relative: 1.0e-4, absolute: 3.0e-5}
    reason: float64 is computed as float32.
    reproducer: ops.digamma(Tensor([1.0], ms.float64))

  - api: ["{Tensor,ops}.digamma", ops.Digamma]
    builds: "2.0.0.."
    cause: values
    values: [{within: ..0}, {of: result, magnitude: 30..}]
    reason: Near a negative pole the tangent of a rounded multiple of pi loses its digits.
    reproducer: ops.digamma(Tensor([-19.999998]))

  - api: "ops.{polygamma,Polygamma}"
    builds: "2.0.0.."
    values: [{is: inf}]
    gives: nan
    reason: At infinity it is NaN, and not zero.
    reproducer: ops.polygamma(Tensor(1), Tensor([inf]))

  - api: "ops.{zeta,Zeta}"
    builds: "2.0.0.."
    values: [{is: inf}]
    gives: [nan, inf]
    reason: With an infinite operand it is NaN where it has a limit, or infinite where it has none.
    reproducer: ops.zeta(Tensor([2.0, inf]), Tensor([inf, 0.0]))

  - api: ["{Tensor,ops,mint}.erfinv", ops.Erfinv]
    builds: "2.0.0.."
    values: [{magnitude: 0.7..0.99}]
    bound: {relative: 2.0e-5}
    reason: The estimate for the middle of the range also serves its ends, which two corrections do not make up for.
    reproducer: ops.erfinv(Tensor([0.99], ms.float64))

  - api: ["{Tensor,ops,mint}.erfinv", ops.Erfinv]
    builds: "2.0.0.."
    values: [{magnitude: 0.99..1}]
    bound: {relative: 0.6}
    reason: Past 0.99 that error grows to 2% at 0.999, and the result never passes 2.5.
    reproducer: ops.erfinv(Tensor([0.999]))

  - api: ["{Tensor,ops}.{igamma,igammac}", "ops.{Igamma,Igammac}"]
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 3.0e-7}
    reason: float64 keeps only about seven digits.
    reproducer: ops.igamma(Tensor([1.5], ms.float64), Tensor([4.5], ms.float64))

  - api: ["{Tensor,ops}.igammac", ops.Igammac]
    builds: "2.5.0.."
    values: [{is: inf}]
    gives: [nan, 1]
    reason: With an infinite operand it is NaN where it has a limit, or 1 where the lower function is NaN.
    reproducer: ops.igammac(Tensor([1.0, inf]), Tensor([inf, 0.25]))

  - api: ["{Tensor,ops}.igammac", ops.Igammac]
    builds: "2.0.0"
    values: [{of: x, is: inf}]
    gives: [0, 1]
    reason: With an infinite shape it is 0 or 1 where the lower function is NaN.
    reproducer: ops.igammac(Tensor([inf, inf]), Tensor([inf, 0.25]))

  - api: ["{Tensor,ops}.igamma", ops.Igamma]
    builds: "2.0.0.."
    values: [{of: x, is: inf}]
    gives: 0
    reason: With an infinite shape it is 0 below 1, and NaN from there on.
    reproducer: ops.igamma(Tensor([inf]), Tensor([0.75]))

  - api: ops.Betainc
    builds: "2.0.0.."
    values: [{is: [nan, inf]}]
    gives: [0, 1]
    reason: At the ends of its range it ignores a shape that is not finite.
    reproducer: ops.Betainc()(Tensor([1.0]), Tensor([nan]), Tensor([0.0]))

  - api: nn.LGamma
    builds: "2.0.0.."
    dtype: float32
    bound: {absolute: 3.0e-5, relative: 1.0e-5}
    reason: It is a Lanczos series in the input's own precision, whose terms cancel.
    reproducer: nn.LGamma()(Tensor([1.0]))

  - api: nn.LGamma
    builds: "2.0.0.."
    dtype: float16
    bound: {absolute: 0.05, relative: 0.01}
    intermittent: true
    reason: It is a Lanczos series in the input's own precision, whose terms cancel.
    reproducer: nn.LGamma()(Tensor([1.0, 2.0], ms.float16))

  - api: nn.LGamma
    builds: "2.0.0.."
    values: [{is: nan}]
    gives: inf
    reason: NaN is taken for an infinity.
    reproducer: nn.LGamma()(Tensor([nan]))

  - api: nn.DiGamma
    builds: "2.0.0.."
    values: [{is: [zero, negative-zero]}]
    gives: [-inf, inf, nan]
    reason: The side from which a zero is neared is ignored.
    reproducer: nn.DiGamma()(Tensor([-0.0]))

  - api: "ops.{bessel_i0e,BesselI0e,bessel_k0e,BesselK0e}"
    builds: "2.0.0.."
    dtype: float32 + float64
    bound: {ulp: 32}
    intermittent: true
    reason: Its polynomial and the exponential that scales it are each rounded in the dtype.
    reproducer:
      - ops.bessel_i0e(Tensor([-0.01606604533278743], ms.float64))
      - ops.BesselI0e()(Tensor([-0.01606604533278743], ms.float64))
      - ops.bessel_k0e(Tensor([1.5100933], ms.float32))
      - ops.BesselK0e()(Tensor([1.5100933], ms.float32))

  - api: ops.Betainc
    builds: "2.0.0.."
    dtype: float64
    values: [{of: a, magnitude: ..1e-3}]
    bound: {ulp: 256}
    reason: A tiny shape has a large log-gamma, whose rounding stays in the result.
    reproducer: >-
      ops.Betainc()(Tensor([1.2076862574561934e-14], ms.float64), Tensor([1.691927621533231], ms.float64),
      Tensor([0.49922262244490245], ms.float64))
  - api: ["{Tensor,ops}.lgamma", ops.Lgamma]
    builds: "2.0.0.."
    dtype: float64
    values: [{within: -4..-2}]
    bound: {absolute: 1.0e-15}
    reason: Between its zeros at negative numbers, float64 is up to 16 ULP off.
    reproducer: "ops.lgamma(Tensor([-2.616635229341464], ms.float64))"
  - api: [ops.bessel_i1e, ops.BesselI1e]
    builds: "2.0.0.."
    dtype: float32 + float64
    bound: {ulp: 16}
    reason: Its polynomial is rounded in the dtype, and is up to 16 ULP off.
    reproducer:
      - "ops.bessel_i1e(Tensor([7.083674907475665], ms.float64))"
      - "ops.bessel_i1e(Tensor([7.7105126]))"
  - api: ["{Tensor,ops}.igammac", ops.Igammac]
    builds: "2.0.0.."
    dtype: float32
    values: [{of: x, within: ..0.1}]
    bound: {absolute: 4.0e-6}
    reason: For a small shape it is 1 less the lower function, and keeps the rounding of that 1.
    reproducer: "ops.igammac(Tensor([0.0007265337]), Tensor([0.0086220745]))"
  - api: ["{Tensor,ops}.igamma", ops.Igamma]
    builds: "2.0.0.."
    dtype: float32
    values: [{of: result, is: subnormal}]
    bound: {absolute: 1.2e-38}
    reason: A subnormal result comes from a power that has already lost digits.
    reproducer: "ops.igamma(Tensor([18.109594]), Tensor([0.044266395]))"
  - api: ["{Tensor,ops}.igamma", ops.Igamma]
    builds: "2.0.0.."
    dtype: float32
    values: [{of: x, within: ..0.1}]
    bound: {absolute: 4.0e-6}
    reason: For a small shape it is 1 less the upper function, which is several units off.
    reproducer: "ops.igamma(Tensor([0.0022590642]), Tensor([0.7134084]))"
  - api: "ops.{bessel_y0,BesselY0}"
    builds: "2.0.0.."
    dtype: float64
    values: [{within: 0..5}]
    bound: {absolute: 2.0e-15}
    reason: Below 5, float64 is a difference of larger terms, and is up to 1.5e-15 off.
    reproducer: "ops.bessel_y0(Tensor([4.955495204710572], ms.float64))"
  - api: ["{Tensor,ops}.{igamma,igammac}", "ops.{Igamma,Igammac}"]
    builds: "2.0.0.."
    dtype: float64
    values: [{of: x, within: 8..}]
    bound: {absolute: 1.0e-6}
    reason: The logarithm of the gamma function is rounded to float32, which shows more as the shape grows.
    reproducer: "ops.igamma(Tensor([18.095226130653266], ms.float64), Tensor([18.095226130653266], ms.float64))"
