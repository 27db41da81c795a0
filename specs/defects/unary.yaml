# Known defects of real builds: elementwise functions of one operand.
format: 1
expect:
  # Approximations.
  - api: ["{Tensor,ops}.exp", "ops.{Exp,tensor_exp}", "ops.{coo,csr}_exp"]
    builds: "2.0.0"
    dtype: float32
    bound: {ulp: 8}
    reason: The float32 exponential is a polynomial that is up to 7 ULP off for large arguments.
    reproducer:
      - Tensor([87.87298], ms.float32).exp()
      - Tensor([-80.24], ms.float32).sigmoid()
      - Tensor([-85.1], ms.float32).sigmoid()
      - ops.silu(Tensor([-80.24, -85.1, -77.3, -86.0, -71.9], ms.float32))
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{Tensor,ops,mint}.exp"
      - "{ops,mint.nn.functional}.silu"
      - Tensor.exp_
      - ops.Sigmoid
      - "ops.{Exp,tensor_exp}"
      - "ops.{coo,csr}_{exp,sigmoid}"
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..4}]
    bound: {ulp: 64}
    reason: The float32 exponential is a short polynomial, up to about 50 ULP off for ordinary arguments.
    reproducer:
      - Tensor([-0.3465734], ms.float32).exp()
      - ops.Sigmoid()(Tensor([-3.8123, -0.3465734, -3.119], ms.float32))
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{Tensor,ops,mint}.exp"
      - "{ops,mint.nn.functional}.silu"
      - Tensor.exp_
      - ops.Sigmoid
      - "ops.{Exp,tensor_exp}"
      - "ops.{coo,csr}_{exp,sigmoid}"
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 4..89}]
    bound: {ulp: 420}
    reason: The error of the float32 exponential grows with the argument, to 379 ULP.
    reproducer:
      - Tensor([87.33625], ms.float32).exp()
      - Tensor([-80.752, -84.91, -70.35], ms.float32).sigmoid()
      - ops.silu(Tensor([-80.752, -84.91, -70.35], ms.float32))
      - ops.Sigmoid()(Tensor([-80.752, -84.91, -70.35], ms.float32))
  - api: ["{Tensor,ops,mint,mint.nn.functional}.tanh", ops.Tanh, "ops.{coo,csr}_tanh"]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..3}]
    bound: {ulp: 21}
    reason: The float32 tanh is a rational approximation, up to 19 ULP off below 3.
    reproducer: Tensor([2.994905], ms.float32).tanh()
  - api: ["{Tensor,ops,mint,mint.nn.functional}.tanh", ops.Tanh, "ops.{coo,csr}_tanh"]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 3..9}]
    bound: {ulp: 1750}
    reason: The float32 tanh passes 1 just below 5 and is cut to 1 above it, which puts it up to 1,690 ULP off.
    reproducer: Tensor([4.999783], ms.float32).tanh()
  - api: ["{Tensor,ops}.{log,log10,log2}", numpy.log1p, ops.Log, "ops.{coo,csr}_log"]
    builds: "2.0.0"
    dtype: float16 + float32
    bound: {ulp: 80, absolute: 7.0e-6}
    reason: The float32 logarithm is up to 71 ULP off, and more near 1, where log(1) is -1.4e-6. float16 shares it.
    reproducer: Tensor([1.0], ms.float32).log()
  - api: ["{Tensor,ops,mint}.log", "{Tensor,ops}.{log10,log2}", numpy.log1p, ops.Log, "ops.{coo,csr}_log"]
    builds: "2.5.0.."
    dtype: float32
    bound: {ulp: 9, absolute: 4.8e-7}
    reason: The vectorised float32 logarithm is up to 8 ULP off, and keeps only an absolute accuracy near 1.
    reproducer:
      - Tensor([0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999], ms.float32).log()
      - mnp.log1p(Tensor([-0.125, -0.125, -0.125, -0.125], ms.float32))

  # Formulas that cancel.
  - api:
      - "{Tensor,ops,mint,numpy}.log1p"
      - "{Tensor,ops,mint}.expm1"
      - "mint.special.{expm1,log1p}"
      - "ops.{Expm1,Log1p,tensor_expm1}"
      - "ops.{coo,csr}_{expm1,log1p}"
    builds: "2.0.0.."
    dtype: float32 + complex64
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 2.4e-7}
    reason: &cancels It is computed as exp(x) - 1 or log(1 + x), so a small result loses its digits, down to none.
    reproducer:
      - Tensor([1e-20], ms.float32).log1p()
      - mnp.log1p(Tensor([1e-10 + 0j], ms.complex64))
  - api:
      - "{Tensor,ops,mint,numpy}.log1p"
      - "{Tensor,ops,mint}.expm1"
      - "mint.special.{expm1,log1p}"
      - "ops.{Expm1,Log1p,tensor_expm1}"
      - "ops.{coo,csr}_{expm1,log1p}"
    builds: "2.0.0.."
    dtype: float16
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 1.0e-3}
    reason: *cancels
    reproducer: Tensor([0.0001], ms.float16).log1p()
  - api:
      - "{Tensor,ops,mint,numpy}.log1p"
      - "{Tensor,ops,mint}.expm1"
      - "mint.special.{expm1,log1p}"
      - "ops.{Expm1,Log1p,tensor_expm1}"
      - "ops.{coo,csr}_{expm1,log1p}"
    builds: "2.0.0.."
    dtype: float64 + complex128
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 4.5e-16}
    reason: *cancels
    reproducer: Tensor([1e-20], ms.float64).log1p()
  - api:
      - "{Tensor,ops,mint,numpy}.log1p"
      - "{Tensor,ops,mint}.expm1"
      - "mint.special.{expm1,log1p}"
      - "ops.{Expm1,Log1p,tensor_expm1}"
    builds: "2.0.0.."
    cause: values
    values: [{is: negative-zero}]
    gives: 0
    reason: It is computed as exp(x) - 1 or log(1 + x), which turns -0.0 into 0.0.
    reproducer:
      - Tensor([-0.0], ms.float32).log1p()
      - mnp.log1p(Tensor([-0.0], ms.float64))
  - api: numpy.log1p
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: negative-zero}]
    gives: 0
    reason: log(1 + x) loses the sign of a tiny x, so `dtype` cannot round the result to -0.0.
    reproducer: mnp.log1p(Tensor([-1e-20], ms.float64), dtype=ms.float16)
  - api: numpy.log1p
    builds: "2.0.0.."
    when: {args: {as_dtype: {dtype: ints + bool}}}
    bound: {absolute: 1}
    reason: The rounding in log(1 + x) can carry a result across a whole number before `dtype` truncates it.
    reproducer: mnp.log1p(Tensor([1e-20, 0.0], ms.float32), dtype=ms.bool_)
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: ints + bool + float32
    bound: {absolute: 1.5e-7}
    reason: &sinc It rounds pi * x before taking the sine, so results near a zero keep only an absolute accuracy.
    reproducer: Tensor([1.0], ms.float32).sinc()
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: float16
    bound: {absolute: 8.0e-4}
    reason: *sinc
    reproducer: Tensor([1.0], ms.float16).sinc()
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 2.8e-16}
    reason: *sinc
    reproducer: Tensor([1.0], ms.float64).sinc()

  # Overflow and underflow on the way.
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{magnitude: 20850..}]
    gives: [nan, 0]
    reason: &sinc_overflows pi * x overflows and gives NaN. Just short of that, the result may be -0.0.
    reproducer: Tensor([30000.0], ms.float16).sinc()
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{magnitude: 1e34..}]
    gives: [nan, 0]
    reason: *sinc_overflows
    reproducer: Tensor([2e38], ms.float32).sinc()
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 1e304..}]
    gives: [nan, 0]
    reason: *sinc_overflows
    reproducer: Tensor([1e308], ms.float64).sinc()
  - api: ["{Tensor,ops,mint}.exp", Tensor.exp_, "ops.{Exp,tensor_exp}"]
    builds: "2.5.0.."
    dtype: float32
    cause: values
    values: [{within: 88.37..88.73}]
    gives: inf
    reason: The float32 exponential overflows early, at 2.4e38.
    reproducer: Tensor([88.5], ms.float32).exp()
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{Tensor,ops,mint}.exp"
      - "{ops,mint.nn.functional}.silu"
      - Tensor.exp_
      - ops.Sigmoid
      - "ops.{Exp,tensor_exp}"
      - "ops.{coo,csr}_{exp,sigmoid}"
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -110..-86.6}]
    bound: {absolute: 2.2e-36}
    reason: &underflows The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer:
      - Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32).sigmoid()
      - Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32).exp()
      - ops.silu(Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32))
      - ops.Sigmoid()(Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32))
      - ops.Exp()(Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32))
      - ops.tensor_exp(Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32))
  - api: "{ops,mint.nn.functional}.silu"
    builds: "2.0.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: *underflows
    reproducer: ops.silu(Tensor([-13.0, -17.5], ms.float16))
  - api: ["{Tensor,ops,mint,mint.nn.functional}.sigmoid", ops.Sigmoid, "ops.{coo,csr}_sigmoid"]
    builds: "2.5.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: *underflows
    reproducer:
      - ops.sigmoid(Tensor([-13.0, -17.5], ms.float16))
      - ops.Sigmoid()(Tensor([-13.0, -17.5], ms.float16))
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{ops,mint.nn.functional}.silu"
      - ops.Sigmoid
      - "ops.{coo,csr}_sigmoid"
    builds: "2.0.0.."
    dtype: float64
    values: [{within: -753..-708}]
    bound: {absolute: 2.0e-305}
    reason: *underflows
    reproducer:
      - Tensor([-710.0, -720.0, -745.0], ms.float64).sigmoid()
      - ops.Sigmoid()(Tensor([-710.0, -720.0, -745.0], ms.float64))
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{Tensor,ops,mint}.exp"
      - "{ops,mint}.{erfc,reciprocal,square}"
      - Tensor.exp_
      - "ops.{Erfc,Exp,tensor_exp}"
    builds: "2.5.0.."
    dtype: float32
    values: [{of: result, is: subnormal}]
    bound: {absolute: 1.2e-38}
    intermittent: true
    reason: &flush A subnormal result becomes 0, always in exp and elsewhere once a kernel has run before.
    reproducer:
      - Tensor([-90.0], ms.float32).exp()
      - x = Tensor([1e-20], ms.float32).tile((15,)); ops.square(x); ops.square(x); ops.square(x)
      - x = Tensor([1e+38], ms.float32).tile((15,)); ops.reciprocal(x); ops.reciprocal(x); ops.reciprocal(x)
      - x = Tensor([9.5], ms.float32).tile((15,)); ops.erfc(x); ops.erfc(x); ops.erfc(x)
      - x = Tensor([9.5], ms.float32).tile((15,)); ops.Erfc()(x); ops.Erfc()(x); ops.Erfc()(x)
  - api:
      - "{Tensor,ops,mint,mint.nn.functional}.sigmoid"
      - "{ops,mint}.{erfc,exp,reciprocal,square}"
      - Tensor.exp_
      - ops.Erfc
    builds: "2.5.0.."
    dtype: float64
    values: [{of: result, is: subnormal}]
    bound: {absolute: 2.3e-308}
    intermittent: true
    reason: *flush
    reproducer:
      - Tensor([-710.0], ms.float64).sigmoid()
      - x = Tensor([-710.0], ms.float64).tile((15,)); ops.exp(x); ops.exp(x); ops.exp(x)
      - x = Tensor([1e-160], ms.float64).tile((15,)); ops.square(x); ops.square(x); ops.square(x)
      - x = Tensor([1e+308], ms.float64).tile((15,)); ops.reciprocal(x); ops.reciprocal(x); ops.reciprocal(x)
      - x = Tensor([26.8], ms.float64).tile((15,)); ops.erfc(x); ops.erfc(x); ops.erfc(x)
      - x = Tensor([-710.0], ms.float64).tile((15,)); x.exp_(); x.exp_(); x.exp_()
      - x = Tensor([26.8], ms.float64).tile((15,)); ops.Erfc()(x); ops.Erfc()(x); ops.Erfc()(x)
  - api: "{Tensor,ops,mint}.pow"
    builds: "2.5.0.."
    mode: graph
    values: [{of: result, is: subnormal}]
    bound: {absolute: 1.2e-38}
    intermittent: true
    reason: *flush
    reproducer: ops.pow(Tensor([16.0]), Tensor([-33.0]))
  - api: numpy.correlate
    builds: "2.0.0"
    values: [{of: result, is: subnormal}]
    bound: {absolute: 1.2e-38}
    intermittent: true
    reason: *flush
    reproducer: mnp.correlate(Tensor([1.0, 2.0, 3.0, 4.0, 1e-30]), Tensor([1e-9]))
  - api: "numpy.{convolve,polymul}"
    builds: "2.0.0.."
    values: [{of: result, magnitude: 1e-46..1.2e-38}]
    bound: {absolute: 1.2e-38}
    reason: It works in float32, where a subnormal result becomes 0.
    reproducer:
      - mnp.convolve(Tensor([1e-12, 2.0]), Tensor([1e-28]))
      - mnp.polymul(Tensor([1e-12, 2.0]), Tensor([1e-28]))
  - api: numpy.cross
    builds: "2.0.0.."
    values: [{of: result, magnitude: 1e-46..1e-31}]
    bound: {absolute: 1.2e-38}
    intermittent: true
    reason: *flush
    reproducer: mnp.cross(Tensor([[1e-29, 0.0, 0.0], [1.0, 0.0, 0.0]]), Tensor([[0.0, 0.0, 1e-10], [0.0, 0.0, 1.0]]))
  - api: ["{Tensor,ops,mint}.isclose", "{Tensor,mint}.allclose"]
    builds: "2.0.0.."
    dtype: float32
    cause: values
    when: {args: {atol: {equals: "0.0"}}}
    values: [{magnitude: 1e-46..2e-31}]
    intermittent: true
    reason: A subnormal difference becomes 0 if a thread of the pool computes it, so unequal numbers are close.
    reproducer: Tensor([[5e-38, 1.0], [1.0, 1.0]]).T.isclose(Tensor([[5.5e-38, 1.0], [1.0, 1.0]]), atol=0.0)
  - api: ["{Tensor,ops,mint}.log", "{Tensor,ops}.{log10,log2}", ops.Log]
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{is: subnormal}]
    reason: &misread The vectorised kernels misread a subnormal argument.
    reproducer: Tensor([1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44], ms.float32).log()
  - api: ["{Tensor,ops,numpy}.sqrt", ops.Sqrt]
    builds: "2.0.0"
    dtype: float32
    cause: values
    values: [{is: subnormal}]
    reason: *misread
    reproducer: Tensor([1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44], ms.float32).sqrt()

  # Special values.
  - api: ["{Tensor,ops}.exp", "ops.{Exp,tensor_exp}"]
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: nan}]
    gives: inf
    reason: exp(nan) is infinity.
    reproducer: Tensor([nan], ms.float32).exp()
  - api: ["{Tensor,ops}.{log,log10,log2}", numpy.log1p, ops.Log]
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: [nan, inf]}]
    gives: ["88.9", "128.3", "38.6"]
    bound: {relative: 0.004}
    reason: The logarithm of infinity is 88.7, and that of NaN 89.1.
    reproducer: Tensor([inf, nan], ms.float32).log()
  - api: ["{Tensor,ops,mint}.sinc", mint.special.sinc, ops.Sinc]
    builds: "2.0.0.."
    dtype: bool
    cause: values
    values: [{is: zero}]
    gives: nan
    reason: sinc(False) is NaN, where sinc(0) is 1.
    reproducer: Tensor([False]).sinc()
  - api: "{ops,mint.nn.functional}.relu"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    gives: 0
    reason: relu(nan) is 0.
    reproducer: ops.relu(Tensor([nan], ms.float32))
  - api: "{Tensor,ops,mint.nn.functional}.hardshrink"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    gives: 0
    reason: NaN becomes 0 in the vectorised part of a tensor, and stays NaN in the rest.
    reproducer: Tensor([nan, nan, nan, nan, nan, nan, nan, nan], ms.float32).hardshrink()
  - api: ["{Tensor,ops,mint}.{clamp,clip}", ops.clip_by_value]
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: [min, max]
    bound: {relative: 6.0e-8}
    reason: NaN is replaced by a bound, as it is in maximum and minimum.
    reproducer: Tensor([nan], ms.float32).clamp(0, 1)
  - api: ["{Tensor,ops}.ceil", ops.Ceil]
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: The kernel fails on an empty tensor.
    reproducer: Tensor([], ms.float32).ceil()
  - api: ["{Tensor,ops,mint}.{clamp,clip}", ops.clip_by_value]
    builds: "2.0.0.."
    when: {args: {min: {rank: 1..}}}
    empty_result: true
    cause: raises
    reason: &empty An empty tensor cannot be broadcast against a bound that has axes, as in maximum and minimum.
    reproducer:
      - Tensor([], ms.float32).clamp(min=Tensor([1.0]))
      - ops.clip_by_value((Tensor([], ms.float32),), Tensor([1.0]))
  - api: ["{Tensor,ops,mint}.{clamp,clip}", ops.clip_by_value]
    builds: "2.0.0.."
    when: {args: {max: {rank: 1..}}}
    empty_result: true
    cause: raises
    reason: *empty
    reproducer:
      - Tensor([], ms.float32).clamp(max=Tensor([1.0]))
      - ops.clip_by_value((Tensor([], ms.float32),), None, Tensor([1.0]))
  # Numbers that pass through a narrower type.
  - api: ["{Tensor,ops,mint}.round", Tensor.__round__, mint.special.round, ops.Round]
    builds: "2.0.0.."
    dtype: int64
    cause: values
    values: [{magnitude: 9007199254740992..}]
    as_if: through-float64
    reason: int64 is rounded through float64.
    reproducer: Tensor([9007199254740993], ms.int64).round()
  - api: ["{Tensor,ops,mint}.trunc", mint.fix, ops.Trunc]
    builds: "2.5.0..2.8.0"
    dtype: int64
    cause: values
    values: [{magnitude: 2147483648..}]
    as_if: through-int32
    reason: int64 is truncated through int32.
    reproducer: Tensor([4294967297], ms.int64).trunc()
  - api: ["{Tensor,ops}.lerp", ops.Lerp]
    builds: "2.0.0"
    dtype: float64
    bound: {absolute: 3.0e-4, relative: 1.0e-6}
    reason: float64 is interpolated in float32.
    reproducer: Tensor([0.1], ms.float64).lerp(Tensor([0.1], ms.float64), 0.5)
  - api: ["{Tensor,ops}.lerp", ops.Lerp]
    builds: "2.0.0"
    dtype: float64
    cause: values
    values: [{magnitude: 20..1e300}]
    reason: float64 is interpolated in float32, where large terms overflow or cancel.
    reproducer: Tensor([1e40], ms.float64).lerp(Tensor([1.0], ms.float64), 0.5)

  # The 2.6 nightly only: v2.6.0 declares these casts, and the builds on either side make them.
  - api: Tensor.hardshrink
    builds: "2.6.0.dev20250323"
    when: {args: {lambd: {is: int | bool}}}
    cause: raises
    reason: &uncast The method refuses an int or a bool that its operator would cast to a float.
    reproducer: Tensor([1.0]).hardshrink(1)
  - api: Tensor.nan_to_num
    builds: "2.6.0.dev20250323"
    when: {args: {nan: {is: int | bool}}}
    cause: raises
    reason: *uncast
    reproducer: Tensor([nan]).nan_to_num(nan=1)
  - api: Tensor.nan_to_num
    builds: "2.6.0.dev20250323"
    when: {args: {posinf: {is: int | bool}}}
    cause: raises
    reason: *uncast
    reproducer: Tensor([nan]).nan_to_num(posinf=1)
  - api: Tensor.nan_to_num
    builds: "2.6.0.dev20250323"
    when: {args: {neginf: {is: int | bool}}}
    cause: raises
    reason: *uncast
    reproducer: Tensor([nan]).nan_to_num(neginf=1)
