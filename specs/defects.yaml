# Known defects of real builds: results that are wrong by the release's own documentation.
# docs/expectations.md has the format. A fault of the reference is never entered here.
format: 1
expect:
  # --- Elementwise functions of one operand ---

  # Approximations.
  - api: "{Tensor,ops}.exp"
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
  - api: "{Tensor,ops,mint,mint.nn.functional}.tanh"
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..3}]
    bound: {ulp: 21}
    reason: The float32 tanh is a rational approximation, up to 19 ULP off below 3.
    reproducer: Tensor([2.994905], ms.float32).tanh()
  - api: "{Tensor,ops,mint,mint.nn.functional}.tanh"
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 3..9}]
    bound: {ulp: 1750}
    reason: The float32 tanh passes 1 just below 5 and is cut to 1 above it, which puts it up to 1,690 ULP off.
    reproducer: Tensor([4.999783], ms.float32).tanh()
  - api: ["{Tensor,ops}.{log,log10,log2}", numpy.log1p]
    builds: "2.0.0"
    dtype: float16 + float32
    bound: {ulp: 80, absolute: 7.0e-6}
    reason: The float32 logarithm is up to 71 ULP off, and more near 1, where log(1) is -1.4e-6. float16 shares it.
    reproducer: Tensor([1.0], ms.float32).log()
  - api: ["{Tensor,ops,mint}.log", "{Tensor,ops}.{log10,log2}", numpy.log1p]
    builds: "2.5.0.."
    dtype: float32
    bound: {ulp: 9, absolute: 4.8e-7}
    reason: The vectorised float32 logarithm is up to 8 ULP off, and keeps only an absolute accuracy near 1.
    reproducer:
      - Tensor([0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999], ms.float32).log()
      - mnp.log1p(Tensor([-0.125, -0.125, -0.125, -0.125], ms.float32))

  # Formulas that cancel.
  - api: ["{Tensor,ops,mint,numpy}.log1p", "{Tensor,ops,mint}.expm1"]
    builds: "2.0.0.."
    dtype: float32 + complex64
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 2.4e-7}
    reason: &cancels It is computed as exp(x) - 1 or log(1 + x), so a small result loses its digits, down to none.
    reproducer:
      - Tensor([1e-20], ms.float32).log1p()
      - mnp.log1p(Tensor([1e-10 + 0j], ms.complex64))
  - api: ["{Tensor,ops,mint,numpy}.log1p", "{Tensor,ops,mint}.expm1"]
    builds: "2.0.0.."
    dtype: float16
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 1.0e-3}
    reason: *cancels
    reproducer: Tensor([0.0001], ms.float16).log1p()
  - api: ["{Tensor,ops,mint,numpy}.log1p", "{Tensor,ops,mint}.expm1"]
    builds: "2.0.0.."
    dtype: float64 + complex128
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 4.5e-16}
    reason: *cancels
    reproducer: Tensor([1e-20], ms.float64).log1p()
  - api: ["{Tensor,ops,mint,numpy}.log1p", "{Tensor,ops,mint}.expm1"]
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
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: ints + bool + float32
    bound: {absolute: 1.5e-7}
    reason: &sinc It rounds pi * x before taking the sine, so results near a zero keep only an absolute accuracy.
    reproducer: Tensor([1.0], ms.float32).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: float16
    bound: {absolute: 8.0e-4}
    reason: *sinc
    reproducer: Tensor([1.0], ms.float16).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 2.8e-16}
    reason: *sinc
    reproducer: Tensor([1.0], ms.float64).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: complex64
    bound: {ulp: 200, absolute: 3.0e-7}
    reason: *sinc
    reproducer: Tensor([1 + 0j], ms.complex64).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: complex128
    bound: {ulp: 200, absolute: 6.0e-16}
    reason: *sinc
    reproducer: Tensor([1 + 0j], ms.complex128).sinc()
  - api: ["{Tensor,ops,mint,mint.nn.functional}.sigmoid", "{ops,mint.nn.functional}.silu", ops.Sigmoid]
    builds: "2.0.0.."
    dtype: complex
    values: [{magnitude: 2..}, {of: result, magnitude: 1..}]
    bound: {ulp: 400}
    reason: Near a pole, 1 + exp(-z) cancels. At 0.01 from it the result is 100 ULP off.
    reproducer:
      - Tensor([0.01 + 3.14j], ms.complex128).sigmoid()
      - ops.Sigmoid()(Tensor([0.01 + 3.14j], ms.complex128))

  # Overflow and underflow on the way.
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{magnitude: 20850..}]
    gives: [nan, 0]
    reason: &sinc_overflows pi * x overflows and gives NaN. Just short of that, the result may be -0.0.
    reproducer: Tensor([30000.0], ms.float16).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{magnitude: 1e34..}]
    gives: [nan, 0]
    reason: *sinc_overflows
    reproducer: Tensor([2e38], ms.float32).sinc()
  - api: "{Tensor,ops,mint}.sinc"
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 1e304..}]
    gives: [nan, 0]
    reason: *sinc_overflows
    reproducer: Tensor([1e308], ms.float64).sinc()
  - api: ["{Tensor,ops,mint}.exp", Tensor.exp_]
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
  - api: "{ops,mint.nn.functional}.silu"
    builds: "2.0.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: *underflows
    reproducer: ops.silu(Tensor([-13.0, -17.5], ms.float16))
  - api: ["{Tensor,ops,mint,mint.nn.functional}.sigmoid", ops.Sigmoid]
    builds: "2.5.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: *underflows
    reproducer:
      - ops.sigmoid(Tensor([-13.0, -17.5], ms.float16))
      - ops.Sigmoid()(Tensor([-13.0, -17.5], ms.float16))
  - api: ["{Tensor,ops,mint,mint.nn.functional}.sigmoid", "{ops,mint.nn.functional}.silu", ops.Sigmoid]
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
  - api: ["{Tensor,ops,mint,mint.nn.functional}.sigmoid", "{ops,mint}.{erfc,exp,reciprocal,square}", Tensor.exp_]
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
  - api: ["{Tensor,ops,mint}.log", "{Tensor,ops}.{log10,log2}"]
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{is: subnormal}]
    reason: &misread The vectorised kernels misread a subnormal argument.
    reproducer: Tensor([1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44], ms.float32).log()
  - api: "{Tensor,ops,numpy}.sqrt"
    builds: "2.0.0"
    dtype: float32
    cause: values
    values: [{is: subnormal}]
    reason: *misread
    reproducer: Tensor([1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44], ms.float32).sqrt()

  # Special values.
  - api: "{Tensor,ops}.exp"
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: nan}]
    gives: inf
    reason: exp(nan) is infinity.
    reproducer: Tensor([nan], ms.float32).exp()
  - api: ["{Tensor,ops}.{log,log10,log2}", numpy.log1p]
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: [nan, inf]}]
    gives: ["88.9", "128.3", "38.6"]
    bound: {relative: 0.004}
    reason: The logarithm of infinity is 88.7, and that of NaN 89.1.
    reproducer: Tensor([inf, nan], ms.float32).log()
  - api: "{Tensor,ops,mint}.sinc"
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
  - api: "{Tensor,ops}.ceil"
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
  - api: ["{Tensor,ops,mint}.round", Tensor.__round__]
    builds: "2.0.0.."
    dtype: int64
    cause: values
    values: [{magnitude: 9007199254740992..}]
    as_if: through-float64
    reason: int64 is rounded through float64.
    reproducer: Tensor([9007199254740993], ms.int64).round()
  - api: ["{Tensor,ops,mint}.trunc", mint.fix]
    builds: "2.5.0..2.8.0"
    dtype: int64
    cause: values
    values: [{magnitude: 2147483648..}]
    as_if: through-int32
    reason: int64 is truncated through int32.
    reproducer: Tensor([4294967297], ms.int64).trunc()
  - api: "{Tensor,ops}.lerp"
    builds: "2.0.0"
    dtype: float64
    bound: {absolute: 3.0e-4, relative: 1.0e-6}
    reason: float64 is interpolated in float32.
    reproducer: Tensor([0.1], ms.float64).lerp(Tensor([0.1], ms.float64), 0.5)
  - api: "{Tensor,ops}.lerp"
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

  # --- Elementwise functions of two operands ---

  - api:
      - "{Tensor,ops,mint}.{div,divide,floor_divide}"
      - "{Tensor,ops}.true_divide"
      - "Tensor.{__floordiv__,__ifloordiv__,__itruediv__,__rfloordiv__,__truediv__,div_,floor_divide_}"
      - ops.floor_div
    builds: "2.0.0.."
    dtype: floats
    values: [{is: negative-zero}, {of: result, is: inf}]
    gives: [inf, -inf]
    reason: &signless Division ignores the sign of a zero divisor, so 1 / -0.0 is inf.
    reproducer: "Tensor([1.0]) / Tensor([-0.0])"

  - api: Tensor.__rtruediv__
    builds: "2.0.0..2.8.0"
    dtype: floats
    values: [{is: negative-zero}, {of: result, is: inf}]
    gives: [inf, -inf]
    reason: *signless
    reproducer: 1.0 / Tensor([-0.0])

  - api:
      - "{Tensor,ops,mint}.{div,divide,floor_divide}"
      - "{Tensor,ops}.true_divide"
      - "Tensor.{__floordiv__,__ifloordiv__,__itruediv__,__rfloordiv__,__truediv__,div_,floor_divide_}"
      - ops.floor_div
    builds: "2.0.0.."
    dtype: floats
    values: [{is: nan}, {is: zero}]
    gives: [-inf]
    reason: &nan-by-zero NaN divided by zero is -inf.
    reproducer: "Tensor([nan]) / Tensor([0.0])"

  - api: Tensor.__rtruediv__
    builds: "2.0.0..2.8.0"
    dtype: floats
    values: [{is: nan}, {is: zero}]
    gives: [-inf]
    reason: *nan-by-zero
    reproducer: nan / Tensor([0.0])

  - api:
      - "{Tensor,ops,mint}.{div,divide,floor_divide}"
      - "{Tensor,ops}.true_divide"
      - "Tensor.{__floordiv__,__ifloordiv__,__itruediv__,__rfloordiv__,__rtruediv__,__truediv__,div_,floor_divide_}"
      - ops.floor_div
    builds: "2.0.0.."
    dtype: complex
    values: [{is: zero}]
    intermittent: true
    reason: A complex number divided by zero is zero, or whatever was in memory.
    reproducer:
      - "Tensor([1+2j]) // Tensor([0j])"
      - "Tensor([1+2j]) / Tensor([0j])"
      - "Tensor([1+2j]).div(Tensor([0j]))"

  - api: "{Tensor,ops,mint}.remainder"
    builds: "2.0.0.."
    dtype: complex
    cause: values
    values: [{of: y, is: zero}]
    gives: x
    reason: A complex number divided by zero is zero, so its remainder is the number itself and not NaN.
    reproducer: "mint.remainder(Tensor([1+2j]), Tensor([0j]))"

  - api: Tensor.div_
    builds: "2.5.0..2.7.2"
    mode: graph
    cause: [dtype, raises]
    when: {args: {y: {dtype: complex}}}
    reason: A complex divisor raises or makes the result complex, though the method is to keep the tensor's dtype.
    reproducer: "Tensor([1.0]).div_(Tensor([2+0j], ms.complex64))"

  - api:
      - "{Tensor,ops,mint}.{div,divide,floor_divide,remainder}"
      - "Tensor.{__floordiv__,__ifloordiv__,__imod__,__mod__,__rfloordiv__,__rmod__,div_,floor_divide_,remainder_}"
      - "ops.{floor_div,floor_mod}"
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 9e15..}]
    cause: values
    reason: Integer floor division and its remainder go through float64, which loses the low bits past 2**53.
    reproducer:
      - "Tensor([9223372036854775807]) % Tensor([4])"
      - Tensor([9223372036854775807]).div(Tensor([4]), rounding_mode='floor')
      - Tensor([9223372036854775807]).div_(Tensor([4]), rounding_mode='floor')
      - Tensor([9223372036854775807]).divide(Tensor([4]), rounding_mode='floor')

  - api: ["{Tensor,ops,mint}.{div,divide}", Tensor.div_]
    builds: "2.5.0.."
    dtype: ints
    when: {args: {rounding_mode: {equals: "'trunc'"}}}
    values: [{magnitude: 16777216..}]
    reason: Truncating integer division goes through float32, which loses the low bits past 2**24.
    reproducer: "ops.div(Tensor([2147483647], ms.int32), Tensor([3], ms.int32), rounding_mode='trunc')"

  - api: "{Tensor,ops,mint}.fmod"
    builds: "2.5.0.."
    dtype: ints
    values: [{magnitude: 16777216..}]
    reason: The quotient behind an integer `fmod` goes through float32, so past 2**24 the rest can exceed the divisor.
    reproducer: "ops.fmod(Tensor([2147483647], ms.int32), Tensor([3], ms.int32))"

  - api: ["{Tensor,ops,mint}.{maximum,minimum}", "mint.{max,min}"]
    builds: "2.0.0.."
    dtype: floats
    values: [{of: x, is: nan}]
    gives: y
    bound: {relative: 6.0e-8}
    reason: A NaN in the first operand is dropped, though the documentation says that a NaN is returned.
    reproducer: "ops.maximum(Tensor([nan]), Tensor([5.0]))"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{of: result, magnitude: 9e15..}]
    bound: {relative: 3.0e-16}
    reason: An integer power goes through float64, which loses the low bits past 2**53.
    reproducer:
      - "Tensor([3]) ** 39"
      - "3 ** Tensor([39])"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.0.0.."
    dtype: int64
    values: [{of: result, within: 9.223372036854775e18..}]
    reason: An integer power goes through float64, so one just below 2**63 rounds up and wraps.
    reproducer:
      - "Tensor([9223372036854775807]) ** 1"
      - "9223372036854775807 ** Tensor([1])"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.0.0.."
    dtype: uint64
    values: [{of: result, within: 1.844674407370955e19..}]
    reason: An integer power goes through float64, so one just below 2**64 rounds up and wraps.
    reproducer: "Tensor(np.array([18446744073709551615], np.uint64)) ** Tensor([1], ms.uint64)"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.9.0.."
    dtype: float64
    bound: {ulp: 8}
    reason: A float64 power loses about a quarter of a unit in the last place for each unit of its exponent.
    reproducer: "Tensor([10.973083411605797, 10.973083411605797], ms.float64) ** Tensor([-16.55219675688428, -16.55219675688428], ms.float64)"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.9.0.."
    dtype: float64
    values: [{magnitude: 16..}]
    bound: {ulp: 640}
    reason: The same loss reaches hundreds of units with a large exponent.
    reproducer: "Tensor([1.3739981224388151, 1.3739981224388151], ms.float64) ** Tensor([-593.5034549361438, -593.5034549361438], ms.float64)"

  - api: ["{Tensor,ops,mint}.pow", Tensor.__pow__]
    builds: "2.9.0.."
    dtype: float32
    values: [{magnitude: 16..}]
    bound: {ulp: 16}
    reason: A float32 power with a large exponent is several units off.
    reproducer:
      - "Tensor([1.3919438, 1.3919438, 1.3919438, 1.3919438]) ** -243.26086"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.0.0.."
    dtype: complex
    bound: {ulp: 256}
    reason: A complex power is exp(y * log(x)) in the dtype's own precision, so its error grows with the exponent.
    reproducer: Tensor([19+7j], ms.complex64) ** Tensor([13+11j], ms.complex64)

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.5.0.."
    dtype: complex
    values: [{magnitude: 100..}]
    bound: &far-powers {ulp: 40000}
    reason: &far-base That error grows with log(x) too, which a real operand can make some hundreds.
    reproducer: "Tensor([-3.18e35]) ** Tensor([-0.25-14.875j], ms.complex64)"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}"]
    builds: "2.5.0.."
    dtype: complex
    values: [{magnitude: ..0.005}]
    bound: *far-powers
    reason: *far-base
    reproducer: "Tensor([-3.18e-35]) ** Tensor([-0.25-14.875j], ms.complex64)"

  - api: mint.bitwise_and
    builds: "2.7.0.."
    cause: values
    when: {mixed: true}
    values: [{of: y, magnitude: 128..}]
    reason: A wider second operand is cut to the dtype of the first, though the result has the wider one.
    reproducer: "mint.bitwise_and(Tensor([-1], ms.int32), Tensor([4294967297]))"

  - api: "{Tensor,ops,mint}.logical_xor"
    builds: "2.5.0.."
    dtype: complex
    values: [{is: nan}]
    as_if: picked-are-zero
    reason: A NaN counts as false among complex operands, though it is true everywhere else.
    reproducer: "ops.logical_xor(Tensor([0j]), Tensor([nan]))"

  - api: ["{Tensor,mint}.div", "Tensor.{__truediv__,divide}"]
    builds: "2.5.0.."
    cause: returns
    when: {args: {rounding_mode: {equals: "'nearest'"}}}
    reason: "`rounding_mode` is looked up among the options of every operator, so an interpolation mode passes."
    reproducer: "Tensor([1.0]).div(Tensor([2.0]), rounding_mode='nearest')"

  - api: ["{Tensor,ops,mint}.{div,divide}", "{Tensor,ops}.true_divide", "Tensor.{__itruediv__,__truediv__,div_}"]
    builds: "2.9.0.."
    values: [{magnitude: 16777216..}]
    dtype: ints
    bound: {ulp: 2}
    reason: An integer tensor is rounded to float32 before a number or another integer dtype divides it.
    reproducer:
      - "ops.div(Tensor([1822795851], ms.int32), 3)"
      - Tensor([1822795851], ms.int32).div(Tensor(3, ms.int16))
      - Tensor([1822795851], ms.int32).divide(Tensor(3, ms.int16))
      - Tensor([1822795851], ms.int32).__truediv__(Tensor(3, ms.int16))
      - ops.divide(Tensor([1822795851], ms.int32), 3)
      - Tensor([3], ms.int32).__rtruediv__(1822795851)

  - api: ["{Tensor,ops,mint}.gcd", "{Tensor,ops}.lcm"]
    builds: "2.0.0..2.9.0"
    cause: crash
    values: [{within: ..-2147483648}]
    reason: The least integer kills the process with SIGFPE when Euclid's algorithm divides it by -1.
    reproducer: "ops.gcd(Tensor([-2147483648], ms.int32), Tensor([-1], ms.int32))"

  - api: ["{Tensor,ops}.{div,divide,fmod,true_divide}", "Tensor.{__rtruediv__,__truediv__}"]
    builds: "2.0.0"
    cause: crash
    values: [{within: ..-2147483648}, {within: -1}]
    reason: The least integer divided by -1 kills the process with SIGFPE.
    reproducer:
      - "Tensor([-2147483648], ms.int32).fmod(Tensor(-1, ms.int32))"
      - Tensor([-2147483648], ms.int32).__itruediv__(Tensor([-1], ms.int32))

  - api: "{Tensor,ops,mint}.{maximum,minimum}"
    builds: "2.0.0.."
    cause: raises
    when: {empty: true, broadcast: true}
    reason: An empty tensor cannot be broadcast against another that has axes.
    reproducer: "ops.maximum(Tensor(np.zeros((0,), np.float32)), Tensor([1.0]))"

  - api:
      - "{Tensor,ops,mint}.{div,divide,fmod,mul}"
      - "{Tensor,ops}.{multiply,true_divide}"
      - "Tensor.{__imul__,__itruediv__,__mul__,__rmul__,__rtruediv__,__truediv__,div_,mul_}"
      - ops.Mul
    builds: "2.9.0.."
    cause: crash
    when: {args: {x: {dtype: float16, rank: 1..}, y: {dtype: bfloat16, rank: 0}}}
    reason: &segfault A float16 tensor with a bfloat16 tensor of rank 0 is a segmentation fault.
    reproducer:
      - "Tensor([7.0], ms.float16) * Tensor(3.0, ms.bfloat16)"
      - Tensor([7.0], ms.float16).__rmul__(Tensor(3.0, ms.bfloat16))
      - Tensor([7.0], ms.float16).__rtruediv__(Tensor(3.0, ms.bfloat16))
      - ops.Mul()(Tensor([7.0], ms.float16), Tensor(3.0, ms.bfloat16))

  - api:
      - "{Tensor,ops,mint}.{div,divide,fmod,mul}"
      - "{Tensor,ops}.{multiply,true_divide}"
      - "Tensor.{__imul__,__itruediv__,__mul__,__rmul__,__truediv__,div_,mul_}"
      - ops.Mul
    builds: "2.9.0.."
    cause: crash
    when: {args: {x: {dtype: bfloat16, rank: 0}, y: {dtype: float16, rank: 1..}}}
    reason: *segfault
    reproducer:
      - "Tensor(7.0, ms.bfloat16) * Tensor([3.0], ms.float16)"
      - Tensor(7.0, ms.bfloat16).__rmul__(Tensor([3.0], ms.float16))
      - ops.Mul()(Tensor(7.0, ms.bfloat16), Tensor([3.0], ms.float16))

  - api: ["{Tensor,mint}.mul", "Tensor.{__imul__,__mul__}"]
    builds: "2.7.0.."
    mode: graph
    cause: [returns, dtype]
    when: {args: {y: {equals: 1}}}
    reason: &times-one The compiler drops a product with 1 before it checks and promotes the dtypes.
    reproducer: "Tensor([True]).mul(1)"

  - api: Tensor.__rmul__
    builds: "2.8.0.."
    mode: graph
    cause: [returns, dtype]
    when: {args: {y: {equals: 1}}}
    reason: *times-one
    reproducer: "1 * Tensor([True])"

  - api: ["{Tensor,ops,mint}.{div,divide}", "Tensor.{__itruediv__,__truediv__,div_}"]
    builds: "2.9.0.."
    cause: raises
    when: {mixed: true, broadcast: true, args: {rounding_mode: {equals: "'floor'"}}}
    reason: Floor division fails to start its kernel where an operand of rank 0 has the wider dtype.
    reproducer: "ops.div(Tensor([7], ms.int32), Tensor(3), rounding_mode='floor')"

  - api: ["{Tensor,ops,mint}.{div,divide}", "Tensor.{__itruediv__,div_}"]
    builds: "2.9.0.."
    dtype: int64
    cause: values
    when: {args: {x: {dtype: int8 + uint8}, rounding_mode: {equals: "'floor'"}}}
    reason: Floor division wraps a divisor of rank 0 into the 8 bits of the result first, which truncation does not.
    reproducer:
      - "ops.div(Tensor([7], ms.uint8), -2, rounding_mode='floor')"
      - Tensor([7], ms.uint8).div(Tensor(-2), rounding_mode='floor')
      - Tensor([7], ms.uint8).divide(Tensor(-2), rounding_mode='floor')

  - api: "{Tensor,ops,mint}.{div,divide}"
    builds: "2.9.0.."
    dtype: int64
    cause: values
    when: {args: {y: {dtype: int8 + uint8}, rounding_mode: {equals: "'floor'"}}}
    reason: Floor division wraps a dividend of rank 0 into the 8 bits of the result first, which truncation does not.
    reproducer:
      - "ops.div(-2, Tensor([7], ms.uint8), rounding_mode='floor')"
      - Tensor(-2).divide(Tensor([7], ms.uint8), rounding_mode='floor')
      - Tensor(-2).div(Tensor([7], ms.uint8), rounding_mode='floor')

  - api: ["{Tensor,mint}.div", Tensor.divide]
    builds: "2.5.0.dev20250202"
    overload: plain
    dtype: uint16 + uint32 + uint64
    cause: [structure, dtype]
    reason: With `rounding_mode=None` spelled out, the float32 quotient claims the dtype of its unsigned operands.
    reproducer: "Tensor([1], ms.uint16).div(Tensor([2], ms.uint16), rounding_mode=None)"

  - api: ["Tensor.{__imod__,__mod__,__rmod__}", ops.floor_mod]
    builds: "2.6.0.dev20250323"
    dtype: uint16 + uint32 + uint64
    cause: returns
    reason: The nightly still takes the unsigned dtypes that v2.6.0 refuses.
    reproducer: "Tensor([1], ms.uint16) % Tensor([2], ms.uint16)"

  - api:
      - "{Tensor,ops,mint,numpy}.add"
      - "{Tensor,ops,mint}.{div,divide,eq,logical_and,logical_or,logical_xor,mul,ne,not_equal,pow,remainder,sub}"
      - "{Tensor,ops,numpy}.subtract"
      - "{Tensor,ops}.{equal,floor_divide,multiply,outer,true_divide}"
      - "Tensor.{__add__,__eq__,__floordiv__,__iadd__,__ifloordiv__,__imul__,__isub__,__itruediv__,__mul__,__ne__}"
      - "Tensor.{__pow__,__radd__,__rfloordiv__,__rmul__,__rpow__,__rsub__,__rtruediv__,__sub__,__truediv__,add_}"
      - "Tensor.{div_,mul_,sub_}"
      - "ops.{Add,Mul,Sub,floor_div}"
      - "numpy.{polyadd,polysub}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: &drops-imaginary A cast between complex64 and complex128 drops the imaginary part.
    reproducer:
      - "Tensor([1+2j], ms.complex64) + Tensor([1.0], ms.float64)"
      - Tensor([5.0], ms.float64) // Tensor([1+2j], ms.complex64)
      - Tensor([5.0], ms.float64).__ifloordiv__(Tensor([1+2j], ms.complex64))
      - Tensor([1+2j], ms.complex64).__rfloordiv__(Tensor([5.0], ms.float64))
      - Tensor([5.0], ms.float64).floor_divide(Tensor([1+2j], ms.complex64))
      - Tensor([5.0], ms.float64).floor_divide_(Tensor([1+2j], ms.complex64))
      - ops.floor_div(Tensor([5.0], ms.float64), Tensor([1+2j], ms.complex64))
      - Tensor([2j], ms.complex64).logical_and(Tensor([1.0], ms.float64))
      - Tensor([2j], ms.complex64).logical_or(Tensor([0.0], ms.float64))
      - Tensor([2j], ms.complex64).logical_xor(Tensor([0.0], ms.float64))
      - ops.Add()(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - ops.Sub()(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - ops.Mul()(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))

  # --- Reductions and orderings ---

  - api: ["{Tensor,ops,mint}.max", "{Tensor,ops,numpy}.argmax", "{Tensor,ops}.amax", ops.reduce_max]
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    as_if: later-nan-is-least
    reason: &passed-over A NaN is the extreme if it comes first, and is passed over anywhere else.
    reproducer:
      - "Tensor([1.0, nan, 3.0]).max()"
      - mint.argmax(Tensor([1.0, nan, 3.0]), 0)

  - api: ["{Tensor,ops,mint}.min", "{Tensor,ops,numpy}.argmin", "{Tensor,ops}.amin", ops.reduce_min]
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    as_if: later-nan-is-greatest
    reason: *passed-over
    reproducer:
      - "Tensor([3.0, nan, 1.0]).min()"
      - mint.argmin(Tensor([3.0, nan, 1.0]), 0)

  - api: "{Tensor,ops}.{amax,max}"
    builds: "2.0.0.."
    when: &with-initial {args: {initial: {is_not: None}}}
    values: [{is: nan}]
    as_if: picked-are-least
    reason: &initial-wins With `initial`, even a NaN that comes first is passed over.
    reproducer: "ops.amax(Tensor([nan, 1.0]), 0, initial=0.5)"

  - api: "{Tensor,ops}.{amin,min}"
    builds: "2.0.0.."
    when: *with-initial
    values: [{is: nan}]
    as_if: picked-are-greatest
    reason: *initial-wins
    reproducer: "ops.amin(Tensor([nan, 1.0]), 0, initial=2.5)"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    when: {args: {ord: {is: int | float | np.int | np.float}}}
    values: [{is: nan}]
    cause: values
    reason: The orders that take a greatest or least element pass over a NaN unless it comes first.
    reproducer: "Tensor([1.0, nan]).norm(inf)"

  - api: ["{Tensor,ops}.{argsort,sort,topk}", ops.top_k]
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    reason: A NaN compares as equal to everything, which leaves the numbers around it out of order.
    reproducer:
      - "Tensor([3.0, nan, 1.0]).sort()"
      - Tensor([3.0, nan, 1.0, 7.0]).topk(2)
      - ops.top_k(Tensor([3.0, nan, 1.0, 7.0]), 2)

  - api: "{Tensor,ops}.{argsort,sort}"
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    reason: Float64 is sorted as float32, and the values come back rounded.
    reproducer: "Tensor([2e60, 1e60, 0.1], ms.float64).sort()"

  - api: "{Tensor,ops}.topk"
    builds: "2.0.0.."
    when: &smallest {args: {largest: {equals: "False"}}}
    values: [{is: least}]
    as_if: picked-are-greatest
    reason: &negation The smallest are found as the largest of the negation, where a dtype's least integer comes last.
    reproducer: "Tensor([1, -2147483648], ms.int32).topk(1, largest=False)"

  - api: "{Tensor,ops}.topk"
    builds: "2.0.0.."
    when: *smallest
    values: [{is: least}]
    gives: [0, -128, -32768, -2147483648, -9223372036854775808]
    reason: *negation
    reproducer: "Tensor([1, -2147483648], ms.int32).topk(2, largest=False)"

  - api: "{Tensor,ops}.median"
    builds: "2.0.0..2.5.0"
    values: [{is: nan}]
    cause: [values, crash]
    reason: A NaN compares as equal to everything, so the median depends on where it stands.
    reproducer: "Tensor([nan, 2.0, 3.0]).median()"

  - api: "{Tensor,ops}.median"
    builds: "2.0.0.."
    values: [{magnitude: 5e-324..1e-6}]
    cause: [values, crash]
    reason: The search for the index takes tiny numbers for equal, so it finds another element's, or crashes.
    reproducer: "Tensor([3e-10, 2e-10, 5e-10, 1e-10, 4e-10]).median()"

  - api: "{Tensor,ops}.any"
    builds: "2.3.0.."
    dtype: all - bool - int8 - uint8
    cause: values
    as_if: bytes-are-bools
    reason: The first bytes of the tensor are read as if each were a bool.
    reproducer: "Tensor([[1.0]]).any()"

  - api: "{Tensor,ops}.any"
    builds: "2.7.0.."
    dtype: uint8
    values: [{within: 2..}]
    cause: values
    gives: x
    reason: Along an axis of length 1 a uint8 element is copied, and not turned into 0 or 1.
    reproducer: "Tensor([[1, 2]], ms.uint8).any(0)"

  - api:
      - "{Tensor,ops,mint}.{mean,prod,sum}"
      - "{Tensor,ops}.{all,any,nansum,norm}"
      - "ops.{ReduceMean,ReduceSum,reduce_sum,std,var}"
    builds: "2.0.0.."
    when: {empty: true}
    cause: [values, crash]
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer:
      - "Tensor([], ms.float64).sum()"
      - Tensor([], ms.bool_).all()
      - mint.prod(Tensor([], ms.float64))
      - ops.std(Tensor([], ms.float32), ddof=1)
      - ops.var(Tensor([], ms.float32), ddof=1)
      - ops.ReduceSum()(Tensor([], ms.float32))
      - ops.ReduceMean()(Tensor([], ms.float32))
      - mint.prod(Tensor(np.zeros((2, 0)), ms.float32), 1)

  - api: ops.ReduceSum
    builds: "2.5.0.."
    when: {args: {skip_mode: {equals: True}, axes: {len: 0}}}
    cause: values
    reason: With `skip_mode` and no axis the result has the input's shape, but holds the total and then other memory.
    reproducer: ops.ReduceSum(skip_mode=True)(Tensor([1.0, 2.0]))

  - api: ["{Tensor,ops,mint}.sum", "{Tensor,ops}.nansum", "ops.{ReduceSum,reduce_sum}"]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 1e14..}]
    cause: values
    reason: Integers are summed as float64, which loses the low bits past 2**53.
    reproducer:
      - "Tensor([4611686018427387905]).sum()"
      - ops.norm(Tensor([4611686018427387905]), 1)
      - ops.ReduceSum()(Tensor([4611686018427387905]))

  - api: ["{Tensor,ops,mint}.sum", "{Tensor,ops}.{nansum,norm}", "ops.{ReduceSum,reduce_sum}"]
    builds: "2.0.0.."
    dtype: int32 + uint32
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integers are summed as float64, so a sum that overflows int32 becomes its least value and does not wrap.
    reproducer:
      - "ops.reduce_sum(Tensor([2147483646, 5], ms.int32))"
      - Tensor([2147483646, 5], ms.int32).sum(dtype=ms.int32)
      - Tensor([2147483646, 5], ms.int32).sum()
      - ops.norm(Tensor([[1, 2, 3, 4, 5], [6, 7, 532336962, 2, 1073741825]], ms.int32))
      - ops.ReduceSum()(Tensor([2147483646, 5], ms.int32))

  - api: ["{Tensor,ops,mint}.sum", "{Tensor,mint}.mean"]
    builds: "2.2.0.."
    dtype: uint32 + uint64
    values: [{within: ..-1}]
    cause: values
    reason: Negative numbers that `dtype=` makes unsigned are huge, and lose their low bits in a float sum.
    reproducer:
      - "Tensor([-3]).sum(dtype=ms.uint64)"
      - Tensor([-3, -5]).mean(dtype=ms.uint64)

  - api: ["{Tensor,ops,mint}.mean", ops.ReduceMean]
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    values: [{magnitude: 2e5..}]
    bound: {relative: 2.4e-7}
    reason: An integer sum is divided as a float32, which loses the low bits past 2**24.
    reproducer:
      - "Tensor([16777217], ms.int32).mean()"
      - ops.ReduceMean()(Tensor([16777217], ms.int32))

  - api: ["{Tensor,ops,mint}.mean", ops.ReduceMean]
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    values: [{magnitude: 2e5..}]
    cause: values
    reason: An integer sum that overflows, or whose terms cancel past 2**53, is not what wrapping gives.
    reproducer:
      - Tensor([9223372036854775807, 9223372036854775807, 5]).mean()
      - Tensor([2147483647, 2147483647, 5], ms.int32).mean()
      - Tensor([2147483647], ms.int32).mean()
      - ops.ReduceMean()(Tensor([2147483647], ms.int32))

  - api: "{Tensor,ops}.{std,var}"
    builds: "2.0.0.."
    dtype: int32 + int64
    values: [{magnitude: 2e4..}]
    cause: values
    reason: The mean and the squares of large integers pass through floats, so they lose low bits and do not wrap.
    reproducer:
      - "Tensor([2147483647], ms.int32).var()"
      - ops.var(Tensor([2147483647, 2147483646, 3], ms.int32), ddof=2)
      - ops.std(Tensor([16777217, 3, 16777219]), ddof=2)
      - Tensor([1760209803], ms.int32).std()
      - Tensor([[1, 2], [3, 2147483647]], ms.int32).std()
      - ops.std(Tensor([[1, 2], [3, 2147483647]], ms.int32), ddof=2)
      - ops.std(Tensor([1760209803, 1760209803, 1760209803], ms.int32), ddof=2)

  - api: "{Tensor,ops}.{std,var}"
    builds: "2.0.0.."
    when: {args: {correction: {within: 1..}}}
    values: [{is: [nan, inf]}]
    cause: values
    gives: [inf, -inf]
    reason: Where the correction leaves nothing to divide by, NaN divided by zero comes out infinite.
    reproducer:
      - "Tensor([nan]).var(ddof=1)"
      - ops.var(Tensor([nan, 1.0]), ddof=2)
      - ops.std(Tensor([nan, 1.0]), ddof=2)
      - Tensor([nan]).std(ddof=1)

  - api: "{Tensor,ops}.{std,var}"
    builds: "2.5.0.."
    dtype: complex
    values: [{of: result, is: [nan, inf]}]
    cause: values
    gives: 0
    reason: Where the correction leaves nothing to divide by, a complex result is zero.
    reproducer:
      - ops.var(Tensor([1+1j, 2+0j]), ddof=2)
      - ops.std(Tensor([1+1j, 2+0j]), ddof=2)

  - api: Tensor.std
    builds: "2.5.0.."
    dtype: ints
    when: {args: {correction: {within: 1..}}}
    values: [{of: result, is: nan}]
    cause: values
    gives: inf
    reason: Squares that wrap, over a count of zero, give a variance of -inf, whose root comes out as inf and not NaN.
    reproducer: "Tensor([1, 49], ms.int8).std(ddof=2)"

  - api: "ops.{std,var}"
    builds: "2.5.0.."
    dtype: float64
    when: &unbiased-or-not {args: {correction: {within: 0..1}}}
    bound: {relative: 1.0e-4, absolute: 1.0e-5}
    reason: Float64 is computed as float32.
    reproducer: "ops.var(Tensor([1.0, 2.0, 3.0, 4.0, 5.0], ms.float64))"

  - api: "ops.{std,var}"
    builds: "2.5.0.."
    dtype: float64
    when: *unbiased-or-not
    values: [{magnitude: 1e18..1.8e308}]
    cause: values
    reason: Float64 is computed as float32, where the squares overflow.
    reproducer: "ops.std(Tensor([1.0, 1e26], ms.float64))"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    dtype: float64 + complex128
    when: {args: {ord: {is: float | np.float | np.int}}}
    bound: {relative: 2.2e-6}
    reason: The exponent of the final root is rounded to float32.
    reproducer: "Tensor([1.0, 2.0], ms.float64).norm(2.5)"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    dtype: float16 + float32
    values: [{magnitude: 5e-324..8e-3}]
    bound: {absolute: 2.0e-3}
    reason: The powers are not scaled, so those of small numbers underflow.
    reproducer: "Tensor([1e-4], ms.float16).norm()"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    when: {args: {ord: {is: int | bool}}}
    values: [{of: result, magnitude: ..1e-12}]
    bound: {absolute: 1.0e-12}
    reason: With a positive int order, a norm is never less than 1e-12, even that of zeros.
    reproducer: "Tensor([0.0]).norm(3)"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integer squares are summed as float64, so a sum that overflows becomes negative and does not wrap.
    reproducer: "Tensor([2147483647, 2147483647, 2147483647, 2147483647, 2147483647]).norm()"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    dtype: float16
    values: [{magnitude: 40..1.8e308}]
    cause: values
    reason: &overflow The powers are not scaled, so they overflow where the norm itself would fit.
    reproducer: "Tensor([300.0], ms.float16).norm()"

  - api: "{Tensor,ops}.norm"
    builds: "2.0.0.."
    dtype: float32
    values: [{magnitude: 1e12..1.8e308}]
    cause: values
    reason: *overflow
    reproducer: "Tensor([1e20]).norm()"

  - api: "{Tensor,ops}.{max,min}"
    builds: "2.0.0"
    when: {args: {initial: {is: None}, where: {rank: 0}}}
    cause: returns
    reason: A false mask of rank 0 is ignored where there is no `initial`, though a mask requires one.
    reproducer: "Tensor([1.0]).max(0, where=Tensor(False))"

  # --- Products, mindspore.numpy and neural-network functions ---

  # Matrix products and traces.
  - api:
      - "{Tensor,ops,mint}.{bmm,matmul}"
      - "{Tensor,ops}.{addbmm,addmm,dot,mm}"
      - "Tensor.{__matmul__,__rmatmul__}"
      - ops.addmv
    builds: "2.5.0.."
    when: {args: {b: {len: 0}}}
    intermittent: true
    reason: A product over no elements returns whatever is in memory, and one with no columns can raise or crash.
    reproducer:
      - ops.mm(Tensor([[1.0, 2.0]]), Tensor(np.zeros((2, 0)), ms.float32))
      - ops.bmm(Tensor(np.zeros((1, 2, 0)), ms.float32), Tensor(np.zeros((1, 0, 2)), ms.float32))
      - ops.addmm(Tensor([1.0]), Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((0, 2)), ms.float32))
      - ops.addbmm(Tensor([1.0]), Tensor(np.zeros((1, 2, 0)), ms.float32), Tensor(np.zeros((1, 0, 2)), ms.float32))
      - ops.addmv(Tensor([1.0, 2.0]), Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
      - Tensor(np.zeros((0, 2)), ms.float32).__rmatmul__(Tensor(np.zeros((2, 0)), ms.float32))
      - Tensor(np.zeros((2, 2, 0)), ms.float32).bmm(Tensor(np.zeros((2, 0, 2)), ms.float32))
  - api: "{Tensor,ops}.addbmm"
    builds: "2.0.0.."
    cause: values
    when: {args: {b: {dtype: int64 + uint64}}}
    values: [{magnitude: 1e14..}]
    reason: The products are summed as float64, which loses the low bits past 2**53.
    reproducer: Tensor([0]).addbmm(Tensor([[[4611686018427387905]], [[0]]]), Tensor([[[1]], [[1]]]))
  - api: "{Tensor,ops}.addbmm"
    builds: "2.0.0"
    cause: values
    when: {args: {b: {dtype: int32 + uint32}}}
    values: [{magnitude: 1e7..}]
    reason: A sum of products that overflows gives the least integer, and does not wrap.
    reproducer: Tensor([0], ms.int32).addbmm(Tensor([[[2147483647]], [[9]]], ms.int32), Tensor([[[1]], [[1]]], ms.int32))
  - api: ["{Tensor,ops}.{addmm,addmv,matmul,mm}", "Tensor.{__matmul__,__rmatmul__}"]
    builds: "2.0.0"
    cause: values
    when: {args: {b: {dtype: int64}}}
    values: [{magnitude: 1e7..}]
    reason: &narrowed A product of int64 matrices keeps only its low 32 bits.
    reproducer:
      - ops.mm(Tensor([[4294967297]]), Tensor([[1]]))
      - ops.addmm(Tensor([0]), Tensor([[4294967297]]), Tensor([[1]]))
      - ops.addmv(Tensor([0]), Tensor([[4294967297]]), Tensor([1]))
  - api: numpy.multi_dot
    builds: "2.0.0"
    dtype: int64
    cause: values
    values: [{magnitude: 1e7..}]
    reason: *narrowed
    reproducer: mnp.multi_dot([Tensor([[4294967297]]), Tensor([[1]])])
  - api: ["{Tensor,ops}.matmul", Tensor.__rmatmul__, ops.outer, "numpy.{polyadd,polysub}"]
    builds: "2.0.0"
    cause: raises
    when: {empty: true}
    reason: A tensor with no elements cannot be reshaped.
    reproducer:
      - mnp.polyadd(Tensor([], ms.float32), Tensor([2.0]))
      - Tensor(np.zeros((2, 0)), ms.float32) @ Tensor(np.zeros((0, 2)), ms.float32)
      - Tensor([], ms.float32).__rmatmul__(Tensor([], ms.float32))
      - ops.matmul(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: Tensor.trace
    builds: "2.0.0"
    dtype: ints
    cause: values
    values: [{magnitude: 1e7..}]
    reason: Integers pass through float32 twice, which rounds each partial sum and overflows at the dtype's limits.
    reproducer: Tensor([[2147483647]], ms.int32).trace(dtype=ms.float32)
  - api: Tensor.trace
    builds: "2.5.0.."
    cause: values
    when: {args: {as_dtype: {dtype: bfloat16}}}
    reason: With `dtype=ms.bfloat16` the diagonal is not summed.
    reproducer: Tensor([[1.0, 2.0], [3.0, 4.0]]).trace(dtype=ms.bfloat16)
  - api: Tensor.trace
    builds: "2.0.0"
    cause: values
    values: [{is: [nan, inf]}]
    reason: The diagonal is picked by multiplying with a mask, so a NaN or an infinity beside it gives NaN.
    reproducer: Tensor([[inf, 1.0]]).trace(1)

  # Softmax.
  - api: "{Tensor,ops,mint,mint.nn.functional}.softmax"
    builds: "2.5.0.."
    dtype: float32
    bound: {relative: 4.0e-5, absolute: 2.2e-36}
    reason: Along the last axis it uses a short polynomial for the exponential, and is up to 2.6e-5 of the result off.
    reproducer: ops.softmax(Tensor([0.125, -3.875, -4.375]), -1)
  - api: ops.softmax
    builds: "2.0.0"
    dtype: float32 + float64
    bound: {relative: 2.0e-5, absolute: 2.2e-36}
    reason: float64 is computed in float32, and a result near the least normal float32 becomes 0.
    reproducer: ops.softmax(Tensor([1.0, 2.0], ms.float64), -1)
  - api: "{Tensor,ops,mint,mint.nn.functional}.softmax"
    builds: "2.0.0.."
    cause: values
    values: [{is: [nan, inf]}]
    reason: A lane that should be all NaN has zeros in it, and from 2.5 the lanes after it may not be written at all.
    reproducer: ops.softmax(Tensor([[nan, 1.0], [1.0, 2.0]]), -1)
  - api: ops.softmax
    builds: "2.0.0"
    cause: values
    values: [{of: result, is: nan}]
    reason: A lane that should be all NaN has zeros in it when `dtype=` makes a number infinite, too.
    reproducer: ops.softmax(Tensor([1.0, 1e15], ms.float64), -1, dtype=ms.float16)
  - api: "{mint,mint.nn.functional}.softmax"
    builds: "2.10.0.."
    when: {rank: 0}
    reason: At rank 0 it returns 1 without a look at the element, its dtype or `dtype=`.
    reproducer:
      - mint.softmax(Tensor(2.0), 0, dtype=ms.float64)
      - mint.softmax(Tensor(nan), 0)
  - api: ops.log_softmax
    builds: "2.0.0.."
    bound: {absolute: 8.0e-6, relative: 4.0e-6}
    reason: Every dtype is computed with a float32 logarithm that is up to 3.8e-6 off.
    reproducer: ops.log_softmax(Tensor([1.0, 2.0]))
  - api: ops.log_softmax
    builds: "2.0.0.."
    cause: values
    values: [{is: [nan, inf]}]
    reason: A lane that should be all NaN has -88.7 or -inf in it.
    reproducer: ops.log_softmax(Tensor([1.0, nan]))

  # Losses.
  - api: ops.cross_entropy
    builds: "2.0.0.."
    dtype: float32
    bound: {absolute: 6.0e-5, relative: 1.0e-5}
    reason: It inherits the errors of the float32 exponential and logarithm, which the weights then scale.
    reproducer:
      - ops.cross_entropy(Tensor([1.0, 2.0, 3.0]), Tensor(2, ms.int32))
      - ops.cross_entropy(Tensor([[0.0, -9.0, -0.3465734]]), Tensor([0], ms.int32))
      - ops.cross_entropy(Tensor([[0.0, -9.0]]), Tensor([0], ms.int32))
  - api: ops.cross_entropy
    builds: "2.0.0"
    dtype: float32
    when: {args: {reduction: {equals: "'sum'"}}}
    values: [{of: result, is: zero}]
    bound: {absolute: 3.2e-4}
    reason: As log(1) is -1.4e-6, each sample of a lone class adds that times its weight to a loss that should be 0.
    reproducer: ops.cross_entropy(Tensor([[1.0], [2.0]]), Tensor([0, 0], ms.int32), Tensor([8.0]), reduction='sum')
  - api: ops.cross_entropy
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 1.0e-13, relative: 1.0e-6}
    reason: The share that label smoothing gives each class is rounded to float32.
    reproducer: ops.cross_entropy(Tensor([1.0, 2.0, 3.0], ms.float64), Tensor(0, ms.int32), label_smoothing=0.5)
  - api: "ops.{cross_entropy,interpolate}"
    builds: "2.5.0.."
    cause: [returns, crash]
    when: {empty: true}
    intermittent: true
    reason: With no classes to score, or no samples to resize, it returns whatever is in memory.
    reproducer:
      - ops.interpolate(Tensor(np.zeros((1, 1, 0)), ms.float32), 1)
      - ops.cross_entropy(Tensor(np.zeros((2, 0)), ms.float32), Tensor([0, 0], ms.int32))
      - ops.cross_entropy(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((2, 0)), ms.float32))
      - ops.cross_entropy(Tensor([], ms.float32), Tensor([], ms.float32), reduction='sum')
  - api: ops.cross_entropy
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    reason: Label smoothing multiplies every logit even when it is 0, so a class masked with -inf gives NaN.
    reproducer: ops.cross_entropy(Tensor([1.0, -inf]), Tensor(0, ms.int32))
  - api: ops.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    bound: {absolute: 4.0e-5}
    values: [{of: x, within: ..-1}]
    reason: A negative logit is added and taken off again, so a small loss keeps few of its digits.
    reproducer: ops.binary_cross_entropy_with_logits(Tensor([-15.0]), Tensor([0.0]), Tensor([8.0]), Tensor([1.0]))
  - api: ops.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: inf}]
    reason: An infinite logit gives NaN where the loss is infinite.
    reproducer: ops.binary_cross_entropy_with_logits(Tensor([-inf]), Tensor([0.5]), Tensor([1.0]), Tensor([1.0]))
  - api: ops.clip_by_global_norm
    builds: "2.0.0.."
    when: {args: {x: {dtype: int32 + int64}}}
    cause: values
    values: [{magnitude: 3e4..}]
    reason: Integer squares overflow, so the norm is arbitrary.
    reproducer: ops.clip_by_global_norm((Tensor([1, 1073741825, 1073741825, 2147483646], ms.int32),))
  # Resizing.
  - api: ops.interpolate
    builds: "2.0.0"
    cause: returns
    when: {args: {size: {is: None}}}
    values: [{of: scale_factor, within: 0..0.999}]
    reason: A scale factor that leaves nothing of an axis gives an empty tensor in some modes, and is refused in others.
    reproducer: >-
      ops.interpolate(Tensor([[[[1.0]]]]), scale_factor=0.75, mode='bilinear', recompute_scale_factor=True)
  - api: ops.interpolate
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 3.0e-5, relative: 1.0e-3}
    reason: The weights of the neighbours, and in some modes their sum, are float32.
    reproducer: ops.interpolate(Tensor([[[[0.1, 0.7, 0.2]]]], ms.float64), (1, 5), mode='bicubic')
  - api: ops.interpolate
    builds: "2.0.0.."
    dtype: float32
    when: {args: {mode: {equals: "'linear' | 'bilinear' | 'trilinear'"}}}
    bound: {absolute: 3.0e-5, relative: 1.0e-3}
    reason: Each mode rounds a sample's position in its own way, which shows where the neighbours nearly cancel.
    reproducer: ops.interpolate(Tensor([[[5.0, 6.0, 7.0, -0.5197912]]]), 3, mode='linear')
  - api: ops.interpolate
    builds: "2.0.0.."
    dtype: float32 + float64
    when: {args: {mode: {equals: "'linear' | 'bilinear' | 'trilinear'"}}}
    values: [{of: x, magnitude: 100..1e4}]
    bound: {absolute: 3.0e-3}
    reason: The error of a rounded position grows with the gap between its neighbours.
    reproducer: ops.interpolate(Tensor([[[5000.0, 6000.0, 7000.0, -519.7912]]]), 3, mode='linear')
  - api: ops.interpolate
    builds: "2.0.0.."
    cause: values
    when: {args: {mode: {equals: "'linear' | 'bilinear' | 'trilinear' | 'bicubic'"}}}
    values: [{is: [nan, inf]}]
    reason: A NaN or an infinity spreads as NaN to samples that give it no weight.
    reproducer: ops.interpolate(Tensor([[[[1.0, inf]]]]), (1, 3), mode='bilinear', align_corners=True)

  # mindspore.numpy.
  - api: numpy.correlate
    builds: "2.6.0.dev20250323"
    cause: raises
    reason: Every call fails, because the function and its operator name the mode differently.
    reproducer: mnp.correlate(Tensor([1.0, 2.0]), Tensor([3.0]))
  - api: numpy.copysign
    builds: "2.0.0.."
    cause: [raises, crash]
    when: {empty: true}
    reason: It broadcasts by tiling, which can fail on a tensor with no elements.
    reproducer: mnp.copysign(Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{magnitude: 180..}]
    reason: &squares_overflow The squares overflow where the result would not.
    reproducer: mnp.hypot(Tensor([300.0], ms.float16), Tensor([1.0], ms.float16))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{magnitude: 1.3e19..}]
    reason: *squares_overflow
    reproducer: mnp.hypot(Tensor([1e20]), Tensor([1.0]))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 9e153..}]
    reason: *squares_overflow
    reproducer: mnp.hypot(Tensor([1e200], ms.float64), Tensor([1.0], ms.float64))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float16
    values: [{magnitude: ..0.008}]
    bound: {absolute: 2.5e-4}
    reason: &squares_underflow The squares underflow where the result would not.
    reproducer: mnp.hypot(Tensor([0.0001], ms.float16), Tensor([0.0], ms.float16))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float32
    values: [{magnitude: ..1.1e-19}]
    bound: {absolute: 1.6e-19}
    reason: *squares_underflow
    reproducer: mnp.hypot(Tensor([1e-30]), Tensor([0.0]))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: ..1.5e-154}]
    bound: {absolute: 2.2e-154}
    reason: *squares_underflow
    reproducer: mnp.hypot(Tensor([1e-200], ms.float64), Tensor([0.0], ms.float64))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float32 + complex64
    bound: &float32_steps {absolute: 8.0e-6, relative: 8.0e-6}
    reason: &inherits It inherits the errors of the float32 exponential and logarithm.
    reproducer:
      - mnp.logaddexp(Tensor([-0.3465734]), Tensor([-9.0]))
      - mnp.logaddexp(Tensor([0.0]), Tensor([-30.0]))
  - api: numpy.logaddexp
    builds: "2.5.0.."
    when: {mixed: true}
    bound: *float32_steps
    reason: *inherits
    reproducer: mnp.logaddexp(Tensor([-9.0], ms.float64), Tensor([-0.3465734]))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    when: {args: {y: {is_not: tensor}}}
    bound: *float32_steps
    reason: *inherits
    reproducer:
      - mnp.logaddexp(Tensor([-9.0], ms.float64), -0.3465734)
      - mnp.logaddexp(Tensor([-30.0], ms.float64), 0.1)
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{of: result, magnitude: 9..}]
    reason: &exponentials The exponentials overflow or underflow where the result would not.
    reproducer: mnp.logaddexp(Tensor([12.0], ms.float16), Tensor([0.0], ms.float16))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{of: result, magnitude: 75..}]
    reason: *exponentials
    reproducer: mnp.logaddexp(Tensor([100.0]), Tensor([0.0]))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{of: result, magnitude: 700..}]
    reason: *exponentials
    reproducer: mnp.logaddexp(Tensor([800.0], ms.float64), Tensor([0.0], ms.float64))
  - api: numpy.logaddexp
    builds: "2.0.0"
    cause: values
    values: [{is: [nan, inf]}]
    reason: The exponential of NaN is infinity, and the logarithm of infinity 88.7.
    reproducer: mnp.logaddexp(Tensor([nan]), Tensor([0.0]))

  # Composites inherit a cast that drops the imaginary part.
  - api: ["{Tensor,ops}.{addbmm,addmm}", "numpy.{hypot,logaddexp}"]
    builds: "2.5.0.dev20250202"
    cause: values
    when: {mixed: true}
    values: [{of: result, is: complex}]
    reason: Promoting a complex64 term to complex128 drops its imaginary part.
    reproducer:
      - Tensor([[1j]], ms.complex64).addmm(Tensor([[2.0]], ms.float64), Tensor([[2.0]], ms.float64))
      - Tensor([[1j]], ms.complex64).addbmm(Tensor([[[2.0]]], ms.float64), Tensor([[[2.0]]], ms.float64))
      - mnp.hypot(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - mnp.logaddexp(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
  - api:
      - "{Tensor,ops,mint}.{prod,sum}"
      - "{Tensor,ops,numpy}.cumsum"
      - "{Tensor,ops}.norm"
      - "{Tensor,mint}.mean"
      - "numpy.{hypot,log1p,logaddexp,negative,positive,sqrt}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: *drops-imaginary
    reproducer:
      - Tensor([[1j]], ms.complex64).sum(dtype=ms.complex128)
      - ops.cumsum(Tensor([1j], ms.complex64), 0, dtype=ms.complex128)
      - mnp.logaddexp(Tensor([1+2j]), Tensor([2+1j]), ms.complex64)
      - mnp.hypot(Tensor([1+2j]), Tensor([2+1j]), ms.complex64)
  # --- Rearranging elements ---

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

  - api: ["{Tensor,ops,mint}.tile", "{Tensor,ops}.repeat_interleave", ops.repeat_elements]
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
    reason: &past-the-limit On its way through float32 an integer near its dtype's limit rounds past it, and wraps.
    reproducer: "mnp.roll(Tensor([2147483647], ms.int32), 1)"

  - api: ops.pad
    builds: "2.0.0.."
    dtype: float64
    when: {args: {value: {dtype: float16 + float32}}}
    as_if: through-float32
    reason: A value of a narrower dtype makes the whole input pass through float32.
    reproducer: "ops.pad(Tensor([0.1], ms.float64), (0, 1), value=np.float32(1.5))"

  - api: ["{Tensor,ops,mint}.triu", "{Tensor,ops}.tril"]
    builds: "2.5.0"
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "Tensor(np.zeros((2, 0), np.float32)).tril()"

  - api: "{Tensor,ops,mint}.triu"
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

  # --- Subscripts, gathers and scatters ---

  - api: "{Tensor,ops,mint}.nonzero"
    builds: "2.0.0.."
    dtype: float32
    cause: shape
    values: [{magnitude: 1e-45..1.2e-7}]
    as_if: picked-are-zero
    reason: A float32 below 1.2e-7 in magnitude counts as zero.
    reproducer: "Tensor([1e-8], ms.float32).nonzero()"

  - api: "{Tensor,ops,mint}.nonzero"
    builds: "2.0.0.."
    dtype: float64
    cause: shape
    values: [{magnitude: 5e-324..2.3e-16}]
    as_if: picked-are-zero
    reason: A float64 below 2.2e-16 in magnitude counts as zero.
    reproducer: "Tensor([1e-17], ms.float64).nonzero()"

  - api: "{Tensor,ops}.masked_fill"
    builds: "2.5.0.."
    dtype: float64
    when: &narrow-tensor {args: {value: {dtype: float16 + float32}}}
    as_if: through-float32
    reason: A value of a narrower dtype makes the whole input pass through float32, unmasked elements too.
    reproducer: "Tensor([0.1], ms.float64).masked_fill(Tensor([False]), Tensor(1.0))"

  - api: "{Tensor,ops}.masked_fill"
    builds: "2.0.0"
    dtype: float64
    when: *narrow-tensor
    as_if: through-float32
    reason: A NumPy float32 as the value makes the whole input pass through float32, unmasked elements too.
    reproducer: "Tensor([0.1], ms.float64).masked_fill(Tensor([False]), np.float32(1))"

  - api: ops.masked_fill
    builds: "2.5.0.."
    dtype: float64
    when: {args: {value: {is: float}}}
    as_if: through-float32
    reason: &python-float A Python float makes the whole input pass through float32, unmasked elements too.
    reproducer: "ops.masked_fill(Tensor([0.1], ms.float64), Tensor([False]), 1.0)"

  - api: Tensor.masked_fill
    builds: "2.5.0..2.8.0"
    dtype: float64
    when: {args: {value: {is: float}}}
    as_if: through-float32
    reason: *python-float
    reproducer: Tensor([0.1], ms.float64).masked_fill(Tensor([False]), 1.0)

  - api: "{Tensor,ops}.masked_fill"
    builds: "2.5.0.."
    dtype: int64
    cause: values
    when: {args: {value: {dtype: int16 + int32}}}
    values: [{of: x, magnitude: 2147483648..}]
    as_if: through-int32
    reason: A value of a narrower dtype makes the whole input wrap to int32, unmasked elements too.
    reproducer: "ops.masked_fill(Tensor([4294967297], ms.int64), Tensor([False]), Tensor(0, ms.int32))"

  - api: Tensor.__setitem__
    builds: "2.0.0.."
    cause: values
    when: {args: {index: {dtype: bool}}}
    values: [{of: value, is: negative-zero}]
    gives: 0
    reason: Values assigned through a mask are added to zeros, so -0.0 becomes 0.0.
    reproducer: "x = Tensor([1.0, 2.0]); x[Tensor([True, True])] = Tensor([3.0, -0.0]); x"

  - api: Tensor.__setitem__
    builds: "2.5.0.."
    cause: raises
    when: {args: {x: {len: 0}, index: {is: list | tensor}}}
    reason: Assigning to rows that have no elements raises, as the kernel refuses to copy nothing.
    reproducer: "x = Tensor(np.zeros((2, 0), np.float32)); x[[0]] = 2; x"

  - api: "{Tensor,ops,mint}.scatter"
    builds: "2.5.0.."
    dtype: float64
    when: {args: {index: {dtype: all - int32 - int64}}}
    as_if: through-float32
    reason: An index that must be widened makes the values pass through float32.
    reproducer:
      - "Tensor([1.0], ms.float64).scatter(0, Tensor([0], ms.int16), Tensor([0.1], ms.float64))"
      - Tensor([1.0], ms.float64).scatter_add(0, Tensor([0], ms.int16), Tensor([0.1], ms.float64))

  - api: numpy.where
    builds: "2.5.0.."
    cause: raises
    when: {empty: true}
    reason: An empty tensor cannot be broadcast, because the Tile kernel refuses it.
    reproducer: "x = Tensor(np.zeros((2, 0), np.float32)); mnp.where(Tensor(np.zeros((1, 0), np.bool_)), x, x)"

  - api: "{Tensor,ops}.bincount"
    builds: "2.5.0.."
    dtype: bool
    cause: values
    when: {args: {minlength: {within: 3..}}}
    reason: Each True is counted in every bin from 1 up.
    reproducer: "Tensor([True]).bincount(minlength=3)"

  - api: Tensor.index_put
    builds: "2.0.0.."
    cause: crash
    when: {empty: true}
    reason: An empty input or index crashes the process.
    reproducer: "Tensor([], ms.float32).index_put([Tensor([], ms.int64)], Tensor([3.0]))"

  - api: Tensor.__setitem__
    builds: "2.0.0"
    cause: returns
    when: {args: {index: {is: tuple | list}}}
    as_if: subscript-wraps
    reason: &wraps In a tuple that does not write in place, an int that is out of range wraps around to another element.
    reproducer: "x = Tensor([[1, 2, 3]]); x[0, 5] = 9; x"

  - api: Tensor.__setitem__
    builds: "2.2.0.."
    cause: returns
    when: {args: {index: {is: tuple | list, is_not: "tuple[int | slice | None | ellipsis]"}}}
    as_if: subscript-wraps
    reason: *wraps
    reproducer: "x = Tensor([[1, 2, 3]]); x[Tensor([0]), 5] = 9; x"

  - api: ops.unique
    builds: "2.0.0.."
    dtype: float16
    cause: shape
    values: [{is: negative-zero}]
    reason: In float16, 0.0 and -0.0 can count as two values.
    reproducer: "ops.unique(Tensor([0.0, 2.0, 3.0, 4.0, 5.0, 6.0, -0.0, 1.0, 2.0, 3.0], ms.float16))"

  - api: ["{Tensor,ops,mint}.where", "{Tensor,ops}.select"]
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: *drops-imaginary
    reproducer:
      - "ops.select(Tensor([False]), Tensor([1.0], ms.float64), Tensor([1 + 2j], ms.complex64))"
      - Tensor([1.0], ms.float64).where(Tensor([False]), Tensor([1+2j], ms.complex64))
      - Tensor([1.0], ms.float64).select(Tensor([False]), Tensor([1+2j], ms.complex64))
      - ops.where(Tensor([False]), Tensor([1.0], ms.float64), Tensor([1+2j], ms.complex64))
      - mint.where(Tensor([False]), Tensor([1.0], ms.float64), Tensor([1+2j], ms.complex64))
      - mnp.where(Tensor([False]), Tensor([1.0], ms.float64), Tensor([1+2j], ms.complex64))

  - api: "{Tensor,ops}.bincount"
    builds: "2.5.0"
    cause: dtype
    when: {empty: true}
    reason: The counts of an empty input are float64, where all others are float32.
    reproducer: "Tensor([], ms.int64).bincount()"

  - api: Tensor.__setitem__
    builds: "2.0.0"
    dtype: int64
    cause: values
    when: &sliced {args: {index: {is: slice | tuple | list}}}
    values: [{of: x, magnitude: 2147483648..}]
    as_if: through-int32
    reason: Assigning to a run of neighbouring elements wraps the whole tensor to int32.
    reproducer: "x = Tensor([4294967297, 0]); x[1:] = 5; x"

  - api: Tensor.__setitem__
    builds: "2.0.0"
    dtype: int64
    cause: values
    when: *sliced
    values: [{of: value, magnitude: 2147483648..}]
    as_if: through-int32
    reason: Values assigned to a run of neighbouring elements wrap to int32.
    reproducer: "x = Tensor([0, 0]); x[1:] = Tensor([4294967297]); x"

  - api: Tensor.__getitem__
    builds: "2.0.0"
    cause: raises
    when: {args: {x: {len: 0}}}
    reason: Some subscripts of an empty tensor fail, because the kernels behind them count it as one element.
    reproducer: "Tensor([], ms.float32)[None]"

  - api: Tensor.__getitem__
    builds: "2.0.0.."
    cause: [raises, values]
    when: {rank: 2.., args: {index: {is: list, len: 2..}}}
    reason: >-
      Where a list stands for a tuple, assigning into the result writes back with every int read against the first
      axis, so it raises or reaches another element.
    reproducer: "x = Tensor([[1, 2]], ms.int32); x[[..., [1]]][...,] = 0; x"

  # --- Making and converting tensors ---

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
    reason: *past-the-limit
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

  - api: "ops.{assign,assign_add,assign_sub}"
    builds: "2.5.0..2.7.2"
    view: true
    cause: values
    gives: x
    reason: The write is lost if the variable is a view.
    reproducer: "x = Tensor([[1.0, 2.0]]).transpose(); ops.assign(x, Tensor([[5.0], [5.0]])); x"

  - api: "ops.{assign,assign_add,assign_sub}"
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

  - api: "ops.{assign_add,assign_sub}"
    builds: "2.0.0.."
    dtype: float16
    cause: values
    gives: x
    reason: A float16 variable is left unchanged, though the new value is returned.
    reproducer: "x = Tensor([1.0], ms.float16); ops.assign_add(x, Tensor([2.0], ms.float16)); x"

  - api: ops.assign_add
    builds: "2.5.0..2.7.2"
    dtype: complex128
    when: {args: {value: {dtype: complex64}}}
    cause: values
    intermittent: true
    reason: A complex64 value is added to a real part that is whatever was in memory.
    reproducer: ops.assign_add(Tensor([0j]), Tensor([1 + 2j], ms.complex64))

  - api: ops.assign_sub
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

  - api: ops.assign_sub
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
    reason: *drops-imaginary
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

  # --- Gradients, measured on 2.7.0 only ---

  - api: Tensor.clip
    builds: "2.7.0"
    gradient: true
    overload: tensors
    cause: raises
    reason: The backward pass raises when the bounds broadcast the input to a larger shape.
    reproducer: "ms.grad(lambda x: x.clip(Tensor([[0.0], [1.0]]), Tensor([2.0])).sum())(Tensor([1.5, 3.0]))"
  - api: Tensor.transpose
    builds: "2.7.0"
    gradient: true
    overload: swap
    cause: raises
    reason: The form that swaps two axes raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: x.transpose(0, 1).sum())(Tensor([[1.0, 2.0]]))"
  - api: ops.EmbeddingLookup
    builds: "2.7.0"
    gradient: true
    cause: [shape, values]
    reason: The table's gradient is a row for each index, and those are never added up into the table's shape.
    reproducer: "ms.grad(lambda x: ops.EmbeddingLookup()(x, Tensor([1, 1, 1]), 0).sum())(Tensor([[1.0], [2.0]]))"
  - api: ops.prod
    builds: "2.7.0"
    gradient: true
    cause: values
    when: {args: {axes: {is: tuple | list, len: 0}}}
    reason: An empty sequence of axes multiplies all elements, but is differentiated as if it multiplied none.
    reproducer: "ms.grad(lambda x: ops.prod(x, ()))(Tensor([2.0, 3.0]))"
  - api: ops.std
    builds: "2.7.0"
    gradient: true
    when: {rank: 0}
    reason: The gradient at rank 0 is a NaN of rank 1.
    reproducer: "ms.grad(lambda x: ops.std(x, ()))(Tensor(5.0))"
  - api: ops.Gather
    builds: "2.7.0"
    gradient: true
    cause: values
    values: [{of: indices, within: ..-1}]
    reason: The backward pass leaves out each negative index, which the forward pass counts from the back.
    reproducer: "ms.grad(lambda x: ops.Gather()(x, Tensor([0, -1]), 0).sum())(Tensor([1.0]))"
  - api: ops.ReduceSum
    builds: "2.7.0"
    gradient: true
    cause: values
    when: {args: {skip_mode: {equals: True}, axes: {len: 0}}}
    reason: With `skip_mode` and no axis the result is wrong, and so is the gradient of whatever it is multiplied by.
    reproducer: "ms.grad(lambda w: (ops.ReduceSum(skip_mode=True)(Tensor([1.0, 2.0])) * w).sum())(Tensor([1.0, 1.0]))"
