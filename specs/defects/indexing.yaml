# Known defects of real builds: subscripts, gathers and scatters.
format: 1
expect:
  - api: ["{Tensor,ops,mint}.nonzero", "{Tensor,ops}.argwhere", ops.NonZero]
    builds: "2.0.0.."
    dtype: float32
    cause: shape
    values: [{magnitude: 1e-45..1.2e-7}]
    as_if: picked-are-zero
    reason: A float32 below 1.2e-7 in magnitude counts as zero.
    reproducer: "Tensor([1e-8], ms.float32).nonzero()"

  - api: ["{Tensor,ops,mint}.nonzero", "{Tensor,ops}.argwhere", ops.NonZero]
    builds: "2.0.0.."
    dtype: float64
    cause: shape
    values: [{magnitude: 5e-324..2.3e-16}]
    as_if: picked-are-zero
    reason: A float64 below 2.2e-16 in magnitude counts as zero.
    reproducer: "Tensor([1e-17], ms.float64).nonzero()"

  - api: ["{Tensor,ops}.masked_fill", ops.MaskedFill]
    builds: "2.5.0.."
    dtype: float64
    when: &narrow-tensor {args: {value: {dtype: float16 + float32}}}
    as_if: through-float32
    reason: A value of a narrower dtype makes the whole input pass through float32, unmasked elements too.
    reproducer: "Tensor([0.1], ms.float64).masked_fill(Tensor([False]), Tensor(1.0))"

  - api: ["{Tensor,ops}.masked_fill", ops.MaskedFill]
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

  - api: ["{Tensor,ops}.masked_fill", ops.MaskedFill]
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

  - api: ["{Tensor,ops,mint}.where", "{Tensor,ops}.select", ops.Select]
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: A cast between complex64 and complex128 drops the imaginary part.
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
  - api: [ops.IndexFill, "{Tensor,ops}.index_fill"]
    builds: "2.0.0.."
    when: {args: {x: {dtype: float64}, value: {is: tensor, dtype: all - float64}}}
    as_if: through-float32
    reason: A value of another dtype takes a float64 input through float32.
    reproducer:
      - "ops.IndexFill()(Tensor([1.0, 0.1], ms.float64), 0, Tensor([0], ms.int32), Tensor(4.0))"
      - "ops.index_fill(Tensor([1.0, 0.1], ms.float64), 0, Tensor([0], ms.int32), Tensor(4.0))"

  - api: Tensor.__setitem__
    builds: "2.0.0.."
    dtype: complex
    cause: raises
    when: {args: {index: {is: tuple}, value: {is: number}}}
    reason: A number is tiled for a subscript that has both a list and a slice, and the CPU cannot tile complex numbers.
    reproducer: "x = Tensor([[1j]], ms.complex64); x[[0], 0:] = 2; x"
