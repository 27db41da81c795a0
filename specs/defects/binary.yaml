# Known defects of real builds: elementwise functions of two operands.
format: 1
expect:
  - api:
      - "{Tensor,ops,mint}.{div,divide,floor_divide}"
      - "{Tensor,ops}.true_divide"
      - "Tensor.{__floordiv__,__ifloordiv__,__itruediv__,__rfloordiv__,__truediv__,div_,floor_divide_}"
      - ops.floor_div
      - "ops.{Div,FloorDiv,RealDiv,floordiv,tensor_div,tensor_floordiv}"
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
      - "ops.{Div,FloorDiv,RealDiv,floordiv,tensor_div,tensor_floordiv}"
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
      - "ops.{Div,FloorDiv,RealDiv,floordiv,tensor_div,tensor_floordiv}"
    builds: "2.0.0.."
    dtype: complex
    values: [{is: zero}]
    intermittent: true
    reason: A complex number divided by zero is zero, or whatever was in memory.
    reproducer:
      - "Tensor([1+2j]) // Tensor([0j])"
      - "Tensor([1+2j]) / Tensor([0j])"
      - "Tensor([1+2j]).div(Tensor([0j]))"
      - ops.Div()(Tensor([1+2j]), Tensor([0j]))
      - ops.RealDiv()(Tensor([1+2j]), Tensor([0j]))
      - ops.tensor_div(Tensor([1+2j]), Tensor([0j]))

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
      - Tensor.__itruediv__
      - "ops.{floor_div,floor_mod}"
      - "ops.{FloorDiv,FloorMod,floordiv,floormod,tensor_floordiv,tensor_mod}"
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
      - Tensor([9223372036854775807]).__itruediv__(Tensor([4]), rounding_mode='floor')

  - api: ["{Tensor,ops,mint}.{div,divide}", Tensor.div_, "Tensor.{__itruediv__,__truediv__}"]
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

  - api: ["{Tensor,ops,mint}.{maximum,minimum}", "mint.{max,min}", "ops.{Maximum,Minimum}"]
    builds: "2.0.0.."
    dtype: floats
    values: [{of: x, is: nan}]
    gives: y
    bound: {relative: 6.0e-8}
    reason: A NaN in the first operand is dropped, though the documentation says that a NaN is returned.
    reproducer: "ops.maximum(Tensor([nan]), Tensor([5.0]))"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}", "ops.{Pow,pows,tensor_pow}"]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{of: result, magnitude: 9e15..}]
    bound: {relative: 3.0e-16}
    reason: An integer power goes through float64, which loses the low bits past 2**53.
    reproducer:
      - "Tensor([3]) ** 39"
      - "3 ** Tensor([39])"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}", "ops.{Pow,pows,tensor_pow}"]
    builds: "2.0.0.."
    dtype: int64
    values: [{of: result, within: 9.223372036854775e18..}]
    reason: An integer power goes through float64, so one just below 2**63 rounds up and wraps.
    reproducer:
      - "Tensor([9223372036854775807]) ** 1"
      - "9223372036854775807 ** Tensor([1])"

  - api: ["{Tensor,ops,mint}.pow", "Tensor.{__pow__,__rpow__}", "ops.{Pow,pows,tensor_pow}"]
    builds: "2.0.0.."
    dtype: uint64
    values: [{of: result, within: 1.844674407370955e19..}]
    reason: An integer power goes through float64, so one just below 2**64 rounds up and wraps.
    reproducer: "Tensor(np.array([18446744073709551615], np.uint64)) ** Tensor([1], ms.uint64)"

  - api:
      - "{Tensor,ops,mint}.pow"
      - "Tensor.{__pow__,__rpow__}"
      - "ops.{Pow,pows,tensor_pow}"
      - Tensor.float_power
      - mint.float_power
      - ops.float_power
    builds: "2.9.0.."
    dtype: float64
    bound: {ulp: 8}
    reason: A float64 power loses about a quarter of a unit in the last place for each unit of its exponent.
    reproducer: >-
      Tensor([10.973083411605797, 10.973083411605797], ms.float64) ** Tensor([-16.55219675688428, -16.55219675688428],
      ms.float64)

  - api:
      - "{Tensor,ops,mint}.pow"
      - "Tensor.{__pow__,__rpow__}"
      - "ops.{Pow,pows,tensor_pow}"
      - Tensor.float_power
      - mint.float_power
      - ops.float_power
    builds: "2.9.0.."
    dtype: float64
    values: [{magnitude: 16..}]
    bound: {ulp: 640}
    reason: The same loss reaches hundreds of units with a large exponent.
    reproducer: >-
      Tensor([1.3739981224388151, 1.3739981224388151], ms.float64) ** Tensor([-593.5034549361438, -593.5034549361438],
      ms.float64)

  - api: ["{Tensor,ops,mint}.pow", Tensor.__pow__, "ops.{Pow,pows,tensor_pow}"]
    builds: "2.9.0.."
    dtype: float32
    values: [{magnitude: 16..}]
    bound: {ulp: 16}
    reason: A float32 power with a large exponent is several units off.
    reproducer:
      - "Tensor([1.3919438, 1.3919438, 1.3919438, 1.3919438]) ** -243.26086"

  - api: mint.bitwise_and
    builds: "2.7.0.."
    cause: values
    when: {mixed: true}
    values: [{of: y, magnitude: 128..}]
    reason: A wider second operand is cut to the dtype of the first, though the result has the wider one.
    reproducer: "mint.bitwise_and(Tensor([-1], ms.int32), Tensor([4294967297]))"

  - api: ["{Tensor,ops,mint}.logical_xor", ops.LogicalXor]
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

  - api:
      - "{Tensor,ops,mint}.{div,divide}"
      - "{Tensor,ops}.true_divide"
      - "Tensor.{__itruediv__,__truediv__,div_}"
      - ops.Div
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

  - api: ["{Tensor,ops,mint}.gcd", "{Tensor,ops}.lcm", "ops.{Gcd,Lcm}"]
    builds: "2.0.0..2.9.0"
    cause: crash
    values: [{within: ..-2147483648}]
    reason: The least integer kills the process with SIGFPE when Euclid's algorithm divides it by -1.
    reproducer: "ops.gcd(Tensor([-2147483648], ms.int32), Tensor([-1], ms.int32))"

  - api: ["{Tensor,ops}.{div,divide,fmod,true_divide}", "Tensor.{__rtruediv__,__truediv__}", ops.Div]
    builds: "2.0.0"
    cause: crash
    values: [{within: ..-2147483648}, {within: -1}]
    reason: The least integer divided by -1 kills the process with SIGFPE.
    reproducer:
      - "Tensor([-2147483648], ms.int32).fmod(Tensor(-1, ms.int32))"
      - Tensor([-2147483648], ms.int32).__itruediv__(Tensor([-1], ms.int32))

  - api: ["{Tensor,ops,mint}.{maximum,minimum}", "ops.{Maximum,Minimum}", "mint.{max,min}"]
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
      - "ops.{Div,tensor_mul}"
    builds: "2.9.0.."
    cause: crash
    when: {args: {x: {dtype: float16, rank: 1..}, y: {dtype: bfloat16, rank: 0}}}
    reason: &segfault A float16 tensor with a bfloat16 tensor of rank 0 is a segmentation fault.
    reproducer:
      - Tensor([7.0], ms.float16) * Tensor(3.0, ms.bfloat16)
      - Tensor([7.0], ms.float16).__rmul__(Tensor(3.0, ms.bfloat16))
      - Tensor([7.0], ms.float16).__rtruediv__(Tensor(3.0, ms.bfloat16))
      - ops.Mul()(Tensor([7.0], ms.float16), Tensor(3.0, ms.bfloat16))
      - ops.tensor_mul(Tensor([7.0], ms.float16), Tensor(3.0, ms.bfloat16))

  - api:
      - "{Tensor,ops,mint}.{div,divide,fmod,mul}"
      - "{Tensor,ops}.{multiply,true_divide}"
      - "Tensor.{__imul__,__itruediv__,__mul__,__rmul__,__truediv__,div_,mul_}"
      - ops.Mul
      - "ops.{Div,tensor_mul}"
    builds: "2.9.0.."
    cause: crash
    when: {args: {x: {dtype: bfloat16, rank: 0}, y: {dtype: float16, rank: 1..}}}
    reason: *segfault
    reproducer:
      - "Tensor(7.0, ms.bfloat16) * Tensor([3.0], ms.float16)"
      - Tensor(7.0, ms.bfloat16).__rmul__(Tensor([3.0], ms.float16))
      - ops.Mul()(Tensor(7.0, ms.bfloat16), Tensor([3.0], ms.float16))
      - ops.tensor_mul(Tensor(7.0, ms.bfloat16), Tensor([3.0], ms.float16))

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

  - api: ["Tensor.{__imod__,__mod__,__rmod__}", ops.floor_mod, "ops.{FloorMod,floormod,tensor_mod}"]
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
      - "ops.{Div,Equal,FloorDiv,LogicalAnd,LogicalOr,LogicalXor,NotEqual,Pow,RealDiv,floordiv,pows,tensor_add}"
      - "ops.{tensor_div,tensor_floordiv,tensor_mul,tensor_pow,tensor_sub}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: A cast between complex64 and complex128 drops the imaginary part.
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
      - ops.FloorDiv()(Tensor([5.0], ms.float64), Tensor([1+2j], ms.complex64))
      - ops.tensor_floordiv(Tensor([5.0], ms.float64), Tensor([1+2j], ms.complex64))
      - ops.floordiv(Tensor([5.0], ms.float64), Tensor([1+2j], ms.complex64))
      - ops.LogicalXor()(Tensor([2j], ms.complex64), Tensor([0.0], ms.float64))
      - ops.LogicalAnd()(Tensor([2j], ms.complex64), Tensor([1.0], ms.float64))
      - ops.LogicalOr()(Tensor([2j], ms.complex64), Tensor([0.0], ms.float64))
      - ops.tensor_add(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - ops.tensor_sub(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - ops.tensor_mul(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))

  - api: Tensor.__truediv__
    builds: "2.9.0.."
    dtype: int64 + uint64
    when: {args: {rounding_mode: {equals: "'floor'"}}}
    values: [{magnitude: 9e15..}]
    cause: values
    reason: Integer floor division goes through float64, which loses the low bits past 2**53.
    reproducer: Tensor([38186196073511707], ms.uint64).__truediv__(Tensor([1], ms.uint64), rounding_mode='floor')

  - api:
      - "{COO,CSR}Tensor.astype"
      - Tensor.cov
      - Tensor.xdivy
      - Tensor.inner
      - Tensor.xlogy
      - ops.cov
      - ops.xdivy
      - ops.inner
      - ops.xlogy
      - ops.float_power
      - mint.xlogy
      - "ops.{DivNoNan,Xdivy,Xlogy,gaussian_nll_loss,l1_loss}"
      - nn.GaussianNLLLoss
      - nn.L1Loss
      - nn.RMSELoss
      - numpy.average
      - "{Tensor,ops}.{addmv,addr}"
      - "ops.{ScatterNdUpdate,kron,scatter_nd_update,vecdot}"
      - nn.MAELoss
      - nn.MSELoss
      - "numpy.{radians,deg2rad,rad2deg,in1d,isin,linspace,tensordot}"
      - "numpy.{array_equal,array_equiv,logaddexp2,matmul,mean,sum}"
      - "ops.{MulNoNan,Assign,AssignAdd,vector_norm}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: A cast between complex64 and complex128 drops the imaginary part.
    reproducer:
      - ops.xdivy(Tensor([3+2j], ms.complex64), Tensor([1.5], ms.float64))
      - "nn.RMSELoss()(Tensor([1.5], ms.float64), Tensor([3+2j], ms.complex64))"
      - "mnp.average(Tensor([1.0, 0.5], ms.float64), weights=Tensor([3, 1+4j], ms.complex64))"
      - "ops.addr(Tensor([[1.0]], ms.float64), Tensor([3+2j], ms.complex64), Tensor([3+2j], ms.complex64))"
      - ops.addmv(Tensor([1.5], ms.float64), Tensor([[3+2j]], ms.complex64), Tensor([3], ms.complex64))
      - "ops.ScatterNdUpdate()(Tensor([1+1j], ms.complex128), Tensor([[0]]), Tensor([3+2j], ms.complex64))"
      - "ops.scatter_nd_update(Tensor([1+1j], ms.complex128), Tensor([[0]]), Tensor([3+2j], ms.complex64))"
      - "ops.kron(Tensor([3+2j], ms.complex64), Tensor([1.5], ms.float64))"
      - "ops.vecdot(Tensor([3+2j], ms.complex64), Tensor([1+4j], ms.complex128))"
      - "nn.GaussianNLLLoss()(Tensor([3+2j], ms.complex64), Tensor([1+4j], ms.complex128), Tensor([7.0]))"
      - ops.xlogy(Tensor([3+2j], ms.complex64), Tensor([1.5], ms.float64))
      - ops.inner(Tensor([3+2j], ms.complex64), Tensor(1+4j, ms.complex128))
      - ops.float_power(Tensor([3+2j], ms.complex64), Tensor([3+2j], ms.complex64))
      - ops.cov(Tensor([[1, 2], [3+2j, 1j]], ms.complex64), aweights=Tensor([4.0, 5.0], ms.float64))
      - ops.gaussian_nll_loss(Tensor([3+2j], ms.complex64), Tensor([1+4j], ms.complex128), Tensor([7.0]))
      - ops.l1_loss(Tensor([3+2j], ms.complex64), Tensor([1+4j], ms.complex128))
      - "nn.MSELoss()(Tensor([1.5], ms.float64), Tensor([3+2j], ms.complex64))"
      - mnp.array_equal(Tensor([3+2j], ms.complex64), Tensor([3.0], ms.float64))
      - mnp.array_equiv(Tensor([3+2j], ms.complex64), Tensor([3.0], ms.float64))
      - mnp.logaddexp2(Tensor([1+2j]), Tensor([2+1j]), ms.complex64)
      - mnp.matmul(Tensor([3+2j], ms.complex64), Tensor([[1+4j]], ms.complex64), ms.complex128)
      - mnp.mean(Tensor([3+2j], ms.complex64), dtype=ms.complex128)
      - mnp.sum(Tensor([3+2j], ms.complex64), dtype=ms.complex128)
      - mnp.rad2deg(Tensor([3+2j], ms.complex64), ms.complex128)
      - mnp.in1d(Tensor([3+2j], ms.complex64), Tensor([3.0], ms.float64))
      - mnp.isin(Tensor([3+2j], ms.complex64), Tensor([3.0], ms.float64))
      - mnp.tensordot(Tensor(3+2j, ms.complex64), Tensor([1+4j], ms.complex128), 0)
      - ops.Assign()(Tensor([1+4j], ms.complex128), Tensor([3+2j], ms.complex64))
      - x = Tensor([1+4j], ms.complex128); (ops.AssignAdd()(x, Tensor([3+2j], ms.complex64)), x)
      - mnp.linspace(Tensor([1+4j], ms.complex128), Tensor([3+2j], ms.complex64), 3, retstep=True)
      - ops.vector_norm(Tensor([3+2j], ms.complex64), dtype=ms.complex128)
      - mnp.radians(Tensor([3+2j], ms.complex64), ms.complex128)
      - mnp.deg2rad(Tensor([3+2j], ms.complex64), ms.complex128)
      - ms.COOTensor(Tensor([[0, 0]]), Tensor([3+2j], ms.complex64), (1, 1)).astype(ms.complex128)
      - ms.CSRTensor(Tensor([0, 1]), Tensor([0]), Tensor([3+2j], ms.complex64), (1, 1)).astype(ms.complex128)
  - api:
      - "{Tensor,ops}.ldexp"
      - "ops.{mse_loss,SquaredDifference}"
      - "numpy.{logaddexp2,polyval}"
      - nn.MultiClassDiceLoss
    builds: "2.5.0.dev20250202"
    cause: values
    when: {mixed: true}
    values: [{is: complex}]
    reason: Beside float64 or complex128, a step in complex64 loses its imaginary part.
    reproducer:
      - "ops.mse_loss(Tensor([1.5], ms.float64), Tensor([3+2j], ms.complex64))"
      - ops.ldexp(Tensor([1+4j], ms.complex128), Tensor([3+2j], ms.complex64))
      - ops.SquaredDifference()(Tensor([3+2j], ms.complex64), Tensor([1+4j], ms.complex128))
      - mnp.polyval(Tensor([1+4j, 1j], ms.complex128), Tensor([3+2j], ms.complex64))
      - nn.MultiClassDiceLoss(activation='tanh')(Tensor([[3+2j]], ms.complex64), Tensor([[0.25]], ms.float64))
      - "mnp.logaddexp2(Tensor([-0.125+0.125j], ms.complex64), Tensor([-0.375], ms.float64))"
  - api: Tensor.bitwise_right_shift
    builds: "2.0.0"
    cause: raises
    when: {args: {y: {dtype: complex}}}
    reason: A complex shift cannot be cast to an integer.
    reproducer: "Tensor([1]).bitwise_right_shift(Tensor([2], ms.complex64))"

  - api: ["{Tensor,ops,mint}.pow", "ops.{Pow,pows,tensor_pow}", Tensor.__pow__, numpy.power]
    builds: "2.0.0.."
    values: [{magnitude: 9e15..}, {of: result, within: -1}]
    gives: 1
    reason: An integer power goes through float64, where an exponent past 2**53 is even.
    reproducer: ops.pow(Tensor([-1]), Tensor([9223372036854775807]))
