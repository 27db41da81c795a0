# Known defects of real builds: reductions and orderings.
format: 1
expect:
  - api:
      - "{Tensor,ops,mint}.max"
      - "{Tensor,ops,numpy}.argmax"
      - "{Tensor,ops}.amax"
      - ops.reduce_max
      - Tensor.argmax_with_value
      - mint.amax
      - "ops.{ArgMaxWithValue,Argmax,ReduceMax}"
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    as_if: later-nan-is-least
    reason: &passed-over A NaN is the extreme if it comes first, and is passed over anywhere else.
    reproducer:
      - "Tensor([1.0, nan, 3.0]).max()"
      - mint.argmax(Tensor([1.0, nan, 3.0]), 0)
      - ops.Argmax()(Tensor([1.0, nan, 3.0]))
      - ops.ArgMaxWithValue()(Tensor([1.0, nan, 3.0]))
      - Tensor([1.0, nan, 3.0]).argmax_with_value()

  - api:
      - "{Tensor,ops,mint}.min"
      - "{Tensor,ops,numpy}.argmin"
      - "{Tensor,ops}.amin"
      - ops.reduce_min
      - Tensor.argmin_with_value
      - mint.amin
      - "ops.{ArgMinWithValue,Argmin,ReduceMin}"
    builds: "2.0.0.."
    values: [{is: nan}]
    cause: values
    as_if: later-nan-is-greatest
    reason: *passed-over
    reproducer:
      - "Tensor([3.0, nan, 1.0]).min()"
      - mint.argmin(Tensor([3.0, nan, 1.0]), 0)
      - ops.Argmin()(Tensor([3.0, nan, 1.0]))
      - ops.ArgMinWithValue()(Tensor([3.0, nan, 1.0]))
      - Tensor([3.0, nan, 1.0]).argmin_with_value()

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

  - api: ["{Tensor,ops}.{argsort,sort,topk}", "{Tensor,ops}.top_k", "ops.{Sort,TopK}"]
    builds: "2.0.0.."
    as_if: nan-has-no-order
    values: [{is: nan}]
    reason: &unordered A NaN compares as equal to everything, which leaves the numbers around it out of order.
    reproducer:
      - "Tensor([3.0, nan, 1.0]).sort()"
      - Tensor([3.0, nan, 1.0, 7.0]).topk(2)
      - ops.top_k(Tensor([3.0, nan, 1.0, 7.0]), 2)
      - ops.TopK()(Tensor([3.0, nan, 1.0, 7.0]), 2)

  - api: ["{Tensor,ops}.msort", Tensor.argsort]
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    reason: *unordered
    reproducer:
      - Tensor([3.0, nan, 1.0]).msort()
      - Tensor([nan, inf]).argsort(stable=True)

  - api: Tensor.sort
    builds: "2.5.0.."
    when: {args: {stable: {equals: "True"}}}
    values: [{is: nan}]
    cause: values
    reason: *unordered
    reproducer: "Tensor([3.0, nan, 1.0]).sort(stable=True)"

  - api: ["{Tensor,ops}.{argsort,sort}", Tensor.msort, "ops.{Sort,msort}"]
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

  - api: ["{Tensor,ops}.median", ops.Median]
    builds: "2.0.0..2.5.0"
    as_if: nan-has-no-order
    values: [{is: nan}]
    reason: A NaN compares as equal to everything, so the median depends on where it stands.
    reproducer: "Tensor([nan, 2.0, 3.0]).median()"

  - api: ["{Tensor,ops}.median", ops.Median, Tensor.nanmedian, ops.nanmedian]
    builds: "2.0.0.."
    values: [{magnitude: 5e-324..1e-6}]
    cause: [values, crash]
    reason: The search for the index takes tiny numbers for equal, so it finds another element's, or crashes.
    reproducer: "Tensor([3e-10, 2e-10, 5e-10, 1e-10, 4e-10]).median()"

  - api: ["{Tensor,ops}.any", mint.any, ops.ReduceAny]
    builds: "2.3.0.."
    dtype: all - bool - int8 - uint8
    cause: values
    as_if: bytes-are-bools
    reason: The first bytes of the tensor are read as if each were a bool.
    reproducer: "Tensor([[1.0]]).any()"

  - api: ["{Tensor,ops}.any", mint.any, ops.ReduceAny]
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
      - mint.any
      - "ops.{ReduceAny,ReduceProd,reduce_mean,std_mean,var_mean}"
      - ops.ReduceStd
      - ops.ReduceAll
      - "{Tensor,ops}.count_nonzero"
    builds: "2.0.0.."
    when: {empty: true}
    cause: [values, crash]
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer:
      - Tensor([], ms.float64).sum()
      - Tensor([], ms.bool_).all()
      - mint.prod(Tensor([], ms.float64))
      - ops.std(Tensor([], ms.float32), ddof=1)
      - ops.var(Tensor([], ms.float32), ddof=1)
      - ops.ReduceSum()(Tensor([], ms.float32))
      - ops.ReduceMean()(Tensor([], ms.float32))
      - mint.prod(Tensor(np.zeros((2, 0)), ms.float32), 1)
      - ops.ReduceProd()(Tensor([], ms.float64))
      - ops.reduce_mean(Tensor([], ms.float32))
      - ops.std_mean(Tensor([], ms.float32), ddof=1)
      - ops.var_mean(Tensor([], ms.float32), ddof=1)
      - ops.ReduceStd()(Tensor([], ms.float32))
      - ops.ReduceAll()(Tensor([], ms.bool_))
      - ops.count_nonzero(Tensor([], ms.float32), dtype=ms.float32)

  - api: ops.ReduceSum
    builds: "2.5.0.."
    when: {args: {skip_mode: {equals: True}, axes: {len: 0}}}
    cause: values
    reason: With `skip_mode` and no axis the result has the input's shape, but holds the total and then other memory.
    reproducer: ops.ReduceSum(skip_mode=True)(Tensor([1.0, 2.0]))

  - api: ["{Tensor,ops,mint}.sum", "{Tensor,ops}.nansum", "ops.{ReduceSum,reduce_sum}", mint.nansum]
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 1e14..}]
    cause: values
    reason: Integers are summed as float64, which loses the low bits past 2**53.
    reproducer:
      - "Tensor([4611686018427387905]).sum()"
      - ops.norm(Tensor([4611686018427387905]), 1)
      - ops.ReduceSum()(Tensor([4611686018427387905]))

  - api: ["{Tensor,ops,mint}.sum", "{Tensor,ops}.{nansum,norm}", "ops.{ReduceSum,reduce_sum}", mint.nansum]
    builds: "2.0.0.."
    dtype: int32 + uint32
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integers are summed as float64, so a sum that overflows int32 becomes its least value and does not wrap.
    reproducer:
      - ops.reduce_sum(Tensor([2147483646, 5], ms.int32))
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

  - api: ["{Tensor,ops,mint}.mean", ops.ReduceMean, ops.reduce_mean]
    builds: "2.0.0.."
    dtype: int32 + int64 + uint32 + uint64
    values: [{magnitude: 2e5..}]
    bound: {relative: 2.4e-7}
    reason: An integer sum is divided as a float32, which loses the low bits past 2**24.
    reproducer:
      - "Tensor([16777217], ms.int32).mean()"
      - ops.ReduceMean()(Tensor([16777217], ms.int32))
      - ops.reduce_mean(Tensor([16777217], ms.int32))

  - api: ["{Tensor,ops,mint}.mean", ops.ReduceMean, ops.reduce_mean]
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
      - ops.reduce_mean(Tensor([2147483647], ms.int32))

  - api: ["{Tensor,ops}.{std,var}", "ops.{std_mean,var_mean}"]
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
      - ops.std_mean(Tensor([16777217, 3, 16777219]), ddof=2)
      - ops.var_mean(Tensor([2147483647, 2147483646, 3], ms.int32), ddof=2)
      - ops.std_mean(Tensor([[1, 2], [3, 2147483647]], ms.int32), ddof=2)
      - ops.std_mean(Tensor([1760209803, 1760209803, 1760209803], ms.int32), ddof=2)

  - api: ["{Tensor,ops}.{std,var}", "ops.{std_mean,var_mean}"]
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
      - ops.std_mean(Tensor([nan, 1.0]), ddof=2)
      - ops.var_mean(Tensor([nan, 1.0]), ddof=2)

  - api: ["{Tensor,ops}.{std,var}", "ops.{std_mean,var_mean}"]
    builds: "2.5.0.."
    dtype: complex
    values: [{of: result, is: [nan, inf]}]
    cause: values
    gives: 0
    bound: {absolute: 1.0e-22}
    reason: Where the correction leaves nothing to divide by, a complex result is zero, or the root of the least float32.
    reproducer:
      - ops.var(Tensor([1+1j, 2+0j]), ddof=2)
      - ops.std(Tensor([1+1j, 2+0j]), ddof=2)
      - ops.std_mean(Tensor([1+1j, 2+0j]), ddof=2)

  - api: Tensor.std
    builds: "2.5.0.."
    dtype: ints
    when: {args: {correction: {within: 1..}}}
    values: [{of: result, is: nan}]
    cause: values
    gives: inf
    reason: Squares that wrap, over a count of zero, give a variance of -inf, whose root comes out as inf and not NaN.
    reproducer: "Tensor([1, 49], ms.int8).std(ddof=2)"

  - api: ["ops.{std,var}", "ops.{std_mean,var_mean}", ops.ReduceStd]
    builds: "2.5.0.."
    dtype: float64
    when: &unbiased-or-not {args: {correction: {within: 0..1}}}
    bound: {relative: 1.0e-4, absolute: 1.0e-5}
    reason: Float64 is computed as float32.
    reproducer: "ops.var(Tensor([1.0, 2.0, 3.0, 4.0, 5.0], ms.float64))"

  - api: ["ops.{std,var}", "ops.{std_mean,var_mean}", ops.ReduceStd]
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

  - api: "Tensor.{max,min}"
    builds: ["2.0.0", "2.8.0.."]
    when: {args: {axes: {is: tuple | list}, initial: {is: tensor}}}
    cause: returns
    reason: With several axes, `initial` is not checked to be a number.
    reproducer: Tensor([1.0]).max((0,), initial=Tensor(3))
  - api: ["{Tensor,ops}.any", mint.any]
    builds: "2.5.0.."
    values: [{is: negative-zero}]
    gives: 1
    reason: A negative zero can count as true.
    reproducer:
      - ops.any(Tensor([-0.0]))
      - mint.any(Tensor([-0.0]), 0)
