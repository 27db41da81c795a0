# Known defects of real builds: scatters into variables, and segments.
format: 1
expect:
  - api:
      - "ops.{ScatterAdd,ScatterDiv,ScatterMax,ScatterMin,ScatterMul,ScatterSub,ScatterUpdate,scatter_add}"
      - "ops.{scatter_div,scatter_max,scatter_min,scatter_mul,scatter_update}"
    builds: "2.5.0.."
    view: true
    cause: values
    gives: x
    reason: The write is lost if the variable is a view.
    reproducer:
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.scatter_add(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.scatter_max(x, Tensor([0]), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterAdd()(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterSub()(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterMul()(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterDiv()(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterMax()(x, Tensor([0]), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterMin()(x, Tensor([0]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterUpdate()(x, Tensor([0]), Tensor([[-9.0]])); x"

  - api:
      - "ops.{ScatterNdAdd,ScatterNdDiv,ScatterNdMax,ScatterNdMin,ScatterNdMul,ScatterNdSub,ScatterNdUpdate}"
      - "ops.{scatter_nd_add,scatter_nd_div,scatter_nd_max,scatter_nd_min,scatter_nd_mul,scatter_nd_sub}"
      - ops.scatter_nd_update
    builds: "2.5.0.."
    view: true
    cause: values
    gives: x
    reason: The write is lost if the variable is a view.
    reproducer:
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.scatter_nd_add(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.scatter_nd_max(x, Tensor([[0]]), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdAdd()(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdSub()(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdMul()(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdDiv()(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdMax()(x, Tensor([[0]]), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdMin()(x, Tensor([[0]]), Tensor([[-9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.ScatterNdUpdate()(x, Tensor([[0]]), Tensor([[-9.0]])); x"

  - api: [Tensor.index_add, mint.index_add, "ops.{IndexAdd,InplaceIndexAdd,index_add,inplace_index_add}"]
    builds: "2.5.0.."
    view: true
    cause: values
    gives: x
    reason: The write is lost if the variable is a view.
    reproducer:
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.index_add(x, Tensor([0], ms.int32), Tensor([[9.0]]), 0); x"
      - >-
        x = Tensor([[1.0, 2.0]]).transpose(); ops.inplace_index_add(x, Tensor([0], ms.int32), Tensor([[9.0]]), 0); x
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.IndexAdd(0)(x, Tensor([0], ms.int32), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); ops.InplaceIndexAdd(0)(x, Tensor([0], ms.int32), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); x.index_add(0, Tensor([0], ms.int32), Tensor([[9.0]])); x"
      - "x = Tensor([[1.0, 2.0]]).transpose(); mint.index_add(x, 0, Tensor([0], ms.int32), Tensor([[9.0]])); x"

  - api:
      - "ops.{ScatterAdd,ScatterDiv,ScatterMax,ScatterMin,ScatterMul,ScatterSub,ScatterUpdate,scatter_add}"
      - "ops.{scatter_div,scatter_max,scatter_min,scatter_mul,scatter_update}"
    builds: "2.0.0"
    dtype: int16 + float64
    cause: values
    as_if: [writes-into-a-copy, through-float32]
    bound: {relative: 1.0e-6, absolute: 1.0e-5}
    reason: The kernel works on a converted copy, so the variable is left unchanged.
    reproducer:
      - "x = Tensor([4], ms.int16); ops.scatter_add(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.scatter_max(x, Tensor([0]), Tensor([9], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterAdd()(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterSub()(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterMul()(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterDiv()(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterMax()(x, Tensor([0]), Tensor([9], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterMin()(x, Tensor([0]), Tensor([2], ms.int16)); x"
      - "x = Tensor([4], ms.int16); ops.ScatterUpdate()(x, Tensor([0]), Tensor([2], ms.int16)); x"

  - api:
      - "ops.{ScatterAdd,ScatterDiv,ScatterMax,ScatterMin,ScatterMul,ScatterSub,ScatterUpdate,scatter_add}"
      - "ops.{scatter_div,scatter_max,scatter_min,scatter_mul,scatter_update}"
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: An empty variable raises.
    reproducer: "ops.scatter_add(Tensor([], ms.float32), Tensor([], ms.int32), Tensor([], ms.float32))"

  - api: "ops.{ScatterNdUpdate,scatter_nd_update}"
    builds: "2.5.0.."
    when: {empty: true}
    cause: raises
    reason: Writing nothing raises, as the kernel refuses to copy nothing.
    reproducer:
      - "ops.scatter_nd_update(Tensor([], ms.float32), Tensor(np.zeros((0, 1), np.int32)), Tensor([], ms.float32))"

  - api: "ops.{ScatterNdDiv,scatter_nd_div}"
    builds: "2.0.0.."
    dtype: floats
    cause: values
    values: [{of: updates, magnitude: ..0}]
    reason: Dividing by zero ignores the sign of that zero, and turns NaN into minus infinity.
    reproducer:
      - x = Tensor([nan]); ops.scatter_nd_div(x, Tensor([[0]]), Tensor([0.0])); x
      - x = Tensor([nan]); ops.ScatterNdDiv()(x, Tensor([[0]]), Tensor([0.0])); x

  - api:
      - "Tensor.{unsorted_segment_max,unsorted_segment_min,unsorted_segment_prod}"
      - "ops.{UnsortedSegmentMax,UnsortedSegmentMin,UnsortedSegmentProd,UnsortedSegmentSum,unsorted_segment_max}"
      - "ops.{unsorted_segment_min,unsorted_segment_prod,unsorted_segment_sum}"
    builds: "2.5.0..2.6.0"
    when: {empty: true}
    cause: crash
    reason: Slices without elements end the process with a division by zero.
    reproducer: "ops.unsorted_segment_sum(Tensor(np.zeros((2, 0), np.float32)), Tensor([0, 1]), 2)"

  - api: ops.IndexPut
    builds: "2.0.0.."
    when: {empty: true}
    cause: crash
    reason: An empty input or index crashes the process.
    reproducer: "ops.IndexPut()(Tensor([], ms.float32), Tensor([3.0]), [Tensor([], ms.int64)])"

  - api: ops.MaskedFill
    builds: "2.0.0.."
    dtype: float64
    when: {args: {value: {is: float}}}
    as_if: through-float32
    bound: {relative: 6.0e-8}
    reason: A Python float makes the whole input pass through float32, unmasked elements too.
    reproducer: "ops.MaskedFill()(Tensor([0.1, 0.1], ms.float64), Tensor([False, True]), 0.1)"

  - api: [Tensor.masked_scatter, ops.MaskedScatter]
    builds: "2.7.0.."
    dtype: float64
    when: {args: {source: {dtype: float16 + float32}}}
    as_if: through-float32
    reason: A source of a narrower dtype makes the whole input pass through float32.
    reproducer: "Tensor([0.1], ms.float64).masked_scatter(Tensor([False]), Tensor([1.0]))"

  - api: ["{Tensor,ops}.unsorted_segment_{max,min}", "ops.UnsortedSegment{Max,Min}"]
    builds: "2.0.0"
    dtype: float16
    values: [{of: result, magnitude: 65504..}]
    gives: [inf, -inf]
    reason: An empty segment gets the limit of float32, which in float16 is an infinity.
    reproducer: ops.unsorted_segment_max(Tensor([1.0], ms.float16), Tensor([0]), 2)

  - api: "ops.{scatter_nd,ScatterNd}"
    builds: "2.0.0"
    cause: returns
    values: [{of: indices, within: 1..}]
    reason: An index just past the end is not refused.
    reproducer: ops.scatter_nd(Tensor([[1]], ms.int32), Tensor([3.0]), (1,))
  - api: "ops.{ScatterDiv,ScatterMul,scatter_div,scatter_mul}"
    builds: "2.0.0"
    dtype: float64
    values: [{of: result, magnitude: 3.4e38..}]
    gives: [inf, -inf]
    reason: The kernel works on a float32 copy, in which a product or a quotient can overflow.
    reproducer:
      - "x = Tensor([1e30], ms.float64); (ops.scatter_mul(x, Tensor([0]), Tensor([1e30], ms.float64)), x)"
      - "x = Tensor([1e30], ms.float64); (ops.scatter_div(x, Tensor([0]), Tensor([1e-30], ms.float64)), x)"
      - "x = Tensor([1e30], ms.float64); (ops.ScatterMul()(x, Tensor([0]), Tensor([1e30], ms.float64)), x)"
      - "x = Tensor([1e30], ms.float64); (ops.ScatterDiv()(x, Tensor([0]), Tensor([1e-30], ms.float64)), x)"
