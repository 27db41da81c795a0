# Known defects of real builds: scans, searches and further reductions.
format: 1
expect:
  - api: ["{Tensor,ops}.aminmax", "{Tensor,numpy}.ptp"]
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    as_if: later-nan-is-first
    reason: A NaN is passed over unless it comes first.
    reproducer: Tensor([1.0, nan, 3.0]).ptp()

  - api: ["{Tensor,ops}.logcumsumexp", ops.CumulativeLogsumexp]
    builds: "2.0.0.."
    cause: values
    values: [{is: [nan, inf]}]
    reason: A total that is NaN is dropped, and two infinities of one sign give NaN.
    reproducer:
      - ops.logcumsumexp(Tensor([nan, 1.0]), 0)
      - ops.CumulativeLogsumexp()(Tensor([nan, 1.0]), Tensor(0))

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.5.0.."
    values: [{of: result, is: inf}]
    gives: nan
    reason: An infinite greatest element is subtracted from itself, which gives NaN.
    reproducer: ops.logsumexp(Tensor([inf, 1.0]), 0)

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.0.0"
    cause: values
    values: [{of: result, is: [nan, inf]}]
    gives: [nan, inf, "ops.amax(x.masked_fill(ops.isnan(x), -inf), axes, keep) + 88.72284"]
    bound: {relative: 1.0e-3}
    reason: The exponential and the logarithm lose a NaN, and an infinite greatest element makes one.
    reproducer: ops.logsumexp(Tensor([[1.0, nan], [inf, 1.0]]), 1)

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.0.0"
    dtype: float32
    bound: {absolute: 9.0e-6}
    reason: It has the error of the float32 logarithm.
    reproducer: ops.logsumexp(Tensor([-1.875, -0.75, 2.0]), 0)

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.5.0.."
    dtype: float32
    bound: {absolute: 5.0e-6}
    reason: It has the error of the float32 exponential.
    reproducer: ops.logsumexp(Tensor([0.0, -0.3465734]), 0)

  - api: ops.L2Normalize
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: x / epsilon ** 0.5
    bound: {relative: 4.0e-3}
    reason: A sum of squares that is NaN is replaced by `epsilon`.
    reproducer: ops.L2Normalize()(Tensor([1.0, nan]))

  - api: ops.NthElement
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    reason: A NaN compares as equal to everything, which leaves the numbers around it out of order.
    reproducer: ops.NthElement()(Tensor([[nan, 3.0, 1.0], [3.0, 1.0, nan]]), Tensor(0, ms.int32))

  - api: ops.Median
    builds: "2.0.0.."
    when: {args: {whole: {equals: "True"}}}
    cause: values
    values: [{of: result, is: zero}]
    intermittent: true
    reason: The index of the median of all elements is whatever was in memory.
    reproducer: x = Tensor([1.0, 2.0, 4.0]); ops.neg(x); ops.abs(x); ops.Median(True)(x)

  - api: ops.clip_by_norm
    builds: "2.2.0.."
    when: {args: {norm_type: {within: 1}}}
    cause: [values, structure, returns, raises]
    values: [{of: x, within: ..0}]
    reason: The powers are of the elements and not of their sizes, so negative ones lower a norm of odd order.
    reproducer: ops.clip_by_norm(Tensor([-3.0, 4.0]), 1.0, 1.0)

  - api: ["{Tensor,ops,mint}.unique_consecutive", ops.UniqueConsecutive]
    builds: "2.0.0.."
    cause: shape
    values: [{is: nan}]
    reason: A NaN that comes first starts with an extra run of no elements.
    reproducer:
      - ops.unique_consecutive(Tensor([nan, 1.0]), True, True)
      - ops.UniqueConsecutive(True, True)(Tensor([nan, 1.0]))

  - api: ["{Tensor,ops}.{copysign,cummin,cumprod,isreal,msort}", "ops.{Bincount,CumProd,SearchSorted,searchsorted}"]
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: It fails on an empty tensor.
    reproducer:
      - ops.isreal(Tensor([], ms.float32))
      - ops.copysign(Tensor([], ms.float32), 2.0)
      - ops.cummin(Tensor([], ms.float32), -1)
      - ops.cumprod(Tensor([], ms.float32), 0)
      - ops.CumProd()(Tensor([], ms.float32), 0)
      - ops.searchsorted(Tensor([], ms.float32), Tensor([1.0]))
      - ops.SearchSorted()(Tensor([], ms.float32), Tensor([1.0]))
      - ops.Bincount()(Tensor([1], ms.int32), Tensor(2, ms.int32), Tensor([], ms.float32))

  - api: ops.trapz
    builds: "2.0.0.."
    when: {args: {points: {is: None}}}
    values: [{is: [nan, inf]}]
    gives: nan
    reason: Half of each end is subtracted from a sum that holds it, so an end that is not finite gives NaN.
    reproducer: ops.trapz(Tensor([inf, 1.0]))

  - api: "{Tensor,ops}.cov"
    builds: "2.0.0.."
    dtype: ints
    values: [{magnitude: 1e7..}]
    cause: values
    intermittent: true
    reason: Integers are summed as float64, so a sum that overflows does not wrap.
    reproducer: ops.cov(Tensor([[4611686018427387905], [9223372036854775806]]), fweights=Tensor([5], ms.int32))

  - api: "{Tensor,ops}.cov"
    builds: "2.0.0.."
    dtype: complex
    values: [{of: result, is: [nan, inf]}]
    cause: values
    intermittent: true
    reason: Where the correction leaves nothing to divide by, a complex result is zero or whatever was in memory.
    reproducer: ops.cov(Tensor([[1 + 0j]], ms.complex64))

  - api: ops.clip_by_norm
    builds: "2.2.0.."
    values: [{of: result, magnitude: 1e-9..}, {of: x, magnitude: 6..}]
    gives: 0
    reason: The powers of float16 overflow where the norm would fit, and then all becomes zero.
    reproducer: ops.clip_by_norm(Tensor([1.0, 20.0], ms.float16), 1.5, 4.0)

  - api: ops.Median
    builds: "2.0.0..2.5.0"
    when: {args: {whole: {equals: True}}}
    cause: values
    values: [{is: nan}]
    reason: A NaN compares as equal to everything, so the median of all elements depends on where it stands.
    reproducer: ops.Median(True)(Tensor([[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, nan, 1.0, 2.0, 3.0]]))

  - api:
      - "{Tensor,ops}.{logsumexp,unique_consecutive}"
      - "ops.{kron,tensor_dot,UniqueConsecutive}"
      - nn.DiceLoss
      - nn.LGamma
      - nn.Unflatten
      - nn.DiGamma
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An operator on the way fails on an empty tensor.
    reproducer:
      - ops.logsumexp(Tensor([], ms.float32), 0)
      - ops.unique_consecutive(Tensor([], ms.float32))
      - ops.UniqueConsecutive()(Tensor([], ms.float32))
      - ops.kron(Tensor([], ms.float32), Tensor([[2.0]]))
      - ops.tensor_dot(Tensor([], ms.float32), Tensor([], ms.float32), 1)
      - nn.DiceLoss()(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.LGamma()(Tensor([], ms.float32))
      - nn.Unflatten(0, (2, 0))(Tensor([], ms.float32))
      - nn.DiGamma()(Tensor([], ms.float32))

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.0.0"
    when: {args: {axes: {is: tuple | list, len: 0}}}
    cause: shape
    reason: Where no axis is named all are reduced, and none is dropped.
    reproducer: ops.logsumexp(Tensor([[1.0, 2.0]]), ())

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.0.0"
    when: {rank: 0, args: {keep: {equals: True}}}
    cause: returns
    reason: The axis of a tensor of rank 0 is checked only where it is dropped.
    reproducer: ops.logsumexp(Tensor(1.0), 0, True)

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.7.1.."
    when: {empty: true}
    cause: values
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer: ops.logsumexp(Tensor([], ms.float32), 0)

  - api: ops.Median
    builds: "2.0.0..2.5.0"
    when: {rank: 1.., args: {whole: {equals: True}}}
    cause: values
    reason: The median of all elements reorders its input.
    reproducer: x = Tensor([[1, 2, 3, 4], [5, 6, 7, 1]], ms.int32); (ops.Median(True)(x), x)

  - api: ops.trapz
    builds: "2.0.0.."
    when: {args: {points: {is: tensor}}}
    values: [{of: result, is: zero}]
    cause: values
    intermittent: true
    reason: One point makes no trapezoid, and the sum of none starts from whatever is in memory.
    reproducer:
      - ops.trapz(Tensor([1.0]), Tensor([3.0]))
      - ops.trapz(Tensor([[[[1], [2], [3]]], [[[4], [5], [6]]]], ms.uint32), Tensor([3], ms.uint32))
  - api: ops.trapz
    builds: "2.0.0"
    when: {rank: 2.., args: {points: {is: tensor}}}
    cause: [raises, shape]
    reason: Given points, an axis of length 1 cannot be sliced, or is dropped with the one that is summed.
    reproducer:
      - ops.trapz(Tensor([[True]]), Tensor([True]))
      - ops.trapz(Tensor([[1]], ms.int8), Tensor([[3]], ms.int8), dim=-2)

  - api: [mint.cumprod, ops.cumprod, Tensor.cumprod]
    builds: "2.10.0.."
    when: {args: {as_dtype: {dtype: float16}}}
    values: [{of: result, magnitude: 1..}]
    gives: [inf, -inf]
    reason: A running product that overflows float16 stays infinite.
    reproducer: ops.cumprod(Tensor([300.0, 300.0, 0.01]), 0, ms.float16)

  - api: "{Tensor,ops}.logsumexp"
    builds: "2.5.0"
    cause: returns
    overload: none
    reason: Where the axes are kept, they are not checked to be ints.
    reproducer: ops.logsumexp(Tensor([1.0]), Tensor(0), True)
  - api: Tensor.searchsorted
    builds: "2.0.0"
    cause: values
    when: {args: {values: {is: float}}}
    reason: A Python float is truncated before it is looked for.
    reproducer: "Tensor([1.0]).searchsorted(1.5)"
  - api: "{Tensor,ops}.cov"
    builds: "2.0.0.."
    values: [{of: result, is: nan}]
    gives: -inf
    reason: NaN divided by zero is minus infinity.
    reproducer: "ops.cov(Tensor([[2.0], [nan]]))"
  - api: Tensor.searchsorted
    builds: "2.0.0"
    cause: values
    when: {args: {x: {dtype: float64}, values: {dtype: float64}}}
    reason: The sorted numbers pass through float32, and those that are looked for do not.
    reproducer: "Tensor([0.7], ms.float64).searchsorted(Tensor([0.7], ms.float64))"
  - api: ops.clip_by_norm
    builds: "2.0.0.."
    cause: values
    when: {args: {norm_type: {equals: inf}}}
    values: [{of: x, is: nan}]
    reason: The greatest element passes over a NaN that is not the first, so the others are scaled.
    reproducer: "ops.clip_by_norm(Tensor([1.0, nan, 7.0]), 1.5, inf)"
  - api: ["{Tensor,ops,mint}.cumprod", ops.CumProd]
    builds: "2.0.0.."
    dtype: float16
    values: [{of: result, magnitude: 1..}]
    gives: [inf, -inf]
    reason: A running product that overflows float16 stays infinite.
    reproducer:
      - "ops.cumprod(Tensor([300.0, 300.0, 0.01], ms.float16), 0)"
      - "ops.CumProd()(Tensor([300.0, 300.0, 0.01], ms.float16), 0)"
  - api: ops.clip_by_norm
    builds: "2.2.0.."
    dtype: float16
    cause: raises
    when: {args: {error_if_nonfinite: {equals: True}}}
    values: [{of: x, magnitude: 6..}]
    reason: The powers of float16 overflow where the norm would fit, and then it is refused as not finite.
    reproducer: "ops.clip_by_norm(Tensor([17.28125], ms.float16), 1.5, 4.0, True)"
