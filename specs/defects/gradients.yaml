# Known defects of real builds: gradients.
format: 1
expect:
  - api: [Tensor.clip, Tensor.clamp]
    builds: "2.0.0.."
    gradient: true
    overload: tensors
    cause: [raises, shape]
    reason: The backward pass raises when the bounds broadcast the input to a larger shape.
    reproducer: "ms.grad(lambda x: x.clip(Tensor([[0.0], [1.0]]), Tensor([2.0])).sum())(Tensor([1.5, 3.0]))"
  - api: [mint.clip, mint.clamp]
    builds: "2.0.0.."
    gradient: true
    overload: tensors
    cause: [raises, shape]
    reason: The backward pass raises when the bounds broadcast the input to a larger shape.
    reproducer: "ms.grad(lambda x: mint.clip(x, Tensor([[0.0], [1.0]]), Tensor([2.0])).sum())(Tensor([1.5, 3.0]))"
  - api: ["{Tensor,mint,ops}.lerp", ops.Lerp]
    builds: "2.0.0..2.7.2"
    gradient: true
    cause: [raises, shape]
    when: {args: {weight: {is: tensor}}}
    reason: Arguments that broadcast against each other are not summed back to their own shapes.
    reproducer:
      - "ms.grad(lambda x: ops.lerp(x, ops.ones((2, 2, 2)), Tensor([3.0, 4.0])).sum())(Tensor([[1.0, 2.0], [3.0, 4.0]]))"
      - "ms.grad(lambda x: ops.Lerp()(x, ops.ones((2, 2, 2)), Tensor([3.0, 4.0])).sum())(Tensor([[1.0, 2.0], [3.0, 4.0]]))"
      - "ms.grad(lambda x: x.lerp(Tensor([2.0]), Tensor([[3.0], [4.0]])).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.lerp(x, Tensor([[2.0], [3.0]]), Tensor([3.0])).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.Lerp()(x, Tensor([[2.0], [3.0]]), Tensor([3.0])).sum())(Tensor([1.0]))"
  - api: Tensor.transpose
    builds: "2.0.0..2.7.0"
    gradient: true
    overload: swap
    cause: raises
    reason: The form that swaps two axes raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: x.transpose(0, 1).sum())(Tensor([[1.0, 2.0]]))"
  - api: [mint.transpose, mint.swapaxes]
    builds: "2.0.0..2.7.0"
    gradient: true
    cause: raises
    reason: It raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: mint.transpose(x, 0, 1).sum())(Tensor([[1.0, 2.0]]))"
  - api: Tensor.select
    builds: ["2.0.0", "2.7.0.."]
    gradient: true
    overload: position
    cause: raises
    reason: The form that takes a position raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: x.select(0, 0).sum())(Tensor([1.0, 2.0]))"
  - api: mint.select
    builds: ["2.0.0", "2.7.0.."]
    gradient: true
    cause: raises
    reason: It raises on the CPU when it is differentiated.
    reproducer: "ms.grad(lambda x: mint.select(x, 0, 0).sum())(Tensor([1.0, 2.0]))"
  - api: ops.EmbeddingLookup
    builds: "2.0.0.."
    gradient: true
    cause: [structure, shape, values]
    reason: The table's gradient is a row for each index, and those are never added up into the table's shape.
    reproducer: "ms.grad(lambda x: ops.EmbeddingLookup()(x, Tensor([1, 1, 1]), 0).sum())(Tensor([[1.0], [2.0]]))"
  - api: ["{Tensor,ops}.prod", ops.ReduceProd]
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {axes: {is: tuple | list, len: 0}}}
    reason: With no axes it multiplies all elements, but is differentiated as if it multiplied none.
    reproducer:
      - "ms.grad(lambda x: ops.prod(x, ()).sum())(Tensor([2.0, 3.0]))"
      - "ms.grad(lambda x: ops.ReduceProd()(x).sum())(Tensor([2.0, 3.0]))"
  - api: "{Tensor,ops}.prod"
    builds: "2.0.0"
    gradient: true
    cause: values
    when: {args: {axes: {is: None}}}
    reason: Without an axis it multiplies all elements, but is differentiated as if it multiplied none.
    reproducer: "ms.grad(lambda x: ops.prod(x).sum())(Tensor([2.0, 3.0]))"
  - api: ops.std
    builds: "2.0.0.."
    gradient: true
    when: {rank: 0}
    reason: The gradient at rank 0 is a NaN of rank 1.
    reproducer: "ms.grad(lambda x: ops.std(x, ()).sum())(Tensor(5.0))"
  - api: ops.std_mean
    builds: "2.0.0.."
    gradient: true
    when: {rank: 0}
    gives: nan
    reason: The gradient at rank 0 is NaN.
    reproducer: "ms.grad(lambda x: ops.std_mean(x, ddof=2)[0].sum())(Tensor(5.0))"
  - api: ["{Tensor,ops}.gather", ops.Gather]
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: indices, within: ..-1}]
    reason: The backward pass leaves out each negative index, which the forward pass counts from the back.
    reproducer:
      - "ms.grad(lambda x: ops.gather(x, Tensor([0, -1]), 0).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.Gather()(x, Tensor([0, -1]), 0).sum())(Tensor([1.0]))"
  - api: "{Tensor,ops}.index_select"
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: index, within: ..-1}]
    reason: The backward pass leaves out each negative index, which the forward pass counts from the back.
    reproducer: "ms.grad(lambda x: ops.index_select(x, 0, Tensor([0, -1])).sum())(Tensor([1.0]))"
  - api: ops.ReduceSum
    builds: "2.5.0.."
    gradient: true
    cause: values
    when: {args: {skip_mode: {equals: True}, axes: {len: 0}}}
    reason: With `skip_mode` and no axis the result is wrong, and so is the gradient of whatever it is multiplied by.
    reproducer: "ms.grad(lambda x: (ops.ReduceSum(skip_mode=True)(Tensor([1.0, 2.0])) * x).sum())(Tensor([1.0, 1.0]))"
  - api: ["{Tensor,ops}.repeat_interleave", ops.repeat_elements]
    builds: "2.0.0"
    gradient: true
    cause: values
    values: [{of: axis, within: ..-1}]
    reason: With a negative axis the result is wrong, and so is its gradient.
    reproducer: "ms.grad(lambda x: (ops.repeat_elements(x, 2, -1) * Tensor([1.0, 2.0, 3.0, 4.0])).sum())(Tensor([1.0, 2.0]))"
  - api: ["{Tensor,ops,mint,numpy,mint.nn.functional}.tanh", "{ops,nn,mint.nn}.Tanh", ops.tanhshrink, nn.Tanhshrink]
    builds: "2.5.0.."
    gradient: true
    bound: {absolute: 0.0005}
    reason: The slope comes from a tanh that is up to 1e-4 off near 5.
    reproducer:
      - "ms.grad(lambda x: nn.Tanh()(x).sum())(Tensor([4.99]))"
      - "ms.grad(lambda x: mint.nn.Tanh()(x).sum())(Tensor([4.99]))"
      - "ms.grad(lambda x: ops.tanh(x).sum())(Tensor([4.99]))"
      - "ms.grad(lambda x: ops.Tanh()(x).sum())(Tensor([4.99]))"
      - "ms.grad(lambda x: (ops.tanhshrink(x) - x).sum())(Tensor([4.99]))"
      - "ms.grad(lambda x: (nn.Tanhshrink()(x) - x).sum())(Tensor([4.99]))"
  - api: [ops.mish, "{ops,nn}.Mish"]
    builds: "2.5.0.."
    gradient: true
    bound: {absolute: 0.0025}
    reason: The slope comes from a tanh that is up to 1e-4 off near 5, times the input.
    reproducer:
      - "ms.grad(lambda x: nn.Mish()(x).sum())(Tensor([5.0]))"
      - "ms.grad(lambda x: ops.mish(x).sum())(Tensor([5.0]))"
      - "ms.grad(lambda x: ops.Mish()(x).sum())(Tensor([5.0]))"
  - api: ["{Tensor,ops,mint}.erfinv", ops.Erfinv]
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: x, magnitude: 0.98..}]
    reason: The slope comes from a result that is inexact past 0.99.
    reproducer:
      - "ms.grad(lambda x: ops.erfinv(x).sum())(Tensor([0.997]))"
      - "ms.grad(lambda x: ops.Erfinv()(x).sum())(Tensor([0.997]))"
  - api: [ops.selu, "{ops,nn}.SeLU"]
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: x, within: ..0}]
    reason: Below zero the slope is that of ELU at the scaled result, and can even be negative.
    reproducer:
      - "ms.grad(lambda x: nn.SeLU()(x).sum())(Tensor([-4.875]))"
      - "ms.grad(lambda x: ops.selu(x).sum())(Tensor([-4.875]))"
      - "ms.grad(lambda x: ops.SeLU()(x).sum())(Tensor([-4.875]))"
  - api: ["{Tensor,ops}.atan2", "{Tensor,ops,numpy}.arctan2", "ops.{Atan2,SquaredDifference}", "ops.{relu6,ReLU6}"]
    builds: "2.0.0"
    gradient: true
    cause: raises
    when: {rank: 0}
    reason: The backward pass of a tensor of rank 0 raises.
    reproducer:
      - "ms.grad(lambda x, y: ops.atan2(x, y).sum(), (0, 1))(Tensor(1.0), Tensor(2.0))"
      - "ms.grad(lambda x, y: ops.Atan2()(x, y).sum(), (0, 1))(Tensor(1.0), Tensor(2.0))"
      - "ms.grad(lambda x: ops.SquaredDifference()(x, 2).sum())(Tensor(3.0))"
      - "ms.grad(lambda x: ops.relu6(x).sum())(Tensor(1.0))"
      - "ms.grad(lambda x: ops.ReLU6()(x).sum())(Tensor(1.0))"
  - api: ["{Tensor,ops}.mvlgamma", ops.Mvlgamma]
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {rank: 0}
    reason: The backward pass of a tensor of rank 0 raises.
    reproducer:
      - "ms.grad(lambda x: ops.mvlgamma(x, 1).sum())(Tensor(2.125))"
      - "ms.grad(lambda x: ops.Mvlgamma(1)(x).sum())(Tensor(2.125))"
  - api: ["{Tensor,ops}.cholesky_inverse", ops.CholeskyInverse]
    builds: "2.5.0.."
    gradient: true
    cause: values
    reason: The gradient is made as if both triangles were read.
    reproducer:
      - "ms.grad(lambda x: ops.cholesky_inverse(x).sum())(Tensor([[1.0, 2.0], [3.0, 2.0]]))"
      - "ms.grad(lambda x: ops.CholeskyInverse()(x).sum())(Tensor([[1.0, 2.0], [3.0, 2.0]]))"
  - api: ["{Tensor,ops}.cholesky_solve", ops.CholeskySolve]
    builds: "2.0.0.."
    gradient: true
    cause: values
    reason: The factor's gradient is made as if both triangles were read.
    reproducer:
      - "ms.grad(lambda x: ops.cholesky_solve(Tensor([[2.0], [3.0]]), x).sum())(Tensor([[1.0, 2.0], [3.0, 2.0]]))"
      - "ms.grad(lambda x: ops.CholeskySolve()(Tensor([[2.0], [3.0]]), x).sum())(Tensor([[1.0, 2.0], [3.0, 2.0]]))"
  - api: ["{Tensor,ops}.index_fill", ops.IndexFill]
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {value: {is: tensor}}}
    reason: The value's gradient is lost, or counts a repeated index twice.
    reproducer:
      - "ms.grad(lambda x: ops.index_fill(Tensor([1.0]), 0, Tensor([0, 0], ms.int32), x).sum())(Tensor(4.0))"
      - "ms.grad(lambda x: ops.IndexFill()(Tensor([1.0]), 0, Tensor([0, 0], ms.int32), x).sum())(Tensor(4.0))"
  - api: ["{Tensor,ops,mint}.real", ops.Real]
    builds: "2.5.0.."
    gradient: true
    cause: dtype
    reason: The gradient of a real input is complex.
    reproducer:
      - "ms.grad(lambda x: ops.real(x).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.Real()(x).sum())(Tensor([1.0]))"
  - api: ["{Tensor,ops}.renorm", ops.Renorm]
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {rank: 1}
    reason: The backward pass of a vector raises.
    reproducer:
      - "ms.grad(lambda x: ops.renorm(x, 2, 0, 1.5).sum())(Tensor([1.0, 2.0]))"
      - "ms.grad(lambda x: ops.Renorm(2, 0, 1.5)(x).sum())(Tensor([1.0, 2.0]))"
  - api: ["{Tensor,ops}.scatter", "ops.{tensor_scatter_elements,TensorScatterElements}"]
    builds: "2.0.0"
    gradient: true
    cause: raises
    when: {rank: 2..}
    reason: The backward pass raises where the index is shorter than the input.
    reproducer:
      - "ms.grad(lambda x, y: ops.scatter(x, 0, Tensor([[0]], ms.int32), y).sum(), (0, 1))(Tensor([[1.0, 2.0]]), Tensor([[4.0]]))"
      - >-
        ms.grad(lambda x, y: ops.tensor_scatter_elements(x, Tensor([[0]], ms.int32), y).sum(), (0, 1))(Tensor([[1.0,
        2.0]]), Tensor([[4.0]]))
      - >-
        ms.grad(lambda x, y: ops.TensorScatterElements()(x, Tensor([[0]], ms.int32), y).sum(), (0, 1))(Tensor([[1.0,
        2.0]]), Tensor([[4.0]]))
  - api: ["Tensor.scatter_{mul,div}", "ops.tensor_scatter_{mul,div}", "ops.TensorScatter{Mul,Div}"]
    builds: "2.0.0.."
    gradient: true
    cause: values
    reason: Updates that meet at one index are each differentiated as if they were alone.
    reproducer:
      - "ms.grad(lambda x: ops.tensor_scatter_mul(Tensor([1.0]), Tensor([[0], [0]]), x).sum())(Tensor([5.0, 6.0]))"
      - "ms.grad(lambda x: ops.TensorScatterMul()(Tensor([1.0]), Tensor([[0], [0]]), x).sum())(Tensor([5.0, 6.0]))"
      - "ms.grad(lambda x: ops.TensorScatterDiv()(Tensor([1.0]), Tensor([[0], [0]]), x).sum())(Tensor([5.0, 6.0]))"
  - api: ["{Tensor,ops}.xdivy", ops.Xdivy]
    builds: "2.0.0.."
    gradient: true
    values: [{of: x, is: zero}]
    gives: 0
    reason: Where the first operand is zero, so is its gradient.
    reproducer:
      - "ms.grad(lambda x: ops.xdivy(x, Tensor([2.0])).sum())(Tensor([0.0]))"
      - "ms.grad(lambda x: ops.Xdivy()(x, Tensor([2.0])).sum())(Tensor([0.0]))"
  - api: ["{Tensor,ops,mint}.xlogy", ops.Xlogy]
    builds: "2.0.0..2.5.0"
    gradient: true
    values: [{of: x, is: zero}]
    gives: 0
    reason: Where the first operand is zero, so is its gradient.
    reproducer:
      - "ms.grad(lambda x: ops.xlogy(x, Tensor([2.0])).sum())(Tensor([0.0]))"
      - "ms.grad(lambda x: ops.Xlogy()(x, Tensor([2.0])).sum())(Tensor([0.0]))"
  - api: ["{ops,mint}.meshgrid", ops.cartesian_prod]
    builds: "2.0.0..2.7.0"
    gradient: true
    cause: [raises, crash]
    when: {args: {tensors: {is: tensor}}}
    reason: The backward pass of a lone vector raises or crashes.
    reproducer:
      - "ms.grad(lambda x: ops.meshgrid(x)[0].sum())(Tensor([1.0, 2.0]))"
      - "ms.grad(lambda x: ops.cartesian_prod(x).sum())(Tensor([1.0, 2.0]))"
  - api: [ops.hinge_embedding_loss, nn.HingeEmbeddingLoss]
    builds: "2.5.0.."
    gradient: true
    cause: raises
    reason: The backward pass raises when the targets are differentiated by too.
    reproducer:
      - "ms.grad(lambda x, y: ops.hinge_embedding_loss(x, y).sum(), (0, 1))(Tensor([1.0]), Tensor([1.0]))"
      - "ms.grad(lambda x, y: nn.HingeEmbeddingLoss()(x, y).sum(), (0, 1))(Tensor([1.0]), Tensor([1.0]))"
  - api: ["ops.lp_pool{1d,2d}", "nn.LPPool{1d,2d}"]
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {norm_type: {equals: 1}}}
    reason: A window that adds up to zero passes no gradient.
    reproducer:
      - "ms.grad(lambda x: ops.lp_pool1d(x, 1, 2).sum())(Tensor([[[-1.0, 1.0]]]))"
      - "ms.grad(lambda x: nn.LPPool1d(1, 2)(x).sum())(Tensor([[[-1.0, 1.0]]]))"
      - "ms.grad(lambda x: ops.lp_pool2d(x, 1, (1, 2)).sum())(Tensor([[[[-1.0, 1.0]]]]))"
      - "ms.grad(lambda x: nn.LPPool2d(1, (1, 2))(x).sum())(Tensor([[[[-1.0, 1.0]]]]))"
  - api: "numpy.{flip,fliplr,flipud,rot90}"
    builds: "2.0.0.."
    gradient: true
    cause: [raises, values]
    reason: The backward pass of a reversed slice raises, or is one place off.
    reproducer: "ms.grad(lambda x: mnp.flip(x).sum())(Tensor([[1.0, 2.0]]))"
  - api: numpy.pad
    builds: "2.0.0.."
    gradient: true
    cause: [raises, values]
    when: {args: {mode: {equals: "'reflect' | 'symmetric'"}}}
    reason: The backward pass of a reflection raises, or is one place off.
    reproducer: "ms.grad(lambda x: mnp.pad(x, 1, 'reflect').sum())(Tensor([[1.0], [2.0]]))"
  - api: "ops.{strided_slice,StridedSlice}"
    builds: "2.0.0.."
    gradient: true
    cause: [raises, values]
    reason: The backward pass raises or misplaces elements with a mask or a backward stride.
    reproducer:
      - "ms.grad(lambda x: ops.strided_slice(x, (0,), (2,), (1,), shrink_axis_mask=1).sum())(Tensor([1.0, 2.0]))"
      - "ms.grad(lambda x: ops.StridedSlice(shrink_axis_mask=1)(x, (0,), (2,), (1,)).sum())(Tensor([1.0, 2.0]))"
  - api: "ops.{slice,tensor_slice,Slice}"
    builds: "2.0.0.."
    gradient: true
    cause: [raises, values]
    values: [{of: size, within: ..-1}]
    reason: The backward pass does not take a size of -1.
    reproducer:
      - "ms.grad(lambda x: ops.slice(x, (0,), (-1,)).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.Slice()(x, (0,), (-1,)).sum())(Tensor([1.0]))"
  - api: ["{Tensor,ops}.svd", ops.Svd]
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {args: {full_matrices: {equals: True}}}
    reason: With `full_matrices`, the backward pass raises if the two lengths differ by more than one.
    reproducer:
      - "ms.grad(lambda x: ops.svd(x, True)[0].sum())(Tensor([[1.0, 2.0, 4.0]]))"
      - "ms.grad(lambda x: ops.Svd(True)(x)[0].sum())(Tensor([[1.0, 2.0, 4.0]]))"
  - api: ops.MatrixInverse
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {adjoint: {equals: True}}}
    reason: With `adjoint` the gradient comes transposed.
    reproducer: "ms.grad(lambda x: ops.MatrixInverse(True)(x)[0].sum())(Tensor([[1.0, 2.0], [3.0, 1.0]]))"
  - api: ops.Mod
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{within: ..0}]
    reason: The divisor's gradient rounds the quotient down, where the result truncates it.
    reproducer: "ms.grad(lambda x: ops.Mod()(Tensor([3.0]), x).sum())(Tensor([-2.75]))"
  - api: ops.LpNorm
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: epsilon, within: 0.001..}]
    reason: A norm that `epsilon` has replaced still passes a gradient.
    reproducer: "ms.grad(lambda x: ops.LpNorm(0, epsilon=4.0)(x).sum())(Tensor([1.0]))"
  - api: ops.conv1d
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {args: {bias: {is: tensor}}}
    reason: The backward pass of a bias raises where the result has one position.
    reproducer: "ms.grad(lambda x: ops.conv1d(Tensor([[[4.0]]]), Tensor([[[3.0]]]), x, pad_mode='valid').sum())(Tensor([4.0]))"
  - api: "ops.{mirror_pad,MirrorPad}"
    builds: "2.0.0..2.8.0"
    gradient: true
    cause: raises
    when: {rank: 1}
    reason: The backward pass of a vector raises.
    reproducer:
      - "ms.grad(lambda x: ops.mirror_pad(x, Tensor([[0, 0]]), 'REFLECT').sum())(Tensor([1.0, 2.0]))"
      - "ms.grad(lambda x: ops.MirrorPad()(x, Tensor([[0, 0]])).sum())(Tensor([1.0, 2.0]))"
  - api: ops.SparseSoftmaxCrossEntropyWithLogits
    builds: "2.0.0.."
    gradient: true
    cause: shape
    when: {args: {is_grad: {equals: True}}}
    reason: With `is_grad` the gradient has the shape of a loss.
    reproducer: >-
      ms.grad(lambda x: ops.SparseSoftmaxCrossEntropyWithLogits(True)(x, Tensor([0, 0], ms.int32)).sum())(Tensor([[1.0],
      [2.0]]))
  - api: numpy.array
    builds: "2.0.0.."
    gradient: true
    when: {args: {data: {is: list | tuple}}}
    gives: 0
    reason: A sequence of tensors is read through NumPy, which cuts the gradient.
    reproducer: "ms.grad(lambda x: mnp.array([x, x], ms.float32).sum())(Tensor([1.0]))"
  - api: ["ops.{lrn,LRN}", nn.LRN]
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {args: {beta: {equals: 1 | 0.75}}}
    intermittent: true
    reason: The kernels for the powers 1 and 0.75 can fail to run.
    reproducer:
      - "ms.grad(lambda x: ops.LRN(0, 1.0, 1.0, 1.0)(x).sum())(Tensor([[[[2.0]]]]))"
      - "ms.grad(lambda x: nn.LRN(0, 1.0, 1.0, 1.0)(x).sum())(Tensor([[[[2.0]]]]))"
      - "ms.grad(lambda x: ops.lrn(x, 0, 1.0, 1.0, 1.0).sum())(Tensor([[[[2.0]]]]))"
  - api: mint.unbind
    builds: "2.0.0.."
    gradient: true
    cause: raises
    reason: The backward pass raises.
    reproducer: "ms.grad(lambda x: mint.unbind(x)[0].sum())(Tensor([1.0]))"
  - api: ops.Meshgrid
    builds: "2.0.0..2.7.0"
    gradient: true
    cause: [raises, crash]
    when: {args: {tensors: {len: 1}}}
    reason: The backward pass of a lone vector raises or crashes.
    reproducer: "ms.grad(lambda x: ops.Meshgrid()((x,))[0].sum())(Tensor([1.0, 2.0]))"
  - api:
      - "ops.{binary_cross_entropy,BinaryCrossEntropy}"
      - "{nn,mint.nn}.BCELoss"
      - mint.nn.functional.binary_cross_entropy
    builds: "2.0.0.."
    gradient: true
    when: {args: {x: {len: 1}, reduction: {differs: "'none'"}}}
    as_if: result-is-doubled
    bound: {relative: 1.0e-5}
    reason: A single loss counts twice, and so does the gradient of whatever it is multiplied by.
    reproducer:
      - "ms.grad(lambda x: (mint.nn.BCELoss()(Tensor([0.5]), Tensor([1.0])) * x).sum())(Tensor(1.0))"
      - "ms.grad(lambda x: (ops.binary_cross_entropy(Tensor([0.5]), Tensor([1.0])) * x).sum())(Tensor(1.0))"
      - "ms.grad(lambda x: (ops.BinaryCrossEntropy()(Tensor([0.5]), Tensor([1.0]), Tensor([1.0])) * x).sum())(Tensor(1.0))"
      - "ms.grad(lambda x: (nn.BCELoss(None, 'mean')(Tensor([0.5]), Tensor([1.0])) * x).sum())(Tensor(1.0))"
  - api: "ops.{BinaryCrossEntropy,MultiMarginLoss}"
    builds: "2.0.0"
    gradient: true
    cause: raises
    when: {args: {weight: {is: None}}}
    reason: The backward pass raises if the weight is left out.
    reproducer:
      - "ms.grad(lambda x: ops.BinaryCrossEntropy()(x, Tensor([0.0])).sum())(Tensor([0.5]))"
      - "ms.grad(lambda x: ops.MultiMarginLoss()(x, Tensor([0])).sum())(Tensor([[1.0, 2.0]]))"
  - api: ["{ops,mint.nn.functional}.grid_sample", ops.GridSampler2D]
    builds: "2.0.0.."
    gradient: true
    cause: [values, crash]
    when: {args: {padding_mode: {equals: "'reflection'"}, align_corners: {equals: True}}}
    reason: Reflecting about the corners of an axis of length 1 gives NaN, or crashes.
    reproducer:
      - >-
        ms.grad(lambda x: ops.grid_sample(x, Tensor([[[[-1.5, -1.5]]]]), 'bilinear', 'reflection',
        True).sum())(Tensor([[[[2.0]]]]))
      - >-
        ms.grad(lambda x: ops.GridSampler2D('bilinear', 'reflection', True)(x, Tensor([[[[-1.5,
        -1.5]]]])).sum())(Tensor([[[[2.0]]]]))
  - api: mint.nn.functional.softplus
    builds: "2.0.0.."
    gradient: true
    cause: raises
    reason: The backward pass has no CPU kernel.
    reproducer: "ms.grad(lambda x: mint.nn.functional.softplus(x).sum())(Tensor([1.0]))"
  - api: nn.LayerNorm
    builds: "2.0.0"
    gradient: true
    when: {args: {eps: {within: 1e-6..}}}
    cause: values
    reason: The backward pass has an epsilon of its own, whatever the layer was given.
    reproducer: "layer = nn.LayerNorm((2,), epsilon=0.01); ms.grad(lambda x: layer(x)[0, 0].sum())(Tensor([[2.0, 3.0]]))"
  - api: nn.MultiClassDiceLoss
    builds: "2.5.0.."
    gradient: true
    when: {args: {activation: {equals: "'tanh'"}}}
    bound: {absolute: 0.002}
    reason: The slope comes from a tanh that is up to 1e-4 off near 5.
    reproducer: >-
      ms.grad(lambda x: nn.MultiClassDiceLoss(Tensor([[9.0, 1.0], [1.0, 9.0]]), None, 'tanh')(x, Tensor([[0.875, 0.125],
      [0.875, 0.375]])).sum())(Tensor([[1.0, 5.0], [4.0, 5.0]]))
  - api: numpy.correlate
    builds: "2.0.0"
    gradient: true
    cause: values
    reason: The gradient of the longer second operand is one place off.
    reproducer: "ms.grad(lambda x: mnp.correlate(Tensor([1.0]), x).sum())(Tensor([2.0, 3.0, 4.0]))"
  - api: [Tensor.std, "numpy.{nanstd,std}", "ops.{std,std_mean,var,var_mean}"]
    builds: "2.0.0.."
    gradient: true
    gives: nan
    values: [{of: result, is: zero}]
    reason: The gradient of a deviation of zero is NaN.
    reproducer:
      - "ms.grad(lambda x: mnp.nanstd(x).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: x.std(ddof=0).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.std(x).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.var(x).sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.std_mean(x)[0].sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: ops.var_mean(x)[0].sum())(Tensor([1.0]))"
      - "ms.grad(lambda x: mnp.std(x).sum())(Tensor([1.0]))"
  - api: ops.L2Normalize
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: result, is: zero}]
    reason: A lane of one element, whose result is constant, gets a gradient.
    reproducer: "ms.grad(lambda x: ops.L2Normalize()(x).sum())(Tensor([1.0]))"
  - api: "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.0.0"
    gradient: true
    cause: values
    reason: The wrong positions of first elements send their gradients to the first channel.
    reproducer:
      - "ms.grad(lambda x: ops.max_pool2d(x, 1).sum())(Tensor([[[[6.0, 7.0]], [[1.0, 2.0]]]]))"
      - "ms.grad(lambda x: ops.MaxPoolWithArgmaxV2(1)(x)[0].sum())(Tensor([[[[6.0, 7.0]], [[1.0, 2.0]]]]))"
  - api: ops.RGBToHSV
    builds: "2.0.0.."
    gradient: true
    cause: values
    values: [{of: x, is: zero}]
    reason: A channel that is zero gets no share of the hue's gradient.
    reproducer: "ms.grad(lambda x: ops.RGBToHSV()(x).sum())(Tensor([[[[0.0, 0.25, 0.5]]]]))"
  - api: "ops.{ScatterAddWithAxis,TridiagonalMatMul}"
    builds: "2.5.0.."
    gradient: true
    cause: raises
    reason: The backward pass raises.
    reproducer:
      - "ms.grad(lambda x, y: ops.ScatterAddWithAxis()(x, Tensor([0]), y).sum(), (0, 1))(Tensor([1.0, 2.0]), Tensor([4.0]))"
      - >-
        ms.grad(lambda x, y, z, w: ops.TridiagonalMatMul()(x, y, z, w).sum(), (0, 1, 2, 3))(Tensor([[1.0]]),
        Tensor([[2.0]]), Tensor([[3.0]]), Tensor([[4.0]]))
  - api: ops.clip_by_norm
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {norm_type: {differs: 2 | inf}}}
    values: [{of: x, within: ..0}]
    reason: The norm of odd order is wrong for negative elements, and so is the gradient.
    reproducer: "ms.grad(lambda x: (ops.clip_by_norm(Tensor([-4.0]), 1.5, 1)[0] * x).sum())(Tensor(1.0))"
  - api: "ops.{hfftn,irfftn}"
    builds: "2.0.0.."
    gradient: true
    cause: crash
    intermittent: true
    when: {args: {lengths: {is_not: None}}}
    reason: The backward pass can crash where lengths are given.
    reproducer: "ms.grad(lambda x: ops.hfftn(x, [2, 1]).sum())(Tensor([[1.0], [2.0]]))"
  - api: ops.log_softmax
    builds: "2.0.0.."
    gradient: true
    cause: timeout
    when: {rank: 0}
    reason: The backward pass at rank 0 never ends.
    reproducer: "ms.grad(lambda x: ops.log_softmax(x, 0).sum())(Tensor(1.0))"
  - api: "numpy.{sum,nanmean}"
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {dtype: {is_not: None}}}
    bound: {relative: 2.0e-3}
    reason: The backward pass runs in the dtype that is asked for, so it rounds to float16.
    reproducer:
      - "ms.grad(lambda x: (mnp.sum(x, 0, ms.float16) * Tensor(0.1)).sum())(Tensor([1.0, 2.0, 3.0]))"
      - "ms.grad(lambda x: mnp.nanmean(x, 0, ms.float16).sum())(Tensor([1.0, 2.0, 3.0]))"
  - api: numpy.correlate
    builds: "2.6.0.dev20250323"
    gradient: true
    cause: raises
    reason: It raises for its mode, with a gradient or without.
    reproducer: "ms.grad(lambda x: mnp.correlate(Tensor([1.0]), x).sum())(Tensor([2.0, 3.0, 4.0]))"
  - api: ops.TridiagonalMatMul
    builds: "2.0.0"
    gradient: true
    cause: values
    when: {args: {main: {last_len: 1}}}
    reason: With one row, the right factor gets all three diagonals as its gradient.
    reproducer: >-
      ms.grad(lambda x, y, z, w: ops.TridiagonalMatMul()(x, y, z, w).sum(), (0, 1, 2, 3))(Tensor([[1.0]]),
      Tensor([[2.0]]), Tensor([[3.0]]), Tensor([[4.0]]))
  - api: ["{Tensor,mint,ops}.lerp", ops.Lerp]
    builds: "2.8.0.."
    gradient: true
    cause: shape
    when: {rank: 3..}
    reason: The gradient of a column that is broadcast comes as a row.
    reproducer:
      - "ms.grad(lambda x: mint.lerp(ops.ones((2, 1, 2, 2)), x, ops.ones((2, 1, 2, 2))).sum())(Tensor([[2.0], [3.0]]))"
      - "ms.grad(lambda x: ops.Lerp()(ops.ones((2, 1, 2, 2)), ops.ones((2, 1, 2, 2)), x).sum())(Tensor([[3.0], [4.0]]))"
      - "ms.grad(lambda x: ops.lerp(ops.ones((2, 1, 2, 2)), ops.ones((2, 1, 2, 2)), x).sum())(Tensor([[3.0], [4.0]]))"
  - api: Tensor.__getitem__
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {index: {is: tensor}}}
    values: [{of: index, within: ..-1}]
    reason: The backward pass leaves out each negative element of an index tensor.
    reproducer: "ms.grad(lambda x: x[Tensor([-1])].sum())(Tensor([1.0, 2.0]))"
  - api: [Tensor.index_put, ops.IndexPut]
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {rank: 3..}
    reason: The backward pass raises where the values have fewer axes than the places that they fill.
    reproducer:
      - >-
        ms.grad(lambda x: Tensor([[[[1.0, 2.0]]]]).index_put((Tensor([0]), Tensor([0]), Tensor([0])),
        x).sum())(Tensor([3.0, 4.0]))
      - "ms.grad(lambda x: ops.IndexPut()(Tensor([[[1.0, 2.0]]]), x, [Tensor([0]), Tensor([0])]).sum())(Tensor([3.0, 4.0]))"
  - api: ["nn.AvgPool{2,3}d", "ops.{avg_pool2d,avg_pool3d,AvgPool3D}"]
    builds: "2.0.0.."
    gradient: true
    cause: [values, raises]
    when: {args: {divisor_override: {is: int, within: 1..}}}
    reason: With `divisor_override`, the backward pass of a window that the edge cuts short is scaled up, or raises.
    reproducer:
      - "ms.grad(lambda x: ops.avg_pool2d(x, 2, 1, 1, False, False, 2).sum())(Tensor([[[[1.0, 2.0], [3.0, 4.0]]]]))"
      - >-
        ms.grad(lambda x: ops.avg_pool3d(x, (1, 2, 2), 1, (0, 0, 1, 1, 1, 1), False, False, 2).sum())(Tensor([[[[[1.0,
        2.0], [3.0, 4.0]]]]]))
      - "ms.grad(lambda x: nn.AvgPool2d(2, 1, 'pad', 1, False, False, 2)(x).sum())(Tensor([[[[1.0, 2.0], [3.0, 4.0]]]]))"
      - >-
        ms.grad(lambda x: nn.AvgPool3d((1, 2, 2), 1, 'pad', (0, 1, 1), False, False, 2)(x).sum())(Tensor([[[[[1.0, 2.0],
        [3.0, 4.0]]]]]))
      - >-
        ms.grad(lambda x: ops.AvgPool3D((1, 2, 2), 1, 'pad', (0, 0, 1, 1, 1, 1), False, False,
        2)(x).sum())(Tensor([[[[[1.0, 2.0], [3.0, 4.0]]]]]))
  - api: nn.LGamma
    builds: "2.0.0.."
    gradient: true
    gives: nan
    reason: The gradient at a whole number is NaN.
    reproducer: "ms.grad(lambda x: nn.LGamma()(x).sum())(Tensor([2.0]))"
  - api: numpy.pad
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {mode: {equals: "'minimum' | 'maximum' | 'mean'"}}}
    reason: Where a statistic is padded on two axes, the corners count twice.
    reproducer: "ms.grad(lambda x: mnp.pad(x, [(1, 2), (0, 1)], 'minimum').sum())(Tensor([[1.0]]))"
  - api: Tensor.nanmean
    builds: ["2.0.0", "2.9.0.."]
    gradient: true
    cause: raises
    when: {args: {axes: {len: 2..}}}
    values: [{of: axes, within: ..-1}]
    reason: The backward pass of several negative axes raises.
    reproducer: "ms.grad(lambda x: x.nanmean((-2, -1)).sum())(Tensor([[1.0]]))"
  - api: ops.LpNorm
    builds: "2.0.0.."
    gradient: true
    cause: raises
    when: {args: {axes: {len: 2..}}}
    reason: The backward pass of several axes raises unless they count up from the front.
    reproducer:
      - "ms.grad(lambda x: ops.LpNorm((-4, -2, 1))(x).sum())(Tensor([[[[1.0]]]]))"
      - "ms.grad(lambda x: ops.LpNorm((1, 0))(x).sum())(Tensor([[1.0]]))"
  - api: mindspore.tensor
    builds: "2.0.0.."
    gradient: true
    when: {args: {data: {is: list | tuple}}}
    gives: 0
    reason: A sequence of tensors is read through NumPy, which cuts the gradient.
    reproducer: "ms.grad(lambda x: ms.tensor((x, x), ms.float32).sum())(Tensor([1.0]))"
  - api: ops.L2Normalize
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {args: {epsilon: {within: 0.001..}}}
    reason: The backward pass compares `epsilon` with the norm, and the forward pass with its square.
    reproducer: "ms.grad(lambda x: ops.L2Normalize(0, 4.0)(x)[0].sum())(Tensor([-0.875, 2.25]))"
  - api: Tensor.move_to
    builds: "2.0.0..2.5.0"
    gradient: true
    gives: 0
    reason: It cuts the gradient.
    reproducer: "ms.grad(lambda x: x.move_to('CPU').sum())(Tensor([1.0]))"
  - api: mint.pow
    builds: "2.0.0..2.6.0"
    gradient: true
    cause: raises
    overload: [number-exponent, number-base]
    reason: The backward pass of a number for the base or the exponent raises.
    reproducer:
      - "ms.grad(lambda x: mint.pow(x, 2).sum())(Tensor([1.5]))"
      - "ms.grad(lambda x: mint.pow(0.5, x).sum())(Tensor([1.5]))"
  - api: "Tensor.{add,sub,subtract}"
    builds: ["2.0.0", "2.6.0"]
    gradient: true
    cause: raises
    overload: scaled
    reason: The backward pass of the form with `alpha` raises.
    reproducer: "ms.grad(lambda x, y: x.add(y, alpha=0.5).sum(), (0, 1))(Tensor([1.0]), Tensor([2.0]))"
  - api: ["{Tensor,ops}.{cummax,cummin}", "ops.{Cummax,Cummin}", mint.cummax]
    builds: "2.7.1..2.7.2"
    gradient: true
    cause: crash
    reason: The missing kernel of the backward pass ends the process.
    reproducer:
      - "ms.grad(lambda x: ops.cummax(x, 0)[0].sum())(Tensor([[1.0, 2.0], [4.0, 3.0]]))"
      - "ms.grad(lambda x: ops.Cummax(0)(x)[0].sum())(Tensor([[1.0, 2.0], [4.0, 3.0]]))"
      - "ms.grad(lambda x: ops.Cummin(0)(x)[0].sum())(Tensor([[1.0, 2.0], [4.0, 3.0]]))"
  - api: Tensor.__getitem__
    builds: "2.0.0.."
    gradient: true
    cause: [raises, values]
    when: {args: {index: {is: slice}}}
    reason: The backward pass of a slice with a negative step raises, or is one place off.
    reproducer: "ms.grad(lambda x: x[1:0:-1].sum())(Tensor([[1.0], [2.0]]))"
  - api: numpy.asarray
    builds: "2.0.0.."
    gradient: true
    when: {args: {data: {is: list | tuple}}}
    gives: 0
    reason: A sequence of tensors is read through NumPy, which cuts the gradient.
    reproducer: "ms.grad(lambda x: mnp.asarray([x, x], ms.float32).sum())(Tensor([1.0]))"
  - api: "ops.{clamp,clip}"
    builds: "2.5.0.."
    gradient: true
    cause: [raises, shape]
    when: {args: {min: {is: tensor}}}
    reason: The backward pass raises, or gives another shape, when the bounds broadcast the input.
    reproducer: "ms.grad(lambda x: ops.clamp(x, Tensor([[0.0], [1.0]]), Tensor([2.0])).sum())(Tensor([1.5, 3.0]))"
  - api: ops.CumProd
    builds: "2.5.0.."
    gradient: true
    cause: values
    when: {args: {exclusive: {equals: True}}}
    values: [{of: result, is: zero}]
    reason: With `exclusive`, a lane of one element gets a gradient.
    reproducer: "ms.grad(lambda x: ops.CumProd(True)(x, 0).sum())(Tensor([1.0]))"
  - api: ["nn.LPPool{1,2}d", "ops.lp_pool{1,2}d"]
    builds: "2.0.0.."
    gradient: true
    values: [{of: x, within: ..0}, {of: result, is: zero}]
    gives: nan
    reason: A negative element that no window takes gets NaN from its fractional power.
    reproducer:
      - "ms.grad(lambda x: nn.LPPool2d(1.5, 1, 3)(x).sum())(Tensor([[[[7.0], [-4.0]]]]))"
      - "ms.grad(lambda x: ops.lp_pool2d(x, 1.5, 1, 3).sum())(Tensor([[[[7.0], [-4.0]]]]))"
      - "ms.grad(lambda x: nn.LPPool1d(1.5, 1, 3)(x).sum())(Tensor([[[7.0, -4.0]]]))"
      - "ms.grad(lambda x: ops.lp_pool1d(x, 1.5, 1, 3).sum())(Tensor([[[7.0, -4.0]]]))"
  - api: ops.tensor_split
    builds: "2.5.0.."
    gradient: true
    cause: [raises, values]
    when: {args: {sections: {len: 2..}}}
    reason: Where a later index is less than the one before it, the empty piece raises or adds to the gradient.
    reproducer: "ms.grad(lambda x: ops.concat(ops.tensor_split(x, [1, 0])).sum())(Tensor([[1.0], [2.0]]))"
  - api: ops.Median
    builds: "2.0.0..2.5.0"
    gradient: true
    cause: values
    when: {args: {whole: {equals: "True"}}}
    reason: The gradient of the median of all elements goes to the place that it has once they are sorted.
    reproducer: "ms.grad(lambda x: ops.Median(True)(x)[0].sum())(Tensor([1.0, 3.0, 2.0]))"
  - api: ops.max_pool2d
    builds: "2.0.0"
    gradient: true
    cause: raises
    when: {args: {x: {last_len: 1}}}
    reason: The backward pass refuses an image of one pixel.
    reproducer: "ms.grad(lambda x: ops.max_pool2d(x, 1).sum())(Tensor([[[[6.0]]]]))"
  - api: numpy.pad
    builds: "2.0.0.."
    gradient: true
    cause: values
    when: {rank: 2.., args: {mode: {equals: "'edge'"}}}
    reason: Where an edge is padded on two axes, some corners count twice.
    reproducer: "ms.grad(lambda x: mnp.pad(x, [(1, 2), (0, 1)], 'edge').sum())(Tensor([[1.0]]))"
