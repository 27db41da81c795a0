# Known defects of real builds: slices, diagonals, blocks and ranges.
format: 1
expect:
  - api: "ops.{StridedSlice,strided_slice}"
    builds: "2.0.0.."
    when: {rank: 2..}
    values: [{of: strides, within: ..-1}]
    cause: values
    gives: (result,)
    reason: With a negative stride on an outer axis, the rows can come in forward order.
    reproducer:
      - >-
        ops.strided_slice(Tensor([[1, 2, 3], [4, 5, 6], [7, 8, 9]], ms.float32), (2, 0), (0, 3), (-1, 2), end_mask=3)
      - >-
        ops.StridedSlice(end_mask=3)(Tensor([[1, 2, 3], [4, 5, 6], [7, 8, 9]], ms.float32), (2, 0), (0, 3), (-1, 2))

  - api: "ops.{StridedSlice,strided_slice}"
    builds: "2.0.0.."
    when: {args: {ellipsis_mask: {differs: 0}}}
    cause: values
    reason: The kernel reads an ellipsis as one axis, whatever the shape of the result takes it for.
    reproducer:
      - "ops.strided_slice(Tensor([[[1, 2, 3], [4, 5, 6]]]), (1, 1), (2, 2), (1, 1), ellipsis_mask=1)"
      - "ops.StridedSlice(ellipsis_mask=1)(Tensor([[[1, 2, 3], [4, 5, 6]]]), (1, 1), (2, 2), (1, 1))"

  - api: "ops.{StridedSlice,strided_slice}"
    builds: "2.0.0.."
    when: {args: {new_axis_mask: {differs: 0}}}
    cause: values
    reason: The kernel lets a new axis use up one of the input, and so slices the wrong ones.
    reproducer:
      - "ops.strided_slice(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 1), (2, 2), (1, 1), new_axis_mask=1)"
      - "ops.StridedSlice(new_axis_mask=1)(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 1), (2, 2), (1, 1))"

  - api: "ops.{Slice,slice,tensor_slice}"
    builds: "2.0.0"
    empty_result: true
    cause: raises
    reason: A block without elements can raise.
    reproducer: "ops.slice(Tensor([[1, 2, 3], [4, 5, 6]]), (0, 2), (1, 0))"

  - api: ["Tensor.{choose,diagflat,resize}", "ops.{Flatten,diagflat,reshape_,sequence_mask}"]
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: &reshaping An empty tensor cannot be reshaped or made on the way, so the call raises.
    reproducer:
      - "ops.diagflat(Tensor([], ms.float32))"
      - "ops.reshape_(Tensor([], ms.float32), (1, 0))"
      - "ops.sequence_mask(Tensor([], ms.int32), 3)"
      - "Tensor([], ms.float32).resize(2)"
      - "Tensor([], ms.float32).choose([Tensor([], ms.int32)])"

  - api: "ops.{atleast_2d,atleast_3d,column_stack,dstack,vstack}"
    builds: "2.0.0"
    empty_result: true
    cause: raises
    reason: *reshaping
    reproducer: "ops.vstack((Tensor([], ms.float32),))"

  - api: "ops.{Expand,expand}"
    builds: "2.0.0.."
    when: {empty: true}
    cause: crash
    reason: An empty input aborts the process.
    reproducer: "ops.expand(Tensor([], ms.float32), Tensor([1, 0]))"

  - api: ops.ConjugateTranspose
    builds: "2.5.0.."
    when: {empty: true}
    cause: raises
    reason: An empty tensor whose axes keep their order raises.
    reproducer: "ops.ConjugateTranspose()(Tensor([], ms.float32), (0,))"

  - api: "ops.{MatrixDiagPartV3,matrix_diag_part}"
    builds: "2.5.0.."
    when: {empty: true}
    cause: crash
    reason: An empty matrix ends the process with a division by zero.
    reproducer: "ops.matrix_diag_part(Tensor(np.zeros((2, 0), np.float32)), Tensor(-1, ms.int32), Tensor(3.0))"

  - api: ops.matrix_diag
    builds: "2.0.0"
    when: {empty: true}
    cause: crash
    reason: An empty diagonal ends the process with a division by zero.
    reproducer: "ops.matrix_diag(Tensor([], ms.float32), 1, -1, 3)"

  - api: "ops.{SpaceToBatchND,space_to_batch_nd}"
    builds: "2.5.0.."
    when: {empty: true}
    cause: [raises, shape]
    reason: An axis of length 0 raises, or is not padded.
    reproducer:
      - "ops.space_to_batch_nd(Tensor(np.zeros((2, 0), np.float32)), (3,), ((1, 2),))"
      - "ops.SpaceToBatchND((3,), ((1, 2),))(Tensor(np.zeros((2, 0), np.float32)))"

  - api: "ops.{DepthToSpace,SpaceToDepth}"
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    reason: The elements pass through float32, and so lose digits.
    reproducer:
      - "ops.SpaceToDepth(2)(Tensor([[[[0.1, 0.1], [0.1, 0.1]]]], ms.float64))"
      - "ops.DepthToSpace(2)(Tensor([[[[0.1]], [[0.1]], [[0.1]], [[0.1]]]], ms.float64))"

  - api: [Tensor.fill_diagonal, ops.FillDiagonal]
    builds: "2.5.0.."
    dtype: float64
    as_if: through-float32
    reason: The elements pass through float32, and so lose digits.
    reproducer:
      - "Tensor([[0.1, 0.1], [0.1, 0.1]], ms.float64).fill_diagonal(1.0)"
      - "ops.FillDiagonal(1.0)(Tensor([[0.1, 0.1], [0.1, 0.1]], ms.float64))"

  - api: [Tensor.diagonal, ops.diagonal]
    builds: "2.0.0"
    dtype: int32 + int64 + uint32 + uint64 + float64
    as_if: through-float32
    reason: The elements pass through float32, and so lose digits.
    reproducer: "ops.diagonal(Tensor([[0.1, 0.1], [0.1, 0.1]], ms.float64))"

  - api: [Tensor.diagonal, ops.diagonal]
    builds: "2.0.0"
    values: [{is: nan}]
    gives: nan
    reason: A NaN off the diagonal spreads along its row, which is masked and summed.
    reproducer: "ops.diagonal(Tensor([[1.0, nan]]))"

  - api: [Tensor.diagonal, ops.diagonal]
    builds: "2.0.0"
    values: [{is: inf}]
    gives: nan
    reason: An infinity off the diagonal is multiplied by zero, and its row sums to NaN.
    reproducer: "ops.diagonal(Tensor([[1.0, inf]]))"

  - api: [Tensor.diagonal, ops.diagonal]
    builds: "2.0.0"
    values: [{is: negative-zero}]
    gives: 0
    reason: Each row is masked and summed, so -0.0 becomes 0.0.
    reproducer: "ops.diagonal(Tensor([[-0.0, 1.0], [nan, 3.0]]))"

  - api: "ops.{TriuIndices,triu_indices}"
    builds: "2.0.0.."
    when: {args: {row: {equals: 0}}}
    cause: raises
    reason: Without rows, a far diagonal gives a negative count, which raises.
    reproducer:
      - "ops.triu_indices(0, 3, 7)"
      - "ops.TriuIndices(0, 3, 7)()"

  - api: "ops.{LogSpace,logspace}"
    builds: "2.0.0.."
    dtype: float64
    bound: {relative: 1.0e-3}
    reason: A float64 result is computed in float32 or even float16.
    reproducer:
      - "ops.logspace(1.0, -1.0, 2, dtype=ms.float64)"
      - "ops.LogSpace(2, 10, ms.float64)(Tensor(1.0), Tensor(-1.0))"

  - api: ops.vander
    builds: "2.5.0.."
    dtype: ints
    values: [{of: result, magnitude: 9e15..}]
    cause: values
    reason: An integer power goes through float64, which loses the low bits past 2**53.
    reproducer: "ops.vander(Tensor([4611686018427387905]), 2)"

  - api: Tensor.sum_to_size
    builds: "2.0.0.."
    dtype: int64 + uint64
    values: [{magnitude: 1e14..}]
    cause: values
    reason: Integers are summed as float64, which loses the low bits past 2**53.
    reproducer: "Tensor([4611686018427387905, 0]).sum_to_size(1)"

  - api: Tensor.is_signed
    builds: "2.6.0.."
    dtype: float16
    cause: values
    gives: 0
    reason: float16 counts as unsigned.
    reproducer: "Tensor([1.0], ms.float16).is_signed()"

  - api: mint.item
    builds: "2.5.0.."
    dtype: bfloat16
    cause: structure
    reason: A bfloat16 element comes as a NumPy scalar, and not as a Python float.
    reproducer: "mint.item(Tensor(1.0, ms.bfloat16))"

  - api: "ops.{Slice,slice,tensor_slice}"
    builds: "2.0.0"
    values: [{of: size, magnitude: ..0}]
    cause: raises
    reason: A size of 0 can raise.
    reproducer: "ops.slice(Tensor([[1, 2, 3], [4, 5, 6]]), (0, 2), (1, 0))"

  - api: ops.ConjugateTranspose
    builds: "2.0.0.."
    dtype: complex
    cause: values
    values: [{is: complex}]
    reason: Where the elements keep their order, the input is conjugated too.
    reproducer: x = Tensor([1+2j], ms.complex64); (ops.ConjugateTranspose()(x, (0,)), x)

  - api: "{Tensor,ops}.diagonal"
    builds: "2.0.0"
    dtype: float64
    values: [{of: result, magnitude: ..1e-45}]
    gives: 0
    reason: What is too small for float32 becomes 0.0, whatever its sign.
    reproducer: ops.diagonal(Tensor([[-1e-80], [1.0]], ms.float64))

  - api: "{Tensor,ops}.expand"
    builds: "2.0.0"
    when: {empty: true}
    cause: crash
    reason: An empty tensor ends the process.
    reproducer: ops.expand(Tensor([], ms.float32), Tensor([0]))

  - api: ["ops.{gather_d,gather_elements,GatherD}", Tensor.gather_elements]
    builds: "2.0.0"
    when: {args: {axis: {is: tensor}}}
    cause: returns
    reason: Where the axis is a tensor, the shape of the index is not checked.
    reproducer: ops.gather_d(Tensor([[1.0], [2.0]]), Tensor(-1), Tensor([[0]]))

  - api: Tensor.sum_to_size
    builds: "2.0.0"
    dtype: int32 + uint32
    values: [{magnitude: 1e7..}]
    cause: values
    reason: Integers are summed as float64, so a sum that overflows int32 becomes its least value and does not wrap.
    reproducer: Tensor([[5, -1718326045], [7, -2147483648]], ms.int32).sum_to_size(1, 1)

  - api: ops.combinations
    builds: "2.5.0.."
    when: {empty: true, args: {with_replacement: {equals: True}}}
    cause: [raises, missing]
    reason: With replacement, an empty tensor fails on an attribute that its stand-in lacks.
    reproducer: ops.combinations(Tensor([], ms.float32), with_replacement=True)

  - api: "ops.{matrix_diag,MatrixDiagV3}"
    builds: "2.0.0"
    when: {empty: true}
    cause: crash
    reason: An empty tensor ends the process with a division by zero.
    reproducer:
      - ops.matrix_diag(Tensor([], ms.float32), -1, 3, -1, 5.0)
      - >-
        ops.MatrixDiagV3()(Tensor([], ms.float32), Tensor(-1, ms.int32), Tensor(3, ms.int32), Tensor(-1, ms.int32),
        Tensor(5.0))
  - api: "ops.{StridedSlice,strided_slice}"
    builds: "2.5.0..2.6.0"
    dtype: float16
    cause: values
    values: [{of: strides, within: ..-1}]
    reason: A float16 vector comes in forward order whatever the sign of its stride.
    reproducer:
      - "ops.strided_slice(Tensor([1.0, 2.0], ms.float16), (1,), (-3,), (-1,))"
      - "ops.StridedSlice()(Tensor([1.0, 2.0], ms.float16), (1,), (-3,), (-1,))"
