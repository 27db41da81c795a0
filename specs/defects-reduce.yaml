format: 1
expect:
  - api: ["*.max", "*.min", "*.amax", "*.amin", ops.reduce_max, ops.reduce_min, "*.argmax", "*.argmin"]
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    reason: A NaN is the extreme if it comes first, and is passed over anywhere else.
    reproducer: "Tensor([1.0, nan, 3.0]).max()"

  - api: "*.norm"
    builds: "2.0.0.."
    when: {args: {ord: {is: int | float | np.int | np.float}}}
    values: [{is: nan}]
    cause: values
    reason: The orders that take a greatest or least element pass over a NaN unless it comes first.
    reproducer: "Tensor([1.0, nan]).norm(inf)"

  - api: ["*.sort", "*.argsort", "*.topk", ops.top_k]
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    reason: A NaN compares as equal to everything, which leaves the numbers around it out of order.
    reproducer: "Tensor([3.0, nan, 1.0]).sort()"

  - api: &sorts ["*.sort", "*.argsort"]
    builds: "2.0.0.."
    dtype: float64
    bound: {relative: 6.0e-8}
    reason: Float64 is sorted as float32, and the values come back rounded.
    reproducer: "Tensor([0.1], ms.float64).sort()"

  - api: *sorts
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: 5e-324..1.2e-38}]
    cause: values
    reason: Float64 is sorted as float32, so values too small for that become zero.
    reproducer: "Tensor([2e-60, 1e-60], ms.float64).argsort()"

  - api: *sorts
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: 3.4e38..1.8e308}]
    cause: values
    reason: Float64 is sorted as float32, so values too large for that become infinite.
    reproducer: "Tensor([2e60, 1e60], ms.float64).argsort()"

  - api: "*.topk"
    builds: "2.2.0.."
    dtype: unsigned
    when: {args: {largest: {equals: "False"}}}
    values: [{is: zero}]
    cause: values
    reason: The smallest are found as the largest of the negation, where an unsigned zero comes last.
    reproducer: "Tensor([1, 0, 3], ms.uint8).topk(1, largest=False)"

  - api: "*.topk"
    builds: "2.2.0.."
    dtype: int8
    when: &smallest {args: {largest: {equals: "False"}}}
    values: [{within: ..-128}]
    cause: values
    reason: &negation The smallest are found as the largest of the negation, which the least integer does not have.
    reproducer: "Tensor([1, -128], ms.int8).topk(1, largest=False)"

  - api: "*.topk"
    builds: "2.0.0.."
    dtype: int16 + int32 + int64
    when: *smallest
    values: [{within: ..-32768}]
    cause: values
    reason: *negation
    reproducer: "Tensor([1, -2147483648], ms.int32).topk(1, largest=False)"

  - api: "*.median"
    builds: "2.0.0..2.5.0"
    values: [{is: nan}]
    cause: [values, crash]
    reason: A NaN compares as equal to everything, so the median depends on where it stands.
    reproducer: "Tensor([nan, 2.0, 3.0]).median()"

  - api: "*.median"
    builds: "2.0.0.."
    values: [{magnitude: 5e-324..1e-6}]
    cause: [values, crash]
    reason: The search for the index takes tiny numbers for equal, so it finds another element's, or crashes.
    reproducer: "Tensor([3e-10, 2e-10, 5e-10, 1e-10, 4e-10]).median()"

  - api: "*.any"
    builds: "2.3.0.."
    dtype: all - bool - int8 - uint8
    cause: values
    reason: The first bytes of the tensor are read as if each were a bool.
    reproducer: "Tensor([[1.0]]).any()"

  - api: "*.any"
    builds: "2.7.0.."
    dtype: uint8
    values: [{within: 2..}]
    cause: values
    reason: Along an axis of length 1 a uint8 element is copied, and not turned into 0 or 1.
    reproducer: "Tensor([[1, 2]], ms.uint8).any(0)"

  - api: ["*.sum", "*.nansum", ops.reduce_sum, "*.mean", "*.prod", "*.all", "*.any", "*.norm", ops.var, ops.std]
    builds: "2.0.0.."
    when: {empty: true}
    cause: [values, crash]
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer: "Tensor([], ms.float64).sum()"

  - api: &sums ["*.sum", "*.nansum", ops.reduce_sum, "*.norm"]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 1e14..}]
    cause: values
    reason: Integers are summed as float64, which loses the low bits past 2**53.
    reproducer: "Tensor([4611686018427387905]).sum()"

  - api: *sums
    builds: "2.0.0.."
    dtype: int32 + uint32
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integers are summed as float64, so a sum that overflows int32 becomes its least value and does not wrap.
    reproducer: "ops.reduce_sum(Tensor([2147483646, 5], ms.int32))"

  - api: ["*.sum", "*.mean"]
    builds: "2.2.0.."
    dtype: uint32 + uint64
    values: [{within: ..-1}]
    cause: values
    reason: Negative numbers that `dtype=` makes unsigned are huge, and lose their low bits in a float sum.
    reproducer: "Tensor([-3]).sum(dtype=ms.uint64)"

  - api: "*.mean"
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    values: [{magnitude: 2e5..}]
    cause: values
    reason: An integer sum is divided as a float32, which loses the low bits past 2**24.
    reproducer: "Tensor([16777217], ms.int32).mean()"

  - api: &spreads ["*.var", "*.std"]
    builds: "2.0.0.."
    dtype: int32 + int64
    values: [{magnitude: 2e4..}]
    cause: values
    reason: The mean and the squares of large integers pass through floats, so they lose low bits and do not wrap.
    reproducer: "Tensor([2147483647], ms.int32).var()"

  - api: *spreads
    builds: "2.0.0.."
    when: {args: {correction: {within: 1..}}}
    values: [{is: [nan, inf]}]
    cause: values
    reason: Where the correction leaves nothing to divide by, NaN divided by zero comes out infinite.
    reproducer: "Tensor([nan]).var(ddof=1)"

  - api: *spreads
    builds: "2.5.0.."
    dtype: complex
    values: [{of: result, is: [nan, inf]}]
    cause: values
    reason: Where the correction leaves nothing to divide by, a complex result is zero.
    reproducer: "ops.var(Tensor([1+0j, 2+0j]), ddof=2)"

  - api: [ops.var, ops.std]
    builds: "2.5.0.."
    dtype: float64
    when: &unbiased-or-not {args: {correction: {within: 0..1}}}
    bound: {relative: 1.0e-4, absolute: 1.0e-5}
    reason: Float64 is computed as float32.
    reproducer: "ops.var(Tensor([1.0, 2.0, 3.0, 4.0, 5.0], ms.float64))"

  - api: [ops.var, ops.std]
    builds: "2.5.0.."
    dtype: float64
    when: *unbiased-or-not
    values: [{magnitude: 1e18..1.8e308}]
    cause: values
    reason: Float64 is computed as float32, where the squares overflow.
    reproducer: "ops.std(Tensor([1.0, 1e26], ms.float64))"

  - api: "*.norm"
    builds: "2.0.0.."
    dtype: float64 + complex128
    when: {args: {ord: {is: float | np.float}}}
    bound: {relative: 2.0e-6}
    reason: The exponent of the final root is rounded to float32.
    reproducer: "Tensor([1.0, 2.0], ms.float64).norm(2.5)"

  - api: "*.norm"
    builds: "2.0.0.."
    dtype: float16 + float32
    values: [{magnitude: 5e-324..8e-3}]
    bound: {absolute: 2.0e-3}
    reason: The powers are not scaled, so those of small numbers underflow.
    reproducer: "Tensor([1e-4], ms.float16).norm()"

  - api: "*.norm"
    builds: "2.0.0.."
    dtype: float16
    values: [{magnitude: 40..1.8e308}]
    cause: values
    reason: &overflow The powers are not scaled, so they overflow where the norm itself would fit.
    reproducer: "Tensor([300.0], ms.float16).norm()"

  - api: "*.norm"
    builds: "2.0.0.."
    dtype: float32
    values: [{magnitude: 1e12..1.8e308}]
    cause: values
    reason: *overflow
    reproducer: "Tensor([1e20]).norm()"

  - api: [Tensor.max, Tensor.min, ops.max, ops.min]
    builds: "2.0.0"
    when: {args: {initial: {is: None}, where: {rank: 0}}}
    cause: returns
    reason: A false mask of rank 0 is ignored where there is no `initial`, though a mask requires one.
    reproducer: "Tensor([1.0]).max(0, where=Tensor(False))"
