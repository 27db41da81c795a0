# Known defects of real builds: mindspore.numpy, which inherits most of them from the operators that it calls.
format: 1
expect:
  # Approximations.
  - api: numpy.exp
    builds: "2.0.0"
    dtype: float32
    bound: {ulp: 8}
    reason: The float32 exponential is a polynomial that is up to 7 ULP off for large arguments.
    reproducer: mnp.exp(Tensor([87.87298], ms.float32))
  - api: numpy.exp
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..4}]
    bound: {ulp: 64, relative: 7.7e-6}
    reason: The float32 exponential is a short polynomial, up to about 50 ULP off for ordinary arguments.
    reproducer: mnp.exp(Tensor([-0.3465734], ms.float32))
  - api: numpy.exp
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 4..89}]
    bound: {ulp: 420, relative: 5.0e-5}
    reason: The error of the float32 exponential grows with the argument, to 379 ULP.
    reproducer: mnp.exp(Tensor([87.33625], ms.float32))
  - api: numpy.exp
    builds: "2.5.0.."
    dtype: float32
    cause: values
    values: [{within: 88.37..88.73}]
    gives: inf
    reason: The float32 exponential overflows early, at 2.4e38.
    reproducer: mnp.exp(Tensor([88.5], ms.float32))
  - api: numpy.exp
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -110..-86.6}]
    bound: {absolute: 2.2e-36}
    reason: The float32 exponential underflows early, so a very small result becomes 0.
    reproducer: mnp.exp(Tensor([-87.0, -88.0, -90.0, -100.0], ms.float32))
  - api: numpy.exp
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: nan}]
    gives: inf
    reason: exp(nan) is infinity.
    reproducer: mnp.exp(Tensor([nan], ms.float32))
  - api: numpy.tanh
    builds: "2.5.0.."
    dtype: float32 + ints - int8 - uint8
    values: [{magnitude: ..3}]
    bound: {ulp: 21}
    reason: The float32 tanh is a rational approximation, up to 19 ULP off below 3.
    reproducer: mnp.tanh(Tensor([2.994905], ms.float32))
  - api: numpy.tanh
    builds: "2.5.0.."
    dtype: float32 + ints - int8 - uint8
    values: [{magnitude: 3..9}]
    bound: {ulp: 1750}
    reason: The float32 tanh passes 1 just below 5 and is cut to 1 above it, which puts it up to 1,690 ULP off.
    reproducer: mnp.tanh(Tensor([4.999783], ms.float32))
  - api: "numpy.{log,log10,log2}"
    builds: "2.0.0"
    dtype: float16 + float32
    bound: {ulp: 120, absolute: 1.1e-5}
    reason: The float32 logarithm is up to 71 ULP off, and more near 1, where log(1) is -1.4e-6. float16 shares it.
    reproducer: mnp.log(Tensor([1.0], ms.float32))
  - api: "numpy.{log,log10,log2}"
    builds: "2.5.0.."
    dtype: float32
    bound: {ulp: 12, absolute: 7.0e-7}
    reason: The vectorised float32 logarithm is up to 8 ULP off, and keeps only an absolute accuracy near 1.
    reproducer: mnp.log(Tensor([0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999], ms.float32))
  - api: "numpy.{log,log10,log2}"
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{is: subnormal}]
    reason: The vectorised logarithm misreads a subnormal argument.
    reproducer: mnp.log(Tensor([1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44, 1e-44], ms.float32))
  - api: "numpy.{log,log10,log2}"
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: [nan, inf]}]
    gives: ["88.9", "128.3", "38.6"]
    bound: {relative: 0.004}
    reason: &logarithm The logarithm of infinity is 88.7, and that of NaN 89.1.
    reproducer: mnp.log(Tensor([inf, nan], ms.float32))
  - api: numpy.logaddexp2
    builds: "2.0.0"
    bound: {absolute: 1.2e-5, relative: 1.0e-5}
    reason: It inherits the error of the float32 logarithm.
    reproducer: mnp.logaddexp2(Tensor([0.0]).tile((8,)), Tensor([-3.0]).tile((8,)))
  - api: numpy.logaddexp2
    builds: "2.0.0"
    dtype: all - float64
    cause: values
    values: [{of: result, is: [nan, inf]}]
    gives: ["128.00026", "128.58522"]
    bound: {relative: 1.0e-3}
    reason: *logarithm
    reproducer: mnp.logaddexp2(Tensor([inf], ms.float32), Tensor([nan], ms.float32))
  - api: numpy.expm1
    builds: "2.0.0.."
    dtype: float32 + complex64
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 2.4e-7}
    reason: &computed It is computed as exp(x) - 1, so a small result loses its digits, down to none.
    reproducer: mnp.expm1(Tensor([1e-20], ms.float32))
  - api: numpy.expm1
    builds: "2.0.0.."
    dtype: float16
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 1.0e-3}
    reason: *computed
    reproducer: mnp.expm1(Tensor([0.0001], ms.float16))
  - api: numpy.expm1
    builds: "2.0.0.."
    dtype: float64 + complex128
    values: [{of: result, magnitude: ..1}]
    bound: {absolute: 4.5e-16}
    reason: *computed
    reproducer: mnp.expm1(Tensor([1e-20], ms.float64))
  - api: numpy.expm1
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: negative-zero}]
    gives: 0
    reason: It is computed as exp(x) - 1, which turns -0.0 into 0.0.
    reproducer: mnp.expm1(Tensor([-0.0], ms.float32))
  - api: numpy.power
    builds: "2.9.0.."
    dtype: float64
    bound: {ulp: 8}
    reason: A float64 power loses about a quarter of a unit in the last place for each unit of its exponent.
    reproducer:
      - mnp.power(Tensor([10.973083411605797, 10.973083411605797], ms.float64), Tensor([-16.55219675688428, -16.55219675688428], ms.float64))
  - api: numpy.power
    builds: "2.9.0.."
    dtype: float64
    values: [{magnitude: 16..}]
    bound: {ulp: 640}
    reason: The same loss reaches hundreds of units with a large exponent.
    reproducer:
      - mnp.power(Tensor([1.3739981224388151, 1.3739981224388151], ms.float64), Tensor([-593.5034549361438, -593.5034549361438], ms.float64))
  - api: "numpy.{power,vander}"
    builds: "2.0.0.."
    dtype: int64 + uint64
    cause: values
    values: [{of: result, magnitude: 9e15..}]
    reason: An integer power goes through float64, which loses the low bits past 2**53.
    reproducer:
      - mnp.power(Tensor([3]), Tensor([39]))
      - mnp.vander(Tensor([3]), 40)
  - api: numpy.geomspace
    builds: "2.9.0.."
    bound: {relative: 2.0e-5}
    reason: The ratio of neighbours is a power that may be 1 ULP off, and each further number multiplies that error.
    reproducer: mnp.geomspace(Tensor([2.9247181]).tile((12,)), Tensor([5.740248]).tile((12,)), endpoint=False)
  - api: numpy.geomspace
    builds: "2.5.0.."
    when: {args: {start: {dtype: complex}}}
    bound: {ulp: 256}
    reason: &complex A complex power is exp(y * log(x)) in its own precision, and each further number multiplies its error.
    reproducer: mnp.geomspace(Tensor([1+0j], ms.complex64), 1000)
  - api: numpy.geomspace
    builds: "2.5.0.."
    when: {args: {stop: {dtype: complex}}}
    bound: {ulp: 256}
    reason: *complex
    reproducer: mnp.geomspace(1, Tensor([1000+0j], ms.complex64))
  - api: "numpy.{float_power,power}"
    builds: "2.9.0.."
    values: [{magnitude: 16..}]
    dtype: float32
    bound: {ulp: 16}
    reason: A float32 power with a large exponent is several units off.
    reproducer:
      - mnp.power(Tensor([1.3919438, 1.3919438, 1.3919438, 1.3919438], ms.float32), Tensor([-243.26086], ms.float32))
  # Special values.
  - api: numpy.corrcoef
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: -1
    reason: NaN divided by zero is -inf, so a constant variable has a correlation of -1 with itself.
    reproducer: mnp.corrcoef(Tensor([[1, 1, 1], [1, 2, 4]], ms.float32))
  - api: "numpy.{std,var}"
    builds: "2.0.0.."
    when: {args: {ddof: {within: 1..}}}
    cause: values
    values: [{of: result, is: nan}]
    gives: [inf, -inf]
    reason: Where `ddof` leaves nothing to divide by, NaN divided by zero comes out infinite.
    reproducer: mnp.std(Tensor([nan], ms.float32), ddof=1)
  - api: numpy.std
    builds: "2.5.0.."
    dtype: complex
    cause: values
    values: [{of: result, is: [nan, inf]}]
    gives: 0
    reason: &where Where `ddof` leaves nothing to divide by, a complex result is zero.
    reproducer: mnp.std(Tensor([1+1j, 2+0j]), ddof=2)
  - api: numpy.var
    builds: "2.5.0.."
    dtype: complex
    cause: values
    values: [{of: result, is: [nan, inf]}]
    gives: 0
    reason: *where
    reproducer:
      - mnp.var(Tensor([1+1j, 2+0j]), ddof=2)
      - mnp.var(Tensor(1+0j, ms.complex128), ddof=1)
  - api: "numpy.{divide,divmod,floor_divide,reciprocal,true_divide}"
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: inf}, {magnitude: ..1e-45}]
    gives: [inf, -inf]
    reason: Division ignores the sign of a zero divisor, so 1 / -0.0 is inf.
    reproducer:
      - mnp.divide(Tensor([1.0], ms.float32), Tensor([-0.0], ms.float32))
      - mnp.reciprocal(Tensor([-0.0], ms.float32))
  - api: "numpy.{divide,divmod,floor_divide,true_divide}"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}, {magnitude: ..1e-45}]
    gives: -inf
    reason: NaN divided by zero is -inf.
    reproducer: mnp.divide(Tensor([nan], ms.float32), Tensor([0.0], ms.float32))
  - api: "numpy.{divide,floor_divide,reciprocal,true_divide}"
    builds: "2.0.0.."
    dtype: complex
    values: [{is: zero}]
    intermittent: true
    reason: A complex number divided by zero is zero, or whatever was in memory.
    reproducer:
      - mnp.divide(Tensor([1+2j], ms.complex64), Tensor([0.0], ms.float32))
      - mnp.floor_divide(Tensor([1+2j], ms.complex64), Tensor([0j], ms.complex64))
      - mnp.reciprocal(Tensor([0j], ms.complex64))
  - api: "numpy.{divmod,floor_divide}"
    builds: "2.0.0.."
    dtype: int64 + uint64
    cause: values
    values: [{magnitude: 9e15..}]
    reason: Integer floor division goes through float64, which loses the low bits past 2**53.
    reproducer: mnp.floor_divide(Tensor([9007199254740995]), Tensor([1]))
  - api: numpy.cbrt
    builds: "2.0.0.."
    cause: values
    values: [{is: [zero, negative-zero, inf]}]
    gives: nan
    reason: The sign is the number divided by its magnitude, which is NaN for zero and for infinity.
    reproducer: mnp.cbrt(Tensor([0.0, inf], ms.float32))
  - api: numpy.cbrt
    builds: "2.0.0.."
    cause: values
    when: {args: {as_dtype: {dtype: ints + bool}}}
    values: [{is: [zero, negative-zero]}]
    reason: The cube root of zero is NaN, which `dtype` turns into an arbitrary integer.
    reproducer: mnp.cbrt(Tensor([0.0], ms.float32), ms.int32)
  - api: numpy.sign
    builds: "2.0.0.."
    cause: values
    values: [{is: inf}]
    gives: nan
    reason: The sign is the number divided by its magnitude, which is NaN for infinity.
    reproducer: mnp.sign(Tensor([inf], ms.float32))
  - api: numpy.sign
    builds: "2.0.0.."
    dtype: signed
    cause: values
    values: [{is: least}]
    reason: The sign is the number divided by its magnitude, which wraps for the least integer.
    reproducer: mnp.sign(Tensor([-2147483648], ms.int32))
  - api: numpy.sign
    builds: "2.0.0.."
    dtype: int64 + uint32 + uint64
    cause: values
    values: [{magnitude: 16777216..}]
    reason: The sign is the number divided by its magnitude, which is rounded to float32.
    reproducer: mnp.sign(Tensor([16777219]))
  - api: "numpy.{gcd,lcm}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: zero}, {of: y, is: zero}]
    reason: A pair of zeros ends Euclid's algorithm before its first step, for all the other pairs too.
    reproducer: mnp.gcd(Tensor([0, 12], ms.int32), Tensor([0, 8], ms.int32))
  - api: "numpy.{diag,diagflat,tril,triu}"
    builds: "2.0.0.."
    cause: values
    values: [{is: [nan, inf]}]
    gives: nan
    reason: &elements Elements are picked by multiplying with a mask, so a NaN or an infinity that is masked gives NaN.
    reproducer: mnp.diag(Tensor([[1.0, inf], [inf, 1.0]], ms.float32))
  - api: [numpy.diagonal, numpy.trace]
    builds: "2.0.0"
    cause: values
    values: [{is: [nan, inf]}]
    gives: nan
    reason: *elements
    reproducer:
      - mnp.diagonal(Tensor([[1.0, inf], [inf, 1.0]], ms.float32))
      - mnp.trace(Tensor([[2.0], [-inf]]), axis1=1, axis2=0)
  - api: "numpy.{amax,max}"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    as_if: later-nan-is-least
    reason: &extreme A NaN is the extreme if it comes first, and is passed over anywhere else.
    reproducer: mnp.amax(Tensor([1.0, nan, 3.0], ms.float32))
  - api: "numpy.{amin,min}"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    as_if: later-nan-is-greatest
    reason: *extreme
    reproducer: mnp.amin(Tensor([3.0, nan, 1.0], ms.float32))
  - api: "numpy.{norm,pad}"
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}, {of: result, is: nan}]
    reason: *extreme
    reproducer:
      - mnp.norm(Tensor([3.0, nan, 1.0], ms.float32), inf)
      - mnp.pad(Tensor([3.0, nan, 1.0], ms.float32), 1, 'maximum')
  - api: "numpy.{amax,max}"
    builds: "2.0.0.."
    when: {args: {initial: {is_not: None}}}
    values: [{is: nan}]
    as_if: picked-are-least
    reason: &initial With `initial`, even a NaN that comes first is passed over.
    reproducer: mnp.amax(Tensor([nan, 1.0], ms.float32), initial=2)
  - api: "numpy.{amin,min}"
    builds: "2.0.0.."
    when: {args: {initial: {is_not: None}}}
    values: [{is: nan}]
    as_if: picked-are-greatest
    reason: *initial
    reproducer: mnp.amin(Tensor([nan, 1.0], ms.float32), initial=2)
  - api: "numpy.{intersect1d,setdiff1d}"
    builds: "2.5.0.."
    cause: [values, shape, raises]
    values: [{is: nan}]
    reason: A NaN compares as equal to everything, which leaves the numbers around it out of order.
    reproducer:
      - mnp.intersect1d(Tensor([0.0], ms.float32), Tensor([nan, 0.0], ms.float32))
      - mnp.setdiff1d(Tensor([3.0, nan, 1.0], ms.float32), Tensor([2.0], ms.float32))
  - api: ["numpy.{intersect1d,setdiff1d,unique}", ops.ListDiff]
    builds: "2.0.0.."
    dtype: float16
    cause: shape
    values: [{is: negative-zero}]
    reason: In float16, 0.0 and -0.0 can count as two values.
    reproducer:
      - mnp.unique(Tensor([0.0, 2.0, 3.0, 4.0, 5.0, 6.0, -0.0, 1.0], ms.float16))
      - mnp.setdiff1d(Tensor([0.0, 2.0, 3.0, 4.0, 5.0, 6.0, -0.0, 1.0], ms.float16), [9])
      - mnp.intersect1d(Tensor([0.0, 2.0, 3.0, 4.0, 5.0, 6.0, -0.0, 1.0], ms.float16), [9])
      - ops.ListDiff()(Tensor([-0.0], ms.float16), Tensor([0.0, 1.0, 1.0], ms.float16))
  - api: numpy.argwhere
    builds: "2.5.0.."
    dtype: float32
    cause: shape
    values: [{magnitude: 1e-45..1.2e-7}]
    as_if: picked-are-zero
    reason: A float32 below 1.2e-7 in magnitude counts as zero.
    reproducer: mnp.argwhere(Tensor([1e-8], ms.float32))
  - api: numpy.argwhere
    builds: "2.5.0.."
    dtype: float64
    cause: shape
    values: [{magnitude: 5e-324..2.3e-16}]
    as_if: picked-are-zero
    reason: A float64 below 2.2e-16 in magnitude counts as zero.
    reproducer: mnp.argwhere(Tensor([1e-17], ms.float64))
  # Numbers that pass through a narrower type.
  - api: "numpy.{diag,flip,fliplr,flipud,pad,rot90}"
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64 + float64
    as_if: through-float32
    reason: The elements pass through float32, and so lose digits.
    reproducer:
      - mnp.flip(Tensor([[0.1]], ms.float64))
      - mnp.pad(Tensor([0.1], ms.float64), 1, 'symmetric')
  - api: "numpy.{array,copy}"
    builds: "2.0.0..2.7.2"
    cause: values
    values: [{of: result, magnitude: 16777216..}]
    bound: {relative: 6.0e-8}
    reason: The copy passes through float32, which rounds integers past 2**24.
    reproducer: mnp.copy(Tensor([16777217]))
  - api: "numpy.{diag,flip,fliplr,flipud,pad,rot90}"
    builds: "2.0.0.."
    cause: values
    values: [{of: result, magnitude: 2147483520..}]
    gives: [0, -2147483648, -9223372036854775808]
    reason: &through On its way through float32 an integer near its dtype's limit rounds past it, and wraps.
    reproducer:
      - mnp.flip(Tensor([[2147483647]], ms.int32))
      - mnp.pad(Tensor([2147483647], ms.int32), 1, 'symmetric')
  - api: "numpy.{array,copy}"
    builds: "2.0.0..2.7.2"
    cause: values
    values: [{of: result, magnitude: 2147483520..}]
    gives: [0, -2147483648, -9223372036854775808]
    reason: *through
    reproducer: mnp.copy(Tensor([[2147483647]], ms.int32))
  - api: "numpy.{flip,fliplr,flipud,pad,rot90}"
    builds: "2.5.0.."
    cause: values
    values: [{of: result, is: complex}]
    as_if: result-is-real
    bound: {relative: 6.0e-8}
    reason: &elements-through The elements pass through float32, which drops the imaginary part.
    reproducer:
      - mnp.flip(Tensor([[1+2j]], ms.complex64))
      - mnp.pad(Tensor([1+2j], ms.complex64), 1, 'symmetric')
  - api: "numpy.{array,copy}"
    builds: "2.5.0..2.7.2"
    cause: values
    values: [{of: result, is: complex}]
    as_if: result-is-real
    bound: {relative: 6.0e-8}
    reason: *elements-through
    reproducer: mnp.copy(Tensor([[1+2j]], ms.complex64))
  - api: "numpy.{intersect1d,setdiff1d}"
    builds: "2.5.0.."
    dtype: float64
    as_if: through-float32
    reason: Float64 is sorted as float32, and the values come back rounded.
    reproducer:
      - mnp.intersect1d(Tensor([0.1], ms.float64), Tensor([0.1], ms.float64))
      - mnp.setdiff1d(Tensor([0.1], ms.float64), Tensor([2.0], ms.float64))
  - api: "numpy.{intersect1d,setdiff1d}"
    builds: "2.5.0.."
    cause: [values, shape]
    values: [{magnitude: 5e-324..1e-37}]
    reason: Float64 is sorted as float32, so distinct numbers that are too small for it all become zero.
    reproducer: mnp.setdiff1d(Tensor([1e-60, 2e-60], ms.float64), Tensor([3e-60], ms.float64))
  - api: "numpy.{array,asarray,asfarray,copy,empty_like,full_like,ones_like,zeros_like}"
    builds: "2.0.0.."
    cause: raises
    when: {args: {data: {is: "list[tensor] | tuple[tensor]", dtype: int64 + uint64}}}
    reason: NumPy reads a sequence of 64-bit integer tensors as `longlong`, which the module has no dtype for.
    reproducer:
      - mnp.asarray([Tensor([1], ms.int64)])
      - mnp.asfarray([Tensor([1], ms.int64)], None)
      - mnp.full_like([Tensor([1], ms.int64)], 1)
  - api: "numpy.{equal,not_equal}"
    builds: "2.5.0.dev20250202"
    cause: values
    when: {mixed: true}
    values: [{is: complex}]
    reason: Promoting a complex64 operand to complex128 drops its imaginary part.
    reproducer: mnp.equal(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
  - api: "numpy.{around,round}"
    builds: "2.0.0.."
    dtype: int64
    cause: values
    values: [{magnitude: 9007199254740992..}]
    as_if: through-float64
    reason: int64 is rounded through float64.
    reproducer: mnp.around(Tensor([9007199254740993]))
  - api: "numpy.{average,mean,nanmean,nanstd,nansum,nanvar,norm,pad,std,sum,var}"
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    cause: values
    values: [{magnitude: 2e4..}]
    reason: &large Large integers are summed as floats, so they lose their low bits and do not wrap.
    reproducer:
      - mnp.nansum(Tensor([2147483647, 1073741825, 5], ms.int32))
      - mnp.std(Tensor([1760209803], ms.int32))
      - mnp.var(Tensor([2147483646], ms.int32))
      - mnp.norm(Tensor([2147483647, 1073741825, 5], ms.int32), 1)
      - mnp.pad(Tensor([2147483647], ms.int32), 1, 'mean')
      - mnp.sum(Tensor([2147483647, 1073741825, 5], ms.int32))
      - mnp.sum(Tensor([67498038765455122]))
  - api: numpy.trace
    builds: "2.0.0"
    dtype: int32 + int64 + uint32 + uint64
    cause: values
    values: [{magnitude: 2e4..}]
    reason: *large
    reproducer: mnp.trace(Tensor([[2147483647]], ms.int32), dtype=ms.float32)
  - api: "numpy.{dot,inner,matmul,matrix_power,outer,tensordot}"
    builds: "2.0.0"
    dtype: int64
    cause: values
    values: [{of: result, magnitude: 2147483648..}]
    reason: A product of int64 matrices keeps only its low 32 bits.
    reproducer:
      - mnp.dot(Tensor([[4294967297]]), Tensor([[1]]))
      - mnp.matrix_power(Tensor([[65537]]), 2)
  - api: "numpy.{dot,floor_divide,inner,kron,multiply,power}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: &between A cast between complex64 and complex128 drops the imaginary part.
    reproducer:
      - mnp.multiply(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - mnp.floor_divide(Tensor([5.0], ms.float64), Tensor([1+2j], ms.complex64))
      - mnp.dot(Tensor([1+2j], ms.complex64), Tensor(1.0, ms.float64))
      - mnp.inner(Tensor([1+2j], ms.complex64), Tensor(1.0, ms.float64))
  - api: "numpy.{exp,exp2,expm1,log,log10,log2,reciprocal,sign,square}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: *between
    reproducer: mnp.square(Tensor([0.5+1j], ms.complex64), ms.complex128)
  # Tensors with no elements.
  - api: "numpy.{clip,maximum,minimum}"
    builds: "2.0.0.."
    cause: raises
    when: {empty: true, broadcast: true}
    reason: An empty tensor cannot be broadcast against another that has axes.
    reproducer:
      - mnp.maximum(Tensor([], ms.float32), Tensor([1.0], ms.float32))
      - mnp.clip(Tensor([], ms.float32), Tensor([1.0], ms.float32), None)
  - api: "numpy.{tril,triu}"
    builds: "2.5.0..2.6.0"
    cause: crash
    when: {empty: true}
    reason: &empty An empty matrix ends the process with a division by zero.
    reproducer: mnp.tril(Tensor(np.zeros((2, 0)), ms.float32))
  - api: numpy.tri
    builds: "2.5.0"
    cause: crash
    when: {args: {rows: {equals: 0}}}
    reason: *empty
    reproducer: mnp.tri(0, 1)
  - api: numpy.tri
    builds: "2.5.0"
    cause: crash
    when: {args: {columns: {equals: 0}}}
    reason: *empty
    reproducer: mnp.tri(1, 0)
  - api: "numpy.{array_equal,array_equiv,sometrue,sum}"
    builds: "2.0.0.."
    cause: [values, crash]
    when: {empty: true}
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer:
      - mnp.array_equal(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.array_equiv(Tensor([], ms.float32), -0.75)
      - mnp.sometrue(Tensor([], ms.float32))
      - mnp.sum(Tensor([], ms.float64))
      - mnp.sum(Tensor([], ms.float32), 0, keepdims=True)
      - mnp.sum(Tensor(np.zeros((2, 0)), ms.float32), 1)
  - api: "numpy.{inner,matmul,tensordot}"
    builds: "2.5.0.."
    when: {empty: true}
    intermittent: true
    cause: [values, crash]
    reason: A product over no elements returns whatever is in memory.
    reproducer:
      - mnp.matmul(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((0, 2)), ms.float32))
      - mnp.inner(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((2, 0)), ms.float32))
      - mnp.tensordot(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((0, 2)), ms.float32), 1)
  - api: "numpy.{eye,full,full_like,identity,ones_like,zeros_like}"
    builds: "2.0.0..2.5.0"
    cause: [raises, missing]
    empty_result: true
    reason: An empty result of a 64-bit dtype raises AttributeError.
    reproducer:
      - mnp.zeros_like(Tensor([], ms.int64))
      - mnp.full_like(Tensor([], ms.int64), 1)
      - mnp.full((0,), 1, ms.int64)
      - mnp.eye(0, 6, 0, ms.int64)
      - mnp.identity(0, ms.int64)
  - api: "numpy.{geomspace,linspace,logspace}"
    builds: "2.0.0.."
    cause: raises
    empty_result: true
    reason: Bounds with no elements are broadcast by tiling, which fails.
    reproducer: mnp.linspace(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: ["numpy.{cumprod,polyder,polyint,ravel,sign,squeeze}", "Tensor.{ravel,squeeze}", "ops.{ravel,squeeze}"]
    builds: "2.0.0"
    cause: [raises, missing]
    when: {empty: true}
    reason: &operator An operator on the way, most often one that reshapes or tiles, fails on a tensor with no elements.
    reproducer: mnp.ravel(Tensor([], ms.float32))
  - api: numpy.triu
    builds: ["2.0.0", "2.6.0.."]
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer: mnp.triu(Tensor([], ms.float32))
  - api: "numpy.{dot,heaviside,multiply}"
    builds: "2.0.0.."
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer:
      - mnp.dot(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.multiply(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.multiply(Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
      - mnp.multiply(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.heaviside(Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
      - mnp.heaviside(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: "numpy.{append,in1d,inner,isin,matmul,outer}"
    builds: "2.0.0"
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer:
      - mnp.in1d(Tensor([], ms.float32), Tensor([1.0], ms.float32))
      - mnp.append(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.inner(Tensor([], ms.float32), Tensor([], ms.float32))
      - mnp.matmul(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: "numpy.{atleast_1d,atleast_2d,atleast_3d,broadcast_arrays,ix_}"
    builds: "2.0.0"
    cause: raises
    empty_result: true
    reason: *operator
    reproducer: mnp.atleast_1d(Tensor([], ms.float32))
  - api: "numpy.{column_stack,concatenate,dstack,vstack}"
    builds: "2.0.0"
    cause: raises
    empty_result: true
    reason: *operator
    reproducer:
      - mnp.column_stack((Tensor([], ms.float32), Tensor([], ms.float32)))
      - mnp.concatenate((Tensor([], ms.float32), Tensor([], ms.float32)), None)
  - api: "numpy.{broadcast_to,matrix_power,repeat}"
    builds: "2.0.0.."
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer:
      - mnp.broadcast_to(Tensor([], ms.float32), (3, 0))
      - mnp.matrix_power(Tensor(np.zeros((2, 0, 0)), ms.float32), 0)
      - mnp.repeat(Tensor(np.zeros((2, 0)), ms.float32), 3, 0)
      - mnp.repeat(Tensor([], ms.float32), 3)
  - api:
      - "numpy.{histogram,histogram_bin_edges,polyval,reshape,tensordot,unravel_index,vander}"
      - "ops.{block_diag,inner}"
      - "Tensor.{inner,reshape}"
      - ops.reshape
    builds: "2.0.0"
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer:
      - mnp.histogram(Tensor([], ms.float32), [1, 2])
      - mnp.histogram_bin_edges(Tensor([], ms.float32), 1, (1, 4))
      - mnp.polyval(Tensor([1.0], ms.float32), Tensor([], ms.float32))
      - mnp.reshape(Tensor([], ms.float32), (0, 1))
      - mnp.tensordot(Tensor([], ms.float32), Tensor([1.0], ms.float32), 0)
      - mnp.unravel_index(Tensor([], ms.int32), (3,))
      - mnp.vander(Tensor([], ms.float32), 1)
      - ops.block_diag(Tensor([], ms.float32), Tensor([[1.0]]))
      - ops.inner(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: numpy.histogram2d
    builds: "2.0.0..2.5.0"
    cause: [raises, missing]
    when: {empty: true}
    reason: *operator
    reproducer: mnp.histogram2d(Tensor([], ms.float32), Tensor([], ms.float32), ([1, 2], [1, 2]))

  - api: "numpy.{array,asarray,copy}"
    builds: "2.5.0.."
    cause: raises
    when: {args: {data: {is: "list[tensor] | tuple[tensor]", dtype: bfloat16}}}
    reason: A sequence of bfloat16 tensors goes through NumPy, and does not come back.
    reproducer: mnp.asarray([Tensor([1.0], ms.bfloat16), Tensor([1.0], ms.bfloat16)])

  - api: numpy.asarray
    builds: "2.0.0"
    cause: raises
    empty_result: true
    reason: Nested empty lists are refused.
    reproducer: mnp.asarray([[]])

  - api: "numpy.{intersect1d,setdiff1d}"
    builds: "2.5.0.."
    when: {mixed: true, args: {y: {dtype: float64}}}
    as_if: through-float32
    reason: Float64 is sorted as float32, so its numbers come to equal those of a narrower tensor.
    reproducer: mnp.setdiff1d(Tensor([1.1]), Tensor([1.1], ms.float64))

  - api: numpy.trace
    builds: "2.5.0.."
    when: {args: {dtype: {dtype: bfloat16}}}
    cause: values
    reason: A cast to bfloat16 makes 1 of every number but 0.
    reproducer: mnp.trace(Tensor([[0.5], [0.25]]), dtype=ms.bfloat16)

  - api: numpy.pad
    builds: "2.0.0.."
    dtype: float64
    when: {args: {reflect_type: {equals: "'odd'"}}}
    bound: {absolute: 4.0e-6, relative: 4.0e-7}
    reason: The edge that an odd reflection turns about passes through float32.
    reproducer: mnp.pad(Tensor([0.09230386129927735], ms.float64), 1, 'symmetric', reflect_type='odd')

  - api: "numpy.{round,around}"
    builds: "2.0.0.."
    dtype: int64
    values: [{magnitude: 9e12..}]
    bound: {relative: 4.0e-16}
    reason: int64 is scaled in float64, where it can pass 2**53.
    reproducer: mnp.round(Tensor([4206496470544045]), 1)

  - api: numpy.tensordot
    builds: "2.0.0"
    when: {rank: 0}
    cause: raises
    reason: A tensor of rank 0 cannot be transposed on the way.
    reproducer: mnp.tensordot(Tensor(1, ms.int32), Tensor([3], ms.int32), ((), ()))

  - api: numpy.pad
    builds: "2.5.0.."
    dtype: unsigned
    when: {args: {reflect_type: {equals: "'odd'"}}}
    cause: values
    reason: An odd reflection that wraps below 0 loses its low bits.
    reproducer: mnp.pad(Tensor([[[1, 2]]], ms.uint64), ((1, 1), (1, 1), (7, 2)), 'symmetric', reflect_type='odd')

  - api: "numpy.{flip,fliplr,flipud,rot90}"
    builds: "2.5.0..2.6.0"
    dtype: float16
    cause: values
    reason: Float16 is not flipped.
    reproducer: mnp.flip(Tensor([[1.0, 2.0], [3.0, 4.0]], ms.float16))
  - api: numpy.digitize
    builds: "2.5.0..2.6.0"
    when: {args: {knots: {dtype: float16}}}
    cause: values
    reason: Falling edges of float16 are not flipped.
    reproducer: mnp.digitize(Tensor([1.0], ms.float16), Tensor([1.875, 0.625, 0.0, -0.625], ms.float16))

  - api: numpy.piecewise
    builds: "2.5.0"
    when: {empty: true}
    cause: raises
    reason: It fails on an empty tensor.
    reproducer: mnp.piecewise(Tensor([], ms.float32), [Tensor([], ms.bool_)], [True])

  - api: numpy.sign
    builds: "2.0.0.."
    values: [{of: x, is: inf}]
    when: {args: {as_dtype: {dtype: ints}}}
    cause: values
    reason: An infinity is divided by its size, and the NaN is then cast to an integer.
    reproducer: mnp.sign(Tensor([inf], ms.float32), ms.int32)
  - api: numpy.nanmean
    builds: "2.0.0.."
    when: {args: {dtype: {dtype: complex}}}
    values: [{of: x, is: nan}]
    gives: 0
    reason: A complex zero divided by zero is zero.
    reproducer: "mnp.nanmean(Tensor([nan]), None, ms.complex128)"
  - api: numpy.geomspace
    builds: "2.5.0.dev20250202"
    cause: values
    when: {args: {start: {dtype: complex64}, dtype: {is_not: None}}}
    reason: With complex bounds and a real dtype, the ratio of neighbours loses its imaginary part.
    reproducer: "mnp.geomspace(Tensor([3+5j], ms.complex64), Tensor([7+8j], ms.complex64), 3, dtype=ms.float64)"
  - api: numpy.pad
    builds: "2.0.0.."
    dtype: complex
    cause: values
    when: {args: {reflect_type: {equals: "'odd'"}}}
    reason: An odd reflection of complex numbers conjugates what it subtracts.
    reproducer: "mnp.pad(Tensor([1+2j, 3+1j]), 1, 'reflect', reflect_type='odd')"
  - api: numpy.pad
    builds: "2.5.0..2.6.0"
    dtype: float16
    cause: values
    when: {args: {mode: {equals: "'reflect' | 'symmetric'"}}}
    reason: The reversed slice of a float16 vector comes in forward order, so its reflection is not mirrored.
    reproducer: "mnp.pad(Tensor([1, 2, 3, 4, 5], ms.float16), ((2, 1),), 'reflect')"
  - api: "numpy.{intersect1d,setdiff1d}"
    builds: "2.5.0.."
    cause: [values, shape]
    values: [{magnitude: 3.5e38..1.8e308}]
    reason: Float64 is sorted as float32, so distinct numbers that are too large for it all become infinite.
    reproducer:
      - "mnp.intersect1d(Tensor([1e101, 1e128], ms.float64), Tensor([2.0], ms.float64))"
      - "mnp.setdiff1d(Tensor([1e101, 1e128], ms.float64), Tensor([1e60], ms.float64))"
  - api: numpy.geomspace
    builds: "2.5.0.dev20250202"
    cause: values
    when: {args: {stop: {dtype: complex64}, dtype: {is_not: None}}}
    reason: With a complex end and a real dtype, the ratio of neighbours loses its imaginary part.
    reproducer: "mnp.geomspace(1000, Tensor([0.54042345+5.6673136j], ms.complex64), 7, dtype=ms.float64)"
  - api: numpy.sum
    builds: "2.5.0.."
    when: {args: {dtype: {dtype: uint64}}}
    values: [{of: result, within: 9.3e18..}]
    gives: 0
    reason: Integers are summed as floats, and a negative total is 0 in uint64.
    reproducer: "mnp.sum(Tensor([-2], ms.int8), dtype=ms.uint64)"
  - api: numpy.geomspace
    builds: "2.0.0.."
    bound: {ulp: 128}
    when: {args: {dtype: {dtype: float64}}}
    reason: The ratio of neighbours is rounded, and each further number multiplies that error.
    reproducer: "mnp.geomspace(256, Tensor([6.365351083422008], ms.float64), dtype=ms.float64)"
  - api: numpy.logaddexp2
    builds: "2.0.0.."
    values: [{of: result, within: -150..-125}]
    gives: [-inf, -127]
    bound: {absolute: 1}
    reason: A sum of powers that is subnormal counts as zero, or as the least normal number.
    reproducer: "mnp.logaddexp2(Tensor([-137.15715]).tile((16,)), Tensor([-726.9408]).tile((16,)))"

  - api: numpy.setdiff1d
    builds: "2.5.0.dev20250202"
    cause: shape
    when: {args: {x: {dtype: complex64}, y: {dtype: float64}}}
    reason: Beside float64, complex64 is compared by its real part.
    reproducer: mnp.setdiff1d(Tensor([3+2j, 1+4j], ms.complex64), Tensor([3.0], ms.float64), True)
