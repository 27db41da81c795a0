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
