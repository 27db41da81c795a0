# Known defects of real builds: losses, distances and the steps of optimisers.
format: 1
expect:
  # Approximations.
  - api: nn.CrossEntropyLoss
    builds: "2.0.0.."
    dtype: float32
    bound: {absolute: 6.0e-5, relative: 1.0e-5}
    reason: It inherits the errors of the float32 exponential and logarithm, which the weights then scale.
    reproducer:
      - nn.CrossEntropyLoss()(Tensor([1.0, 2.0, 3.0]), Tensor(2, ms.int32))
      - nn.CrossEntropyLoss()(Tensor([[0.0, -9.0, -0.3465734]]), Tensor([0], ms.int32))
      - nn.CrossEntropyLoss()(Tensor([[0.0, -9.0]]), Tensor([0], ms.int32))
  - api:
      - ops.BCEWithLogitsLoss
      - nn.BCEWithLogitsLoss
      - mint.nn.BCEWithLogitsLoss
      - mint.nn.functional.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    values: [{of: x, within: ..-1}]
    bound: {absolute: 4.0e-5}
    reason: A negative logit is added and taken off again, so a small loss keeps few of its digits.
    reproducer:
      - ops.BCEWithLogitsLoss()(Tensor([-15.0]), Tensor([0.0]), Tensor([8.0]), Tensor([1.0]))
      - nn.BCEWithLogitsLoss(weight=Tensor([8.0]))(Tensor([-15.0]), Tensor([0.0]))
      - mint.nn.BCEWithLogitsLoss(Tensor([8.0]))(Tensor([-15.0]), Tensor([0.0]))
      - mint.nn.functional.binary_cross_entropy_with_logits(Tensor([-15.0]), Tensor([0.0]), Tensor([8.0]))
  - api: nn.FocalLoss
    builds: "2.0.0.."
    bound: {absolute: 6.0e-5, relative: 1.0e-5}
    reason: Every dtype inherits the errors of the float32 logarithm in `log_softmax`.
    reproducer:
      - nn.FocalLoss(gamma=0.0)(Tensor([[0.0, 30.0]]), Tensor([[1]]))
      - nn.FocalLoss(reduction='sum')(Tensor([[1.0, -0.019988226], [-0.019598175, -0.00039907976]]), Tensor([[0], [0]]))
      - nn.FocalLoss(Tensor([8.0, 8.0]))(Tensor([[0.0, 0.0]]), Tensor([[1]]))
  - api: nn.MultiClassDiceLoss
    builds: "2.5.0.."
    dtype: float32 + float64
    bound: {absolute: 6.0e-4}
    reason: It inherits the errors of its activation, of which those of the float32 tanh are the largest.
    reproducer: nn.MultiClassDiceLoss(activation='tanh')(Tensor([[5.0, 5.0]]), Tensor([[0.375, 0.375]]))
  - api: nn.ReduceLogSumExp
    builds: "2.5.0.."
    dtype: float32
    bound: {absolute: 5.0e-5}
    reason: It inherits the errors of the float32 exponential.
    reproducer: nn.ReduceLogSumExp(1)(Tensor([[80.752], [0.0], [-4.158], [10.402]]))
  - api: ["ops.{cdist,Cdist}", mint.cdist]
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    bound: {relative: 2.0e-6}
    reason: float64 is computed in float32.
    reproducer: ops.cdist(Tensor([[1.0, 2.0]], ms.float64), Tensor([[2.0, 3.0]], ms.float64))
  - api: ["ops.{cdist,Cdist}", mint.cdist]
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: 1e12..}]
    gives: inf
    reason: float64 is computed in float32, where the powers of large or small gaps do not fit.
    reproducer: ops.cdist(Tensor([[1e24]], ms.float64), Tensor([[6.0]], ms.float64))
  - api: ["ops.{cdist,Cdist}", mint.cdist]
    builds: "2.0.0.."
    dtype: float64
    values: [{of: result, magnitude: ..1e-12}]
    bound: {absolute: 1.0e-12}
    reason: float64 is computed in float32, where the powers of small gaps become 0.
    reproducer: ops.cdist(Tensor([[1e-24]], ms.float64), Tensor([[0.0]], ms.float64))
  - api: ops.SigmoidCrossEntropyWithLogits
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 2.0e-6, relative: 1.0e-6}
    reason: float64 is computed in float32.
    reproducer: ops.SigmoidCrossEntropyWithLogits()(Tensor([1.0], ms.float64), Tensor([0.0], ms.float64))
  - api: ops.NLLLoss
    builds: "2.5.0.."
    dtype: float64
    as_if: through-float32
    bound: {absolute: 1.0e-4, relative: 1.0e-5}
    reason: float64 is computed in float32.
    reproducer: ops.NLLLoss()(Tensor([[0.1]], ms.float64), Tensor([0], ms.int32), Tensor([1.0], ms.float64))
  - api: [ops.ctc_loss, nn.CTCLoss]
    builds: "2.0.0.."
    dtype: float64
    when: {args: {reduction: {equals: "'mean'"}}}
    bound: {absolute: 1.0e-5, relative: 1.0e-6}
    reason: The mean of float64 losses is taken in float32.
    reproducer: ops.ctc_loss(Tensor([[[0.1, 0.3]]], ms.float64), Tensor([[1]]), Tensor([1]), Tensor([1]))
  - api: ops.nll_loss
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 1.0e-5, relative: 1.0e-6}
    reason: The share that label smoothing gives each class is rounded to float32.
    reproducer: ops.nll_loss(Tensor([[1.0, 2.0, 3.0]], ms.float64), Tensor([0]), label_smoothing=0.5)
  - api: [ops.multilabel_soft_margin_loss, nn.MultiLabelSoftMarginLoss]
    builds: "2.0.0"
    dtype: float32
    bound: {absolute: 1.0e-4, relative: 1.0e-5}
    reason: It inherits the error of the float32 logarithm, which the weights then scale.
    reproducer: ops.multilabel_soft_margin_loss(Tensor([[-20.0]]), Tensor([[0.0]]))
  - api: nn.PoissonNLLLoss
    builds: "2.0.0.."
    dtype: float32
    bound: {absolute: 1.0e-4, relative: 1.0e-5}
    reason: It inherits the errors of the float32 exponential and logarithm.
    reproducer:
      - nn.PoissonNLLLoss()(Tensor([-0.3465734]), Tensor([0.0]))
      - nn.PoissonNLLLoss(False)(Tensor([1.0, 1.01]), Tensor([8.0, 8.0]))
  - api: nn.ReduceLogSumExp
    builds: "2.0.0"
    dtype: float32
    bound: {absolute: 8.0e-6}
    reason: It inherits the error of the float32 logarithm.
    reproducer: nn.ReduceLogSumExp(1)(Tensor([[-0.625, 0.25, -3.75], [-1.75, 1.5, -2.25]]))
  - api: ["ops.{smooth_l1_loss,SmoothL1Loss}", nn.SmoothL1Loss, mint.nn.SmoothL1Loss, mint.nn.functional.smooth_l1_loss]
    builds: "2.5.0.."
    dtype: float64
    when: {mixed: true}
    bound: {absolute: 4.0e-6, relative: 1.0e-6}
    reason: float64 beside a narrower float is computed in float32.
    reproducer: ops.smooth_l1_loss(Tensor([2.3], ms.float64), Tensor([1.1]))

  # Special values.
  - api: [ops.multilabel_soft_margin_loss, nn.MultiLabelSoftMarginLoss]
    builds: "2.0.0"
    cause: values
    values: [{of: result, is: [nan, inf]}]
    reason: The logarithm of NaN or infinity is finite.
    reproducer: ops.multilabel_soft_margin_loss(Tensor([[nan, inf]]), Tensor([[0.5, 0.5]]))
  - api: [ops.SoftmaxCrossEntropyWithLogits, nn.SoftmaxCrossEntropyWithLogits]
    builds: "2.0.0"
    cause: values
    values: [{of: x, magnitude: 43..}]
    reason: It takes the logarithm of a probability that is held above the least float32, so a large loss is cut off.
    reproducer:
      - ops.SoftmaxCrossEntropyWithLogits()(Tensor([[0.0, 200.0]]), Tensor([[1.0, 0.0]]))
      - nn.SoftmaxCrossEntropyWithLogits()(Tensor([[0.0, 200.0]]), Tensor([[1.0, 0.0]]))
  - api: nn.CrossEntropyLoss
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    reason: Label smoothing multiplies every logit even when it is 0, so a class masked with -inf gives NaN.
    reproducer: ops.cross_entropy(Tensor([1.0, -inf]), Tensor(0, ms.int32))
  - api: [ops.nll_loss, nn.NLLLoss]
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    gives: nan
    reason: Label smoothing multiplies every score even when it is 0, so a class with -inf gives NaN.
    reproducer: ops.nll_loss(Tensor([[-1.0, -inf]]), Tensor([0], ms.int32))
  - api:
      - ops.BCEWithLogitsLoss
      - nn.BCEWithLogitsLoss
      - mint.nn.BCEWithLogitsLoss
      - mint.nn.functional.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: inf}]
    gives: nan
    reason: An infinite logit gives NaN where the loss is infinite.
    reproducer:
      - mint.nn.functional.binary_cross_entropy_with_logits(Tensor([-inf]), Tensor([0.5]))
      - ops.BCEWithLogitsLoss()(Tensor([-inf]), Tensor([0.5]), Tensor([1.0]), Tensor([1.0]))
      - nn.BCEWithLogitsLoss()(Tensor([-inf]), Tensor([0.5]))
      - mint.nn.BCEWithLogitsLoss()(Tensor([-inf]), Tensor([0.5]))
  - api: [ops.margin_ranking_loss, nn.MarginRankingLoss]
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives:
      - 0
      - >-
        each = margin - target * (x - y); each = each.masked_fill(ops.logical_not(each > 0), 0.0); (each.sum(),
        each.mean())
    bound: {relative: 8.0e-3}
    reason: A NaN is dropped by the maximum that cuts the loss off at 0.
    reproducer: ops.margin_ranking_loss(Tensor([nan]), Tensor([1.0]), Tensor([1.0]))
  - api: [ops.cosine_embedding_loss, nn.CosineEmbeddingLoss]
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    reason: A NaN is dropped by the maximum that cuts the loss off at 0.
    reproducer: ops.cosine_embedding_loss(Tensor([[nan]]), Tensor([[1.0]]), Tensor([-1]))
  - api: nn.TripletMarginWithDistanceLoss
    builds: "2.5.0.."
    cause: values
    values: [{of: result, is: nan}]
    reason: A NaN is dropped by the maximum that cuts the loss off at 0.
    reproducer: nn.TripletMarginWithDistanceLoss()(Tensor([[nan]]), Tensor([[1.0]]), Tensor([[2.0]]))
  - api: [ops.hinge_embedding_loss, nn.HingeEmbeddingLoss]
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    reason: A NaN is dropped by the maximum that cuts the loss off at 0.
    reproducer: ops.hinge_embedding_loss(Tensor([inf]), Tensor([1.0]))
  - api: ["ops.{cdist,Cdist,pdist,Pdist}", mint.cdist]
    builds: "2.0.0.."
    when: {args: {p: {equals: 0.0 | inf}}}
    cause: values
    values: [{of: result, is: nan}]
    reason: The orders 0 and infinity compare gaps, and so pass over a NaN.
    reproducer:
      - ops.cdist(Tensor([[nan, 5.0]]), Tensor([[1.0, 1.0]]), inf)
      - ops.Cdist(inf)(Tensor([[nan, 5.0]]), Tensor([[1.0, 1.0]]))
      - ops.pdist(Tensor([[2.0], [nan]]), inf)
      - ops.Pdist(inf)(Tensor([[2.0], [nan]]))
  - api: nn.FocalLoss
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    reason: It inherits the finite numbers that `log_softmax` gives where a lane should be all NaN.
    reproducer: nn.FocalLoss()(Tensor([[1.0, nan]]), Tensor([[0]]))
  - api: nn.ReduceLogSumExp
    builds: "2.0.0.."
    values: [{is: [nan, inf]}, {of: result, is: nan}]
    cause: values
    reason: The greatest element is found without regard to a NaN that is not the first.
    reproducer: nn.ReduceLogSumExp(0)(Tensor([[1.0, 2.0], [nan, 4.0]]))
  - api: nn.ClipByNorm
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: x
    reason: A norm that is NaN leaves the elements as they are.
    reproducer: nn.ClipByNorm()(Tensor([1.0, nan]), Tensor(2.0))
  - api: ops.SigmoidCrossEntropyWithLogits
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: inf}]
    gives: nan
    reason: An infinite logit gives NaN where the loss is infinite.
    reproducer: ops.SigmoidCrossEntropyWithLogits()(Tensor([inf]), Tensor([0.0]))
  - api: [ops.SparseSoftmaxCrossEntropyWithLogits, nn.SoftmaxCrossEntropyWithLogits]
    builds: "2.5.0.."
    cause: values
    when: {args: {target: {dtype: ints}}}
    values: [{of: x, is: [nan, inf]}]
    reason: A row that should be all NaN after the softmax has zeros in it.
    reproducer:
      - ops.SparseSoftmaxCrossEntropyWithLogits()(Tensor([[-inf], [nan]]), Tensor([0, 0]))
      - nn.SoftmaxCrossEntropyWithLogits(True, 'mean')(Tensor([[-inf], [nan]]), Tensor([0, 0]))
  - api: [ops.SparseSoftmaxCrossEntropyWithLogits, nn.SoftmaxCrossEntropyWithLogits]
    builds: "2.0.0.."
    cause: values
    when: {args: {target: {dtype: ints}}}
    values: [{of: x, magnitude: 43..}]
    reason: It takes the logarithm of a probability that has underflowed, so a large loss is wrong.
    reproducer:
      - ops.SparseSoftmaxCrossEntropyWithLogits()(Tensor([[0.0, 200.0]]), Tensor([0]))
      - nn.SoftmaxCrossEntropyWithLogits(True, 'mean')(Tensor([[0.0, 200.0]]), Tensor([0]))
  - api: "nn.{DiceLoss,L1Regularizer}"
    builds: "2.0.0.."
    dtype: int32 + int64
    cause: values
    values: [{magnitude: 3e4..}]
    reason: A sum of large integers overflows in a way of its own.
    reproducer:
      - nn.L1Regularizer(2)(Tensor([1, 2, 3, 4, 1073741825, 2147483647], ms.int32))
      - >-
        nn.DiceLoss()(Tensor([1, 186900530, 3, 4, -2147483647, 6], ms.int32), Tensor([2, 1073741825, 4, 5, -2147483648,
        7], ms.int32))

  # Options and dtypes that the kernel mishandles.
  - api: ["ops.{ctc_loss,CTCLossV2}", nn.CTCLoss]
    builds: "2.0.0.."
    when: {args: {zero_infinity: {equals: True}}}
    gives: inf
    reason: "`zero_infinity` is ignored, so a label that cannot be aligned has an infinite loss."
    reproducer:
      - >-
        ops.ctc_loss(Tensor([[[0.0, 1.0]], [[1.0, 0.0]]]), Tensor([[1, 1]]), Tensor([2]), Tensor([2]),
        zero_infinity=True)
      - >-
        ops.CTCLossV2(zero_infinity=True)(Tensor([[[0.0, 1.0]], [[1.0, 0.0]]]), Tensor([[1, 1]]), Tensor([2]),
        Tensor([2]))
      - nn.CTCLoss(zero_infinity=True)(Tensor([[[0.0, 1.0]], [[1.0, 0.0]]]), Tensor([[1, 1]]), Tensor([2]), Tensor([2]))
  - api: "ops.{multi_margin_loss,MultiMarginLoss}"
    builds: "2.5.0.."
    dtype: float16
    when: {args: {weight: {is: None}}}
    cause: [raises, crash]
    reason: For float16 the kernel reads a weight though there is none.
    reproducer: ops.multi_margin_loss(Tensor([[1.0, 2.0]], ms.float16), Tensor([0]))
  - api:
      - "ops.{binary_cross_entropy,BinaryCrossEntropy}"
      - nn.BCELoss
      - mint.nn.BCELoss
      - mint.nn.functional.binary_cross_entropy
    builds: "2.0.0.."
    cause: values
    when: {args: {x: {len: 1}, reduction: {differs: "'none'"}}}
    as_if: result-is-doubled
    reason: The sum or mean of a single loss counts it twice.
    reproducer:
      - ops.binary_cross_entropy(Tensor([0.5]), Tensor([1.0]))
      - ops.BinaryCrossEntropy()(Tensor([0.5]), Tensor([1.0]), Tensor([1.0]))
  - api: nn.ClipByNorm
    builds: "2.0.0.."
    cause: values
    when: {rank: 2.., args: {axes: {is_not: None}}}
    reason: With several lanes, each but the first gets the norm of other elements than its own.
    reproducer: nn.ClipByNorm(0)(Tensor([[1.0, 2.0], [3.0, 4.0]]), Tensor(2.0))
  - api: nn.ClipByNorm
    builds: "2.0.0.."
    when: {empty: true}
    cause: [raises, crash]
    reason: It fails on an empty tensor.
    reproducer: nn.ClipByNorm()(Tensor([], ms.float32), Tensor(2.0))
  - api: ops.cosine_similarity
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{is: [nan, inf]}]
    reason: A NaN or an infinity in float16 can give an infinity where there should be NaN.
    reproducer:
      - ops.cosine_similarity(Tensor([[-0.0]], ms.float16), Tensor([[-inf]], ms.float16))
      - ops.cosine_similarity(Tensor([[4.0], [-inf]], ms.float16), Tensor([[5.0], [nan]], ms.float16))
      - ops.cosine_similarity(Tensor([[2.375]], ms.float16), Tensor([[nan]], ms.float16))

  - api: nn.CosineEmbeddingLoss
    builds: "2.0.0.."
    dtype: int32 + int64
    cause: values
    values: [{magnitude: 3e4..}]
    reason: A sum of large integers overflows in a way of its own.
    reproducer:
      - nn.CosineEmbeddingLoss()(Tensor([[-7, -2121719176, 1073741825, -2147483648]], ms.int32), Tensor([[1073741825, -120597046, -5, 2147483647]], ms.int32), Tensor([1], ms.int32))

  - api: [nn.GaussianNLLLoss, ops.gaussian_nll_loss]
    builds: "2.0.0"
    dtype: all - float16 - float64
    bound: {absolute: 3.0e-5}
    reason: It has the error of the float32 logarithm.
    reproducer: ops.gaussian_nll_loss(Tensor([0.0]), Tensor([0.75]), Tensor([1.3764594]))

  - api: nn.PoissonNLLLoss
    builds: "2.0.0.."
    dtype: all - floats
    bound: {absolute: 1.0e-4, relative: 1.0e-5}
    reason: An input that is no float is cast to float32, and inherits the error of its logarithm.
    reproducer:
      - >-
        nn.PoissonNLLLoss(False, reduction='none')(Tensor([1, 2, 3, 4, 4, 6, 7, 1, 2, 3, 4, 5, 9, 7, 4], ms.int32),
        ops.ones(15) * 3)
      - "nn.PoissonNLLLoss(False, False, 0.5)(Tensor([True]), Tensor([2.0]))"

  - api: nn.MultiClassDiceLoss
    builds: "2.0.0"
    dtype: float64
    bound: {absolute: 1.0e-6}
    reason: Its activation computes float64 in float32.
    reproducer:
      - nn.MultiClassDiceLoss()(Tensor([[1.0, 2.0], [3.0, 4.0]], ms.float64), Tensor([[0.125, 0.5], [0.75, 0.25]], ms.float64))

  - api: "nn.{HuberLoss,MAELoss,PoissonNLLLoss,RMSELoss}"
    builds: "2.0.0"
    when: {empty: true}
    cause: values
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer:
      - nn.HuberLoss()(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.MAELoss()(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.PoissonNLLLoss()(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.RMSELoss()(Tensor([], ms.float32), Tensor([], ms.float32))

  - api: ops.NLLLoss
    builds: "2.0.0"
    when: {mixed: true}
    cause: dtype
    reason: The total weight keeps the dtype of the weights.
    reproducer: ops.NLLLoss()(Tensor([[1.0]], ms.float16), Tensor([0], ms.int32), Tensor([3.0]))

  - api: "ops.{SoftmaxCrossEntropyWithLogits,SparseSoftmaxCrossEntropyWithLogits}"
    builds: "2.0.0"
    cause: values
    values: [{of: x, is: nan}]
    reason: A row that should be all NaN after the softmax has zeros in it.
    reproducer:
      - ops.SoftmaxCrossEntropyWithLogits()(Tensor([[nan, 2.0]]), Tensor([[0.0, 0.0]]))
      - ops.SparseSoftmaxCrossEntropyWithLogits()(Tensor([[1.0, nan]]), Tensor([0], ms.int32))

  - api: [ops.mse_loss, ops.huber_loss, "nn.{L1Loss,GaussianNLLLoss}"]
    builds: "2.0.0.."
    when: {empty: true}
    cause: values
    intermittent: true
    reason: A reduction over no elements starts from whatever is in memory.
    reproducer:
      - ops.mse_loss(Tensor([], ms.float32), Tensor([], ms.float32))
      - ops.huber_loss(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.L1Loss()(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.GaussianNLLLoss()(Tensor([], ms.float32), Tensor([], ms.float32), Tensor([], ms.float32))

  - api: nn.PoissonNLLLoss
    builds: "2.0.0.."
    when: {empty: true}
    cause: [raises, values]
    intermittent: true
    reason: On an empty tensor it fails, or gives whatever is in memory.
    reproducer: nn.PoissonNLLLoss(full=True)(Tensor([], ms.float32), Tensor([], ms.float32))

  - api: nn.DiceLoss
    builds: "2.5.0.dev20250202"
    when: {mixed: true}
    cause: values
    values: [{is: complex}]
    reason: A cast between complex64 and complex128 drops the imaginary part.
    reproducer: nn.DiceLoss()(Tensor([3+2j], ms.complex64), Tensor([1.5], ms.float64))

  - api: nn.CrossEntropyLoss
    builds: "2.0.0.."
    dtype: float16
    bound: {absolute: 0.05}
    reason: The logarithm of the sum is rounded to float16 before the logit is taken from it, and the weights scale that.
    reproducer: >-
      nn.CrossEntropyLoss(Tensor([5.9140625, 4.0], ms.float16), reduction='none')(Tensor([[7.0, 1.0]],
      ms.float16), Tensor([0], ms.int32))
  - api: nn.MultiClassDiceLoss
    builds: "2.0.0.."
    when: {args: {activation: {equals: "'relu' | 'relu6'"}}}
    values: [{of: x, is: nan}]
    as_if: picked-are-zero
    reason: Its `relu` or `relu6` makes 0 of NaN.
    reproducer: >-
      nn.MultiClassDiceLoss(activation='relu6')(Tensor([[1.0, 2.0, 3.0, 4.0], [nan, 0.0, 1.5, 1.0]]), ops.zeros((2, 4)))
  - api: ops.nll_loss
    builds: "2.0.0.."
    cause: returns
    when: {args: {reduction: {differs: "'none' | 'mean' | 'sum'"}}}
    reason: A reduction that does not exist is not refused.
    reproducer: "ops.nll_loss(Tensor([[1.0]]), Tensor([0], ms.int32), reduction='other')"
  - api: nn.FocalLoss
    builds: "2.0.0.."
    cause: raises
    when: {args: {weight: {dtype: bfloat16}}}
    reason: Weights of bfloat16 cannot be tiled.
    reproducer: >-
      nn.FocalLoss(weight=Tensor([3.0, 4.0], ms.bfloat16))(Tensor([[1.0, 2.0], [3.0, 4.0]], ms.float32), Tensor([[0],
      [0]], ms.int32))
  - api: nn.MultiClassDiceLoss
    builds: "2.0.0.."
    dtype: int32 + int64
    cause: values
    values: [{of: x, magnitude: 3.2e4..}]
    reason: Integers are summed as floats, so their squares do not wrap.
    reproducer: >-
      nn.MultiClassDiceLoss(activation='relu')(Tensor([[[1, 2], [3, 4], [1073741825, 6]], [[7, 1], [2, 3], [4,
      1073741825]]], ms.int32), ops.ones((2, 3, 2)))
  - api: nn.ReduceLogSumExp
    builds: "2.0.0.."
    values: [{of: x, magnitude: 43..}]
    gives: -inf
    reason: It subtracts the greatest element of all, so a lane that lies far below that underflows.
    reproducer: "nn.ReduceLogSumExp(0)(Tensor([[3.0, 100.0], [5.0, 6.0]]))"
  - api: ops.nll_loss
    builds: "2.0.0.."
    dtype: float64
    values: [{of: x, magnitude: 100..}]
    bound: {absolute: 1.0e-3}
    reason: The rounding of the smoothed share grows with the scores, which may cancel.
    reproducer: "ops.nll_loss(Tensor([[4372.442382044074, -4300.0, 27.7]], ms.float64), Tensor([2]), label_smoothing=0.5)"

  - api: ops.NLLLoss
    builds: "2.5.0.."
    cause: values
    intermittent: true
    when: {args: {reduction: {equals: "'none'"}}}
    values: [{of: result, is: zero}]
    reason: The loss of an ignored sample is not written.
    reproducer: >-
      ops.NLLLoss('none', 0)(Tensor([[-0.5, -4.25], [-4.375, 1.875], [2.25, -4.625]]), Tensor([0, 0, 0]),
      Tensor([2.4414063, 5.1601563], ms.float16))
