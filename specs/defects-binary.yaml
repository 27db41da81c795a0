format: 1
expect:
  - api: &quotients
      - "*.div"
      - "*.div_"
      - "*.divide"
      - "*.true_divide"
      - "*.floor_div*"
      - Tensor.__*truediv__
      - Tensor.__*floordiv__
    builds: "2.0.0.."
    dtype: floats
    values: [{is: negative-zero}, {of: result, is: inf}]
    reason: Division ignores the sign of a zero divisor, so 1 / -0.0 is inf.
    reproducer: "Tensor([1.0]) / Tensor([-0.0])"

  - api: *quotients
    builds: "2.0.0.."
    dtype: floats
    values: [{is: nan}, {is: zero}]
    reason: NaN divided by zero is -inf.
    reproducer: "Tensor([nan]) / Tensor([0.0])"

  - api: *quotients
    builds: "2.0.0.."
    dtype: complex
    values: [{is: zero}]
    reason: A complex number divided by zero is zero, or whatever was in memory.
    reproducer: "Tensor([1+2j]) // Tensor([0j])"

  - api:
      - "*.div"
      - "*.div_"
      - "*.divide"
      - "*.floor_div*"
      - "*.remainder*"
      - ops.floor_mod
      - Tensor.__*floordiv__
      - Tensor.__*mod__
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 9e15..}]
    cause: values
    reason: Integer floor division and its remainder go through float64, which loses the low bits past 2**53.
    reproducer: "Tensor([9223372036854775807]) % Tensor([4])"

  - api: ["*.div", "*.div_", "*.divide"]
    builds: "2.5.0.."
    dtype: ints
    when: {args: {rounding_mode: {equals: "'trunc'"}}}
    values: [{magnitude: 16777216..}]
    reason: Truncating integer division goes through float32, which loses the low bits past 2**24.
    reproducer: "ops.div(Tensor([2147483647], ms.int32), Tensor([3], ms.int32), rounding_mode='trunc')"

  - api: "*.fmod"
    builds: "2.5.0.."
    dtype: ints
    values: [{magnitude: 16777216..}]
    reason: The quotient behind an integer `fmod` goes through float32, so past 2**24 the rest can exceed the divisor.
    reproducer: "ops.fmod(Tensor([2147483647], ms.int32), Tensor([3], ms.int32))"

  - api: ["*.maximum", "*.minimum"]
    builds: "2.0.0.."
    dtype: floats
    values: [{of: x, is: nan}]
    reason: A NaN in the first operand is dropped, though the documentation says that a NaN is returned.
    reproducer: "ops.maximum(Tensor([nan]), Tensor([5.0]))"

  - api: &powers ["*.pow", Tensor.__*pow__]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{of: result, magnitude: 9e15..}]
    bound: {relative: 3e-16}
    reason: An integer power goes through float64, which loses the low bits past 2**53.
    reproducer: "Tensor([3]) ** 39"

  - api: *powers
    builds: "2.0.0.."
    dtype: int64
    values: [{of: result, within: 9.223372036854775e18..}]
    reason: An integer power goes through float64, so one just below 2**63 rounds up and wraps.
    reproducer: "Tensor([9223372036854775807]) ** 1"

  - api: *powers
    builds: "2.0.0.."
    dtype: uint64
    values: [{of: result, within: 1.844674407370955e19..}]
    reason: An integer power goes through float64, so one just below 2**64 rounds up and wraps.
    reproducer: "Tensor(np.array([18446744073709551615], np.uint64)) ** Tensor([1], ms.uint64)"

  - api: *powers
    builds: "2.9.0.."
    dtype: float64
    bound: {ulp: 8}
    reason: A float64 power loses about a quarter of a unit in the last place for each unit of its exponent.
    reproducer: "Tensor([10.973083411605797, 10.973083411605797], ms.float64) ** Tensor([-16.55219675688428, -16.55219675688428], ms.float64)"

  - api: *powers
    builds: "2.9.0.."
    dtype: float64
    values: [{magnitude: 16..}]
    bound: {ulp: 640}
    reason: The same loss reaches hundreds of units with a large exponent.
    reproducer: "Tensor([1.3739981224388151, 1.3739981224388151], ms.float64) ** Tensor([-593.5034549361438, -593.5034549361438], ms.float64)"

  - api: *powers
    builds: "2.9.0.."
    dtype: float32
    values: [{magnitude: 16..}]
    bound: {ulp: 16}
    reason: A float32 power with a large exponent is several units off.
    reproducer: "Tensor([1.3919438, 1.3919438, 1.3919438, 1.3919438]) ** -243.26086"

  - api: *powers
    builds: "2.0.0.."
    dtype: complex
    bound: {ulp: 256}
    reason: A complex power is exp(y * log(x)) in the dtype's own precision, so its error grows with the exponent.
    reproducer: "Tensor([5+0j], ms.complex64) ** Tensor([6+0j], ms.complex64)"

  - api: "*.logical_xor"
    builds: "2.5.0.."
    dtype: complex
    values: [{is: nan}]
    reason: A NaN counts as false among complex operands, though it is true everywhere else.
    reproducer: "ops.logical_xor(Tensor([0j]), Tensor([nan]))"

  - api: ["*.div", "*.div_", "*.divide", Tensor.__*truediv__]
    builds: "2.5.0.."
    cause: returns
    when: {args: {rounding_mode: {equals: "'nearest'"}}}
    reason: "`rounding_mode` is looked up among the options of every operator, so an interpolation mode passes."
    reproducer: "Tensor([1.0]).div(Tensor([2.0]), rounding_mode='nearest')"

  - api: *quotients
    builds: "2.9.0.."
    values: [{magnitude: 16777216..}]
    dtype: ints
    bound: {ulp: 2}
    reason: An integer tensor is rounded to float32 before a number or another integer dtype divides it.
    reproducer: "ops.div(Tensor([1822795851], ms.int32), 3)"

  - api: ["*.gcd", "*.lcm"]
    builds: "2.0.0..2.9.0"
    cause: crash
    values: [{within: ..-2147483648}]
    reason: The least integer kills the process with SIGFPE when Euclid's algorithm divides it by -1.
    reproducer: "ops.gcd(Tensor([-2147483648], ms.int32), Tensor([-1], ms.int32))"

  - api: ["*.maximum", "*.minimum"]
    builds: "2.0.0.."
    cause: raises
    when: {empty: true, broadcast: true}
    reason: An empty tensor cannot be broadcast against another that has axes.
    reproducer: "ops.maximum(Tensor(np.zeros((0,), np.float32)), Tensor([1.0]))"

  - api: ["*.mul*", "*.div*", "*.true_divide", "*.fmod", "*.remainder", ops.subtract, Tensor.__*mul__, Tensor.__*truediv__]
    builds: "2.9.0.."
    cause: crash
    dtype: float32
    when: {mixed: true, broadcast: true}
    reason: A float16 tensor with a bfloat16 tensor of rank 0 is a segmentation fault.
    reproducer: "Tensor([7.0], ms.float16) * Tensor(3.0, ms.bfloat16)"

  - api: &rounded ["*.div", "*.div_", "*.divide", Tensor.__*truediv__]
    builds: "2.9.0.."
    cause: raises
    when: {mixed: true, broadcast: true, args: {rounding_mode: {equals: "'floor'"}}}
    reason: Floor division fails to start its kernel where an operand of rank 0 has the wider dtype.
    reproducer: "ops.div(Tensor([7], ms.int32), Tensor(3), rounding_mode='floor')"

  - api: *rounded
    builds: "2.9.0.."
    dtype: int64
    cause: values
    when: {args: {x: {dtype: int8 + uint8}, rounding_mode: {equals: "'floor'"}}}
    reason: Floor division wraps a divisor of rank 0 into the 8 bits of the result first, which truncation does not.
    reproducer: "ops.div(Tensor([7], ms.uint8), -2, rounding_mode='floor')"

  - api: *rounded
    builds: "2.9.0.."
    dtype: int64
    cause: values
    when: {args: {y: {dtype: int8 + uint8}, rounding_mode: {equals: "'floor'"}}}
    reason: Floor division wraps a dividend of rank 0 into the 8 bits of the result first, which truncation does not.
    reproducer: "ops.div(-2, Tensor([7], ms.uint8), rounding_mode='floor')"

  - api: [Tensor.div, Tensor.divide, mint.div]
    builds: "2.5.0.dev20250202"
    overload: plain
    dtype: uint16 + uint32 + uint64
    cause: [structure, dtype]
    reason: With `rounding_mode=None` spelled out, the float32 quotient claims the dtype of its unsigned operands.
    reproducer: "Tensor([1], ms.uint16).div(Tensor([2], ms.uint16), rounding_mode=None)"

  - api: [ops.floor_mod, Tensor.__*mod__]
    builds: "2.6.0.dev20250323"
    dtype: uint16 + uint32 + uint64
    cause: returns
    reason: The nightly still takes the unsigned dtypes that v2.6.0 refuses.
    reproducer: "Tensor([1], ms.uint16) % Tensor([2], ms.uint16)"

  - api: &complex_operators
      - "*.add"
      - "*.add_"
      - "*.sub"
      - "*.sub_"
      - "*.subtract"
      - "*.mul*"
      - "*.div*"
      - "*.true_divide"
      - "*.floor_div*"
      - "*.remainder"
      - "*.pow"
      - "*.eq"
      - "*.*equal"
      - "*.ne"
      - "*.logical_*"
      - Tensor.__*add__
      - Tensor.__*sub__
      - Tensor.__mul__
      - Tensor.__[ri]mul__
      - Tensor.__*div__
      - Tensor.__*pow__
      - Tensor.__eq__
      - Tensor.__ne__
    builds: "2.5.0.dev20250202"
    dtype: complex128
    cause: values
    when: {args: {x: {dtype: complex64}}}
    reason: Promoting a complex64 left operand to complex128 drops its imaginary part.
    reproducer: "Tensor([1+2j], ms.complex64) + Tensor([1.0], ms.float64)"

  - api: *complex_operators
    builds: "2.5.0.dev20250202"
    dtype: complex128
    cause: values
    when: {args: {y: {dtype: complex64}}}
    reason: Promoting a complex64 right operand to complex128 drops its imaginary part.
    reproducer: "Tensor([1.0], ms.float64) + Tensor([1+2j], ms.complex64)"
