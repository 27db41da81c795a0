# Known defects of real builds: convolution, pooling, normalisation, padding and resizing.
format: 1
expect:
  - api:
      - "nn.MaxPool{1,2,3}d"
      - "ops.{MaxPool,MaxPool3D}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: nan}]
    as_if: picked-are-least
    reason: Whether a NaN is the greatest element depends on its place in the window.
    reproducer:
      - nn.MaxPool1d(3)(Tensor([[[1, nan, 2]]], ms.float32))
      - nn.MaxPool2d((1, 3))(Tensor([[[[1, nan, 2]]]], ms.float32))
      - nn.MaxPool3d((1, 1, 3))(Tensor([[[[[1, nan, 2]]]]], ms.float32))
      - ops.MaxPool((1, 3))(Tensor([[[[1, nan, 2]]]], ms.float32))
      - ops.MaxPool3D((1, 1, 3))(Tensor([[[[[1, nan, 2]]]]], ms.float32))
  - api:
      - "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
      - "nn.AdaptiveMaxPool{2,3}d"
      - "ops.{AdaptiveMaxPool2D,AdaptiveMaxPool3D,adaptive_max_pool2d,adaptive_max_pool3d}"
      - "mint.nn.{AdaptiveMaxPool2d,functional.adaptive_max_pool2d}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: nan}]
    when: {args: {return_indices: {equals: True}}}
    as_if: [picked-are-least, picked-are-greatest]
    reason: Whether a NaN is the greatest element, and which index it has, depends on its place in the window.
    reproducer:
      - "ops.max_pool2d(Tensor([[[[1, nan, 2]]]], ms.float32), (1, 3), return_indices=True)"
      - "ops.MaxPoolWithArgmaxV2((1, 3))(Tensor([[[[1, nan, 2]]]], ms.float32))"
      - "nn.AdaptiveMaxPool2d((1, 1), True)(Tensor([[[[1, nan, 2]]]], ms.float32))"
      - "nn.AdaptiveMaxPool3d((1, 1, 1), True)(Tensor([[[[[1, nan, 2]]]]], ms.float32))"
      - "ops.AdaptiveMaxPool2D((1, 1))(Tensor([[[[1, nan, 2]]]], ms.float32))"
      - "ops.AdaptiveMaxPool3D()(Tensor([[[[[1, nan, 2]]]]], ms.float32), Tensor([1, 1, 1], ms.int32))"
      - "ops.adaptive_max_pool2d(Tensor([[[[1, nan, 2]]]], ms.float32), (1, 1), True)"
      - "ops.adaptive_max_pool3d(Tensor([[[[[1, nan, 2]]]]], ms.float32), (1, 1, 1), True)"
      - "mint.nn.AdaptiveMaxPool2d((1, 1), True)(Tensor([[[[1, nan, 2]]]], ms.float32))"
  - api:
      - "nn.MaxPool{1,2,3}d"
      - nn.AdaptiveMaxPool1d
      - "ops.{MaxPool,MaxPool3D,adaptive_max_pool1d}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, within: ..-3.5e38}]
    gives: ["-3.4028234663852886e38", "-65504.0"]
    reason: The search starts from the least float32, which then stands for anything below it.
    reproducer:
      - nn.MaxPool1d(2)(Tensor([[[-inf, -inf]]], ms.float32))
      - nn.MaxPool2d((1, 2))(Tensor([[[[-inf, -inf]]]], ms.float32))
      - nn.MaxPool3d((1, 1, 2))(Tensor([[[[[-inf, -inf]]]]], ms.float32))
      - nn.AdaptiveMaxPool1d(1)(Tensor([[[-inf, -inf]]], ms.float32))
      - ops.MaxPool((1, 2))(Tensor([[[[-inf, -inf]]]], ms.float32))
      - ops.MaxPool3D((1, 1, 2))(Tensor([[[[[-inf, -inf]]]]], ms.float32))
      - ops.adaptive_max_pool1d(Tensor([[[-inf, -inf]]], ms.float32), 1)
  - api:
      - "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.5.0.."
    cause: values
    values: [{of: x, within: ..-3.5e38}]
    gives: ["-1.7976931348623157e308", "-3.4028234663852886e38", "-65504.0"]
    reason: The search starts from the least finite number, which then stands for -inf.
    reproducer:
      - ops.max_pool2d(Tensor([[[[-inf, -inf]]]], ms.float32), (1, 2))
      - ops.MaxPoolWithArgmaxV2((1, 2))(Tensor([[[[-inf, -inf]]]], ms.float32))
  - api:
      - "nn.MaxPool{1,2,3}d"
      - "ops.{MaxPool,MaxPool3D}"
    builds: "2.0.0"
    dtype: float64
    cause: values
    as_if: through-float32
    bound: {absolute: 1.2e-38}
    reason: float64 is pooled in float32.
    reproducer:
      - nn.MaxPool1d(2)(Tensor([[[0.1, 0.3]]], ms.float64))
      - nn.MaxPool2d((1, 2))(Tensor([[[[0.1, 0.3]]]], ms.float64))
      - nn.MaxPool3d((1, 1, 2))(Tensor([[[[[0.1, 0.3]]]]], ms.float64))
      - ops.MaxPool((1, 2))(Tensor([[[[0.1, 0.3]]]], ms.float64))
      - ops.MaxPool3D((1, 1, 2))(Tensor([[[[[0.1, 0.3]]]]], ms.float64))
  - api:
      - "nn.MaxPool{1,2,3}d"
      - "ops.{max_pool3d,MaxPool3DWithArgmax}"
    builds: "2.0.0.."
    dtype: signed
    cause: values
    values: [{of: x, within: ..0}]
    as_if: picked-are-zero
    reason: The search among integers starts from 0, which then stands for any negative one.
    reproducer:
      - nn.MaxPool1d(2, 1, 'pad')(Tensor([[[-2, -1]]], ms.int64))
      - nn.MaxPool2d((1, 2), 1, 'pad')(Tensor([[[[-2, -1]]]], ms.int64))
      - nn.MaxPool3d((1, 1, 2), 1, 'pad', return_indices=True)(Tensor([[[[[-2, -1]]]]], ms.int64))
      - ops.max_pool3d(Tensor([[[[[-2, -1]]]]], ms.int64), (1, 1, 2))
      - ops.MaxPool3DWithArgmax((1, 1, 2), 1, 0)(Tensor([[[[[-2, -1]]]]], ms.int64))
  - api:
      - "nn.AvgPool{1,2,3}d"
      - "ops.{AvgPool,AvgPool3D}"
      - "ops.avg_pool{1,2,3}d"
      - "nn.LPPool{1,2}d"
      - "ops.lp_pool{1,2}d"
    builds: "2.0.0.."
    dtype: float64
    cause: values
    bound: {absolute: 3.0e-5, relative: 1.0e-4}
    reason: float64 is averaged in float32.
    reproducer:
      - nn.AvgPool1d(2)(Tensor([[[0.1, 0.3, 0.7, 0.9]]], ms.float64))
      - nn.AvgPool2d((1, 2))(Tensor([[[[0.1, 0.3, 0.7, 0.9]]]], ms.float64))
      - nn.AvgPool3d((1, 1, 2))(Tensor([[[[[0.1, 0.3, 0.7, 0.9]]]]], ms.float64))
      - ops.AvgPool((1, 2))(Tensor([[[[0.1, 0.3, 0.7, 0.9]]]], ms.float64))
      - ops.AvgPool3D((1, 1, 2))(Tensor([[[[[0.1, 0.3, 0.7, 0.9]]]]], ms.float64))
      - ops.avg_pool1d(Tensor([[[0.1, 0.3, 0.7, 0.9]]], ms.float64), 2)
      - ops.avg_pool2d(Tensor([[[[0.1, 0.3, 0.7, 0.9]]]], ms.float64), (1, 2))
      - ops.avg_pool3d(Tensor([[[[[0.1, 0.3, 0.7, 0.9]]]]], ms.float64), (1, 1, 2))
      - nn.LPPool1d(3, 2)(Tensor([[[0.1, 0.3, 0.7, 0.9]]], ms.float64))
      - nn.LPPool2d(3, (1, 2))(Tensor([[[[0.1, 0.3, 0.7, 0.9]]]], ms.float64))
      - ops.lp_pool1d(Tensor([[[0.1, 0.3, 0.7, 0.9]]], ms.float64), 3, 2)
      - ops.lp_pool2d(Tensor([[[[0.1, 0.3, 0.7, 0.9]]]], ms.float64), 3, (1, 2))
  - api:
      - "nn.LPPool{1,2}d"
      - "ops.lp_pool{1,2}d"
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: 0
    reason: The mean of the powers goes through `relu`, which makes 0 of NaN.
    reproducer:
      - nn.LPPool1d(3, 2)(Tensor([[[1, nan]]], ms.float32))
      - nn.LPPool2d(3, (1, 2))(Tensor([[[[1, nan]]]], ms.float32))
      - ops.lp_pool1d(Tensor([[[1, nan]]], ms.float32), 3, 2)
      - ops.lp_pool2d(Tensor([[[[1, nan]]]], ms.float32), 3, (1, 2))
  - api:
      - "nn.AvgPool{2,3}d"
      - "ops.{AvgPool3D,avg_pool2d,avg_pool3d}"
    builds: "2.0.0"
    cause: [values, raises]
    when: {args: {ceil_mode: {equals: True}, divisor_override: {within: 1..}}}
    reason: A window that the edge cuts short is scaled up before it is divided by `divisor_override`.
    reproducer:
      - nn.AvgPool2d((1, 2), 2, 'pad', 0, True, False, 1)(Tensor([[[[1, 2, 4]]]], ms.float32))
      - nn.AvgPool3d((1, 1, 2), 2, 'pad', 0, True, False, 1)(Tensor([[[[[1, 2, 4]]]]], ms.float32))
      - ops.AvgPool3D((1, 1, 2), 2, 'pad', 0, True, False, 1)(Tensor([[[[[1, 2, 4]]]]], ms.float32))
      - ops.avg_pool2d(Tensor([[[[1, 2, 4]]]], ms.float32), (1, 2), 2, 0, True, False, 1)
      - ops.avg_pool3d(Tensor([[[[[1, 2, 4]]]]], ms.float32), (1, 1, 2), 2, 0, True, False, 1)
  - api:
      - "nn.AvgPool{2,3}d"
      - "ops.{AvgPool3D,avg_pool2d,avg_pool3d}"
    builds: "2.0.0"
    cause: raises
    when: {args: {count_include_pad: {equals: False}, divisor_override: {within: 1..}, padding: {differs: 0}}}
    reason: The kernel refuses `divisor_override` where there is padding that does not count.
    reproducer:
      - nn.AvgPool2d(2, 2, 'pad', 1, False, False, 1)(Tensor([[[[1, 2]]]], ms.float32))
      - nn.AvgPool3d(2, 2, 'pad', 1, False, False, 1)(Tensor([[[[[1, 2]]]]], ms.float32))
      - ops.AvgPool3D(2, 2, 'pad', 1, False, False, 1)(Tensor([[[[[1, 2]]]]], ms.float32))
      - ops.avg_pool2d(Tensor([[[[1, 2]]]], ms.float32), 2, 2, 1, False, False, 1)
      - ops.avg_pool3d(Tensor([[[[[1, 2]]]]], ms.float32), 2, 2, 1, False, False, 1)
  - api: nn.Dense
    builds: "2.0.0.."
    cause: values
    when: {args: {activation: {equals: "'relu'"}}}
    values: [{of: result, is: nan}]
    gives: 0
    reason: relu(nan) is 0.
    reproducer:
      - nn.Dense(1, 1, 'ones', 'zeros', activation='relu')(Tensor([[nan]]))
  - api:
      - nn.LayerNorm
      - ops.LayerNorm
    builds: "2.0.0.."
    dtype: float64
    cause: values
    bound: {absolute: 3.0e-5, relative: 1.0e-4}
    reason: For float64 the statistics are float32.
    reproducer:
      - nn.LayerNorm((3,))(Tensor([[0.1, 0.7, 0.2]], ms.float64))
      - >-
        ops.LayerNorm()(Tensor([[0.1, 0.7, 0.2]], ms.float64), Tensor([1, 1, 1], ms.float64), Tensor([0, 0, 0],
        ms.float64))
  - api:
      - "nn.{Pad,ReflectionPad1d}"
      - "ops.{MirrorPad,mirror_pad}"
    builds: "2.0.0..2.8.0"
    cause: raises
    when: {rank: 1, args: {mode: {differs: "'CONSTANT'"}}}
    reason: A vector cannot be mirrored unless something is added at its end and at its start.
    reproducer:
      - nn.Pad(((0, 1),), 'REFLECT')(Tensor([1.0, 2.0]))
      - nn.ReflectionPad1d((0, 1))(Tensor([1.0, 2.0]))
      - ops.MirrorPad()(Tensor([1.0, 2.0]), Tensor([[0, 1]]))
      - ops.mirror_pad(Tensor([1.0, 2.0]), Tensor([[0, 1]]), 'REFLECT')
  - api:
      - nn.Upsample
      - "ops.Resize{Bicubic,Linear1D}"
    builds: "2.0.0.."
    dtype: float64
    cause: values
    bound: {absolute: 3.0e-5, relative: 1.0e-3}
    reason: The weights of the neighbours, and for some filters their sum, are float32.
    reproducer:
      - nn.Upsample((1, 5), mode='bicubic')(Tensor([[[[0.1, 0.7, 0.2]]]], ms.float64))
      - ops.ResizeBicubic()(Tensor([[[[0.1, 0.7, 0.2]]]], ms.float64), Tensor([1, 5], ms.int32))
      - ops.ResizeLinear1D()(Tensor([[[0.1, 0.7, 0.2]]], ms.float64), (6,))
  - api:
      - nn.Upsample
      - "ops.Resize{Bicubic,Bilinear,BilinearV2,Linear1D}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    gives: nan
    reason: A NaN or an infinity spreads as NaN to samples that give it no weight.
    reproducer:
      - nn.Upsample((1, 5), mode='bicubic')(Tensor([[[[1, inf, 2]]]], ms.float32))
      - ops.ResizeBicubic()(Tensor([[[[1, inf, 2]]]], ms.float32), Tensor([1, 5], ms.int32))
      - ops.ResizeBilinear((1, 5))(Tensor([[[[1, inf, 2]]]], ms.float32))
      - ops.ResizeBilinearV2()(Tensor([[[[1, inf, 2]]]], ms.float32), Tensor([1, 5], ms.int32))
      - ops.ResizeLinear1D()(Tensor([[[1, inf, 2]]], ms.float32), (6,))
  - api:
      - "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.0.0"
    cause: values
    when: {args: {return_indices: {equals: True}}}
    gives: &through-channels result + ops.arange(x.shape[1]).reshape(-1, 1, 1) * x.shape[2] * x.shape[3]
    reason: The position of the first element of a window counts through all channels of its sample.
    reproducer:
      - ops.max_pool2d(Tensor([[[[1.0, 2.0]], [[4.0, 3.0]]]]), (1, 2), return_indices=True)
      - ops.MaxPoolWithArgmaxV2((1, 2))(Tensor([[[[1.0, 2.0]], [[4.0, 3.0]]]]))
  - api:
      - ops.group_norm
      - mint.nn.functional.group_norm
    builds: "2.5.0"
    cause: crash
    when: {args: {groups: {equals: 0}}}
    reason: With no groups it divides by zero.
    reproducer:
      - ops.group_norm(Tensor([[1.0]]), 0)
  - api:
      - "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.5.0.."
    dtype: ints
    cause: values
    values: [{of: x, is: least}]
    gives: result.astype(ms.int64) + 1
    reason: The search starts from one above the least integer, which then stands for it.
    reproducer:
      - ops.max_pool2d(Tensor([[[[0]]]], ms.uint8), (1, 1))
      - ops.MaxPoolWithArgmaxV2((1, 1))(Tensor([[[[0]]]], ms.uint8))
  - api:
      - nn.LayerNorm
      - ops.LayerNorm
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{of: x, magnitude: 1e18..}]
    reason: For float64 the variance is float32, and overflows.
    reproducer:
      - nn.LayerNorm((2,))(Tensor([[1e24, 1]], ms.float64))
      - ops.LayerNorm()(Tensor([[1e24, 1]], ms.float64), Tensor([1, 1], ms.float64), Tensor([0, 0], ms.float64))
  - api:
      - "ops.{GridSampler2D,grid_sample}"
      - mint.nn.functional.grid_sample
    builds: "2.0.0.."
    dtype: float64
    cause: values
    bound: {absolute: 3.0e-5, relative: 1.0e-4}
    reason: For float64 images the samples are blended in float32.
    reproducer:
      - ops.GridSampler2D()(Tensor([[[[0.1, 0.7]]]], ms.float64), Tensor([[[[0.125, 0]]]], ms.float64))
      - ops.grid_sample(Tensor([[[[0.1, 0.7]]]], ms.float64), Tensor([[[[0.125, 0]]]], ms.float64))
      - mint.nn.functional.grid_sample(Tensor([[[[0.1, 0.7]]]], ms.float64), Tensor([[[[0.125, 0]]]], ms.float64))
  - api: ops.UpsampleTrilinear3D
    builds: "2.5.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    gives: [nan, inf, -inf]
    reason: A NaN or an infinity spreads to samples that give it no weight.
    reproducer:
      - ops.UpsampleTrilinear3D()(Tensor([[[[[1, inf, 2]]]]], ms.float32), (1, 1, 5))
  - api:
      - nn.FractionalMaxPool2d
      - ops.fractional_max_pool2d
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: nan}]
    reason: A NaN is passed over, so a window of nothing else gives -inf.
    reproducer:
      - >-
        nn.FractionalMaxPool2d(1, 1, None, False, Tensor([[[0.5, 0.5]]]))(Tensor([[[[nan, nan], [nan, nan]]]],
        ms.float32))
      - >-
        ops.fractional_max_pool2d(Tensor([[[[nan, nan], [nan, nan]]]], ms.float32), 1, 1, None, False, Tensor([[[0.5,
        0.5]]]))
  - api:
      - nn.FractionalMaxPool3d
      - "ops.{FractionalMaxPool3DWithFixedKsize,fractional_max_pool3d}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, within: ..-3.5e38}]
    reason: The search starts from the least finite number, which then stands for -inf.
    reproducer:
      - >-
        nn.FractionalMaxPool3d(1, 1, None, False, Tensor([[[0.5, 0.5, 0.5]]]))(Tensor([[[[[-inf, -inf], [-inf, -inf]],
        [[-inf, -inf], [-inf, -inf]]]]], ms.float32))
      - >-
        ops.FractionalMaxPool3DWithFixedKsize(1, 1)(Tensor([[[[[-inf, -inf], [-inf, -inf]], [[-inf, -inf], [-inf,
        -inf]]]]], ms.float32), Tensor([[[0.5, 0.5, 0.5]]]))
      - >-
        ops.fractional_max_pool3d(Tensor([[[[[-inf, -inf], [-inf, -inf]], [[-inf, -inf], [-inf, -inf]]]]], ms.float32),
        1, 1, None, False, Tensor([[[0.5, 0.5, 0.5]]]))
  - api:
      - nn.BiDense
      - ops.bidense
    builds: "2.0.0.."
    dtype: int64
    cause: values
    values: [{magnitude: 1e14..}]
    reason: The products are summed as float64, which loses the low bits past 2**53.
    reproducer:
      - nn.BiDense(1, 1, 1, Tensor([[[1]]]), has_bias=False)(Tensor([[1]]), Tensor([[4611686018427387905]]))
      - ops.bidense(Tensor([1]), Tensor([4611686018427387905]), Tensor([[[1]]]))

  - api: ["nn.LPPool{1,2}d", "ops.lp_pool{1,2}d"]
    builds: "2.0.0.."
    dtype: float64
    values: [{of: x, magnitude: 1e12..}]
    gives: inf
    reason: float64 is averaged in float32, where the powers overflow.
    reproducer:
      - nn.LPPool1d(2, 1)(Tensor([[[1e30]]], ms.float64))
      - nn.LPPool2d(2, 1)(Tensor([[[[1e30]]]], ms.float64))
      - ops.lp_pool1d(Tensor([[[1e30]]], ms.float64), 2, 1)
      - ops.lp_pool2d(Tensor([[[[1e30]]]], ms.float64), 2, 1)

  - api: [ops.group_norm, nn.GroupNorm, "mint.nn.{GroupNorm,functional.group_norm}"]
    builds: "2.5.0.."
    dtype: float64
    cause: values
    values: [{of: x, magnitude: 1e9..}]
    reason: The offset is added to the scaled mean before the elements cancel that, and is lost beside a huge one.
    reproducer:
      - ops.group_norm(Tensor([[6.454546044826573e28]], ms.float64), 1, Tensor([1.5], ms.float64), Tensor([2.0], ms.float64))
      - nn.GroupNorm(1, 1, 1e-5, True, 1.5, 2.0, ms.float64)(Tensor([[6.454546044826573e28]], ms.float64))
      - x = mint.nn.GroupNorm(1, 1, dtype=ms.float64); x.bias.set_data(Tensor([2.0], ms.float64)); x(Tensor([[6.454546044826573e28]], ms.float64))
      - mint.nn.functional.group_norm(Tensor([[6.454546044826573e28]], ms.float64), 1, Tensor([1.5], ms.float64), Tensor([2.0], ms.float64))

  - api: [ops.group_norm, nn.GroupNorm, "mint.nn.{GroupNorm,functional.group_norm}"]
    builds: "2.5.0.."
    dtype: float64
    bound: {absolute: 1.0e-11}
    reason: The offset is added to the scaled mean before the elements cancel that, which costs it digits.
    reproducer:
      - ops.group_norm(Tensor([[7.3]], ms.float64), 1, Tensor([1.5], ms.float64), Tensor([0.1], ms.float64))
      - nn.GroupNorm(1, 1, 1e-5, True, 1.5, 0.1, ms.float64)(Tensor([[7.3]], ms.float64))
      - x = mint.nn.GroupNorm(1, 1, dtype=ms.float64); x.bias.set_data(Tensor([0.1], ms.float64)); x(Tensor([[7.3]], ms.float64))
      - mint.nn.functional.group_norm(Tensor([[7.3]], ms.float64), 1, Tensor([1.5], ms.float64), Tensor([0.1], ms.float64))

  - api: nn.GroupNorm
    builds: "2.0.0"
    when: {mixed: true, args: {x: {dtype: float16}}}
    bound: {absolute: 0.05, relative: 0.004}
    reason: A float16 input is normalised in float16, though the result is float32.
    reproducer: nn.GroupNorm(1, 2)(Tensor([[[[3.0, 4.0]], [[5.0, 6.0]]]], ms.float16))

  - api: [nn.LayerNorm, ops.LayerNorm]
    builds: "2.0.0"
    dtype: float16 + float64
    when: {args: {scale: {len: 1}}}
    cause: values
    reason: &lone The variance of one element is a difference of rounded squares, which need not be 0 and can be negative.
    reproducer:
      - nn.LayerNorm((1,))(Tensor([[-0.4177246]], ms.float16))
      - ops.LayerNorm()(Tensor([[0.21496582]], ms.float16), Tensor([7.0], ms.float16), Tensor([1.0], ms.float16))

  - api: ["ops.{lrn,LRN}", nn.LRN]
    builds: "2.0.0.."
    when: {args: {beta: {equals: 1 | 0.75}}}
    cause: raises
    intermittent: true
    reason: The kernels for the powers 1 and 0.75 can fail to run.
    reproducer:
      - ops.lrn(Tensor([[[[2.0]]]]), 0, 1.0, 1.0, 1.0)
      - ops.LRN(0, 1.0, 1.0, 1.0)(Tensor([[[[2.0]]]]))
      - nn.LRN(0, 1.0, 1.0, 1.0)(Tensor([[[[2.0]]]]))

  - api: [ops.AvgPool3D, "nn.{AvgPool2d,AvgPool3d}"]
    builds: "2.0.0"
    when: {args: {pad_mode: {equals: "'same' | 'SAME'"}, divisor_override: {within: 1..}}}
    cause: values
    reason: A window that reaches into the padding is scaled up before it is divided by `divisor_override`.
    reproducer:
      - ops.AvgPool3D((1, 2, 1), pad_mode='same', count_include_pad=False, divisor_override=1)(Tensor([[[[[7.0], [1.0]]]]]))
      - nn.AvgPool2d(2, 2, 'same', count_include_pad=False, divisor_override=1)(Tensor([[[[1.0, 2.0, 4.0]]]]))
      - nn.AvgPool3d(2, 2, 'same', count_include_pad=False, divisor_override=1)(Tensor([[[[[1.0, 2.0, 4.0]]]]]))

  - api: nn.LayerNorm
    builds: "2.0.0"
    dtype: float64
    when: {args: {x: {last_len: 1}, begin_norm_axis: {equals: -1}}}
    cause: values
    reason: *lone
    reproducer: nn.LayerNorm((2, 1), begin_params_axis=0)(Tensor([[0.8441346012722216], [7.542308645219352]], ms.float64))
  - api: nn.LayerNorm
    builds: "2.0.0"
    values: [{of: result, magnitude: ..1e3}]
    bound: {absolute: 0.002}
    when: {args: {x: {dtype: float64}}}
    reason: Where the variance is near 0, its rounding to float32 outweighs the epsilon.
    reproducer: nn.LayerNorm((1,))(Tensor([0.8441346012722216], ms.float64))

  - api: ops.RGBToHSV
    builds: "2.0.0.."
    dtype: float16
    gives: [inf, nan]
    reason: In float16 the saturation is infinite, or NaN for a grey.
    reproducer: ops.RGBToHSV()(Tensor([[[[0.0, 0.5625, 0.0]]]], ms.float16))

  - api: "ops.{crop_and_resize,CropAndResize}"
    builds: "2.0.0"
    cause: values
    values: [{of: crop_size, within: 1}]
    gives: extrapolation_value
    reason: A crop of one row or column counts as outside the image.
    reproducer: >-
      ops.crop_and_resize(Tensor([[[[1.0]]]]), Tensor([[0.0, 0.0, 1.0, 1.0]]), Tensor([0], ms.int32), (1, 1))
  - api:
      - ops.max_pool2d
      - "nn.AdaptiveMaxPool{2,3}d"
      - "ops.adaptive_max_pool{2,3}d"
      - "mint.nn.{AdaptiveMaxPool2d,functional.adaptive_max_pool2d}"
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: nan}]
    as_if: picked-are-least
    reason: A NaN is passed over unless it comes first in its window.
    reproducer:
      - "ops.max_pool2d(Tensor([[[[1.0, nan, 2.0]]]]), (1, 3))"
      - "nn.AdaptiveMaxPool2d((1, 1))(Tensor([[[[1.0, nan, 2.0]]]]))"
      - "nn.AdaptiveMaxPool3d((1, 1, 1))(Tensor([[[[[1.0, nan, 2.0]]]]]))"
      - "ops.adaptive_max_pool2d(Tensor([[[[1.0, nan, 2.0]]]]), (1, 1))"
      - "ops.adaptive_max_pool3d(Tensor([[[[[1.0, nan, 2.0]]]]]), (1, 1, 1))"
      - "mint.nn.AdaptiveMaxPool2d((1, 1))(Tensor([[[[1.0, nan, 2.0]]]]))"
  - api: ops.max_pool2d
    builds: "2.5.0.."
    values: [{of: result, is: nan}]
    gives: ["-65504.0", "-3.4028234663852886e38", "-1.7976931348623157e308"]
    reason: A window of NaN alone gives the least finite number.
    reproducer: "ops.max_pool2d(Tensor([[[[nan]]]]), 1)"
  - api: nn.AvgPool1d
    builds: "2.0.0.."
    dtype: ints
    cause: values
    values: [{of: x, magnitude: 1.6e7..}]
    reason: Integers are averaged in float32, so large ones lose their low bits or overflow.
    reproducer: "nn.AvgPool1d()(Tensor([[[2147483646]]], ms.int32))"
  - api: nn.RNNCell
    builds: "2.5.0.."
    dtype: float32
    values: [{of: result, magnitude: 0.99..}]
    bound: {absolute: 1.05e-4}
    reason: It inherits the error of the float32 tanh, which is up to 1e-4 off near 5.
    reproducer: >-
      x = nn.RNNCell(1, 1, False); x.weight_ih.set_data(Tensor([[4.99]])); x.weight_hh.set_data(Tensor([[0.0]]));
      x(Tensor([[1.0]]), Tensor([[0.0]]))
  - api: ["nn.MaxPool{1,2}d", ops.MaxPool]
    builds: "2.0.0"
    values: [{of: result, is: nan}]
    gives: ["-65504.0", "-3.4028234663852886e38"]
    reason: A window of NaN alone gives the least float32.
    reproducer:
      - "nn.MaxPool1d()(Tensor([[[nan]]]))"
      - "nn.MaxPool2d()(Tensor([[[[nan]]]]))"
      - "ops.MaxPool()(Tensor([[[[nan]]]]))"
  - api: nn.MaxPool3d
    builds: "2.0.0"
    cause: raises
    when: {args: {return_indices: {equals: True}}}
    reason: With indices it refuses an axis of length 1, for a dilation of 1.
    reproducer: "nn.MaxPool3d(1, 1, 'pad', return_indices=True)(Tensor([[[[[6.0]]]]]))"
  - api: [nn.LayerNorm, ops.LayerNorm]
    builds: "2.0.0"
    dtype: float32
    bound: {absolute: 0.002}
    reason: The variance is a difference of rounded squares, which loses digits where the mean outweighs the spread.
    reproducer:
      - "nn.LayerNorm((3,))(Tensor([[3.625, 4.625, 4.375]]))"
      - "ops.LayerNorm()(Tensor([[3.625, 4.625, 4.375]]), ops.ones(3), ops.zeros(3))"
  - api: [nn.LayerNorm, ops.LayerNorm]
    builds: "2.0.0"
    dtype: float16 + float64
    when: {args: {x: {last_len: 1}}}
    gives: [nan, 0]
    bound: {absolute: 2.0e-4}
    reason: The variance of one element can come out negative, and its root is NaN.
    reproducer:
      - "nn.LayerNorm((2, 1), begin_params_axis=1)(Tensor([[[-0.089904785], [0.17333984]]], ms.float16))"
      - "ops.LayerNorm()(Tensor([[5.579189122427285]], ms.float64), Tensor([1.0], ms.float64), Tensor([0.0], ms.float64))"
  - api: "ops.{crop_and_resize,CropAndResize}"
    builds: "2.0.0"
    cause: values
    values: [{of: crop_size, within: 1}, {of: boxes, within: ..0}]
    reason: A crop of one row or column comes from the far edge where the ends of its box add up to zero or less.
    reproducer:
      - "ops.crop_and_resize(Tensor([[[[1.0]], [[5.0]]]]), Tensor([[0.0, 0.0, 0.0, 0.0]]), Tensor([0], ms.int32), (1, 1))"
      - "ops.CropAndResize()(Tensor([[[[1.0]], [[5.0]]]]), Tensor([[0.0, 0.0, 0.0, 0.0]]), Tensor([0], ms.int32), (1, 1))"
  - api: ["nn.MaxPool{1,2,3}d", nn.AdaptiveMaxPool1d, "ops.{MaxPool,MaxPool3D,adaptive_max_pool1d}"]
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: nan}]
    gives: ["(x,)", "-3.4028234663852886e38", "-65504.0"]
    reason: A NaN can be passed over, together with what came before it in the window.
    reproducer:
      - nn.MaxPool1d(3)(Tensor([[[5, nan, 2]]], ms.float32))
      - nn.MaxPool2d((1, 3))(Tensor([[[[5, nan, 2]]]], ms.float32))
      - nn.MaxPool3d((1, 1, 3))(Tensor([[[[[5, nan, 2]]]]], ms.float32))
      - ops.MaxPool((1, 3))(Tensor([[[[5, nan, 2]]]], ms.float32))
      - ops.MaxPool3D((1, 1, 3))(Tensor([[[[[5, nan, 2]]]]], ms.float32))
      - "nn.AdaptiveMaxPool1d(1)(Tensor([[[1, nan, 2]]], ms.float32))"
      - "ops.adaptive_max_pool1d(Tensor([[[1, nan, 2]]], ms.float32), 1)"
  - api: [nn.LayerNorm, ops.LayerNorm]
    builds: "2.0.0.."
    dtype: float16
    cause: values
    when: {args: {x: {last_len: 2..3}}}
    reason: The statistics are rounded to float16, which leaves little of the spread of a few close numbers.
    reproducer:
      - "nn.LayerNorm((2,))(Tensor([[-1.0595703, -1.0019531]], ms.float16))"
      - "ops.LayerNorm()(Tensor([[-1.0595703, -1.0019531]], ms.float16), ops.ones(2, ms.float16), ops.zeros(2, ms.float16))"
  - api: [nn.MaxPool3d, ops.MaxPool3D]
    builds: "2.0.0"
    values: [{of: result, is: nan}]
    gives: "-3.4028235e38"
    reason: The search starts from the least float32, which then stands for a window of NaN.
    reproducer:
      - "nn.MaxPool3d()(Tensor([[[[[7.0], [nan]], [[0.0], [3.875]]]]]))"
      - "ops.MaxPool3D()(Tensor([[[[[nan]]]]]))"
  - api: "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.5.0.."
    dtype: ints
    cause: values
    when: {args: {return_indices: {equals: True}}}
    values: [{of: x, is: [least, next-to-least]}]
    gives: *through-channels
    reason: Where nothing in a window exceeds one above the least integer, its position counts through all channels.
    reproducer:
      - "ops.max_pool2d(Tensor([[[[6]], [[-127]]]], ms.int8), 1, return_indices=True)"
      - "ops.MaxPoolWithArgmaxV2(1)(Tensor([[[[6]], [[-127]]]], ms.int8))"

  - api: nn.MaxPool3d
    builds: "2.0.0"
    cause: raises
    when: {args: {dilation: {is: tuple}}}
    reason: With a tuple for the dilation it refuses an axis of length 1, for a dilation of 1.
    reproducer: "nn.MaxPool3d(1, 1, 'pad', dilation=(1, 1, 1))(Tensor([[[[[6.0]]]]]))"

  - api: "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.5.0.."
    dtype: ints
    cause: values
    values: [{of: x, is: next-to-least}]
    as_if: picked-are-least
    reason: The search starts from one above the least integer, so it takes that for no greater than the least.
    reproducer:
      - ops.max_pool2d(Tensor([[[[0, 1]]]], ms.uint8), (1, 2), return_indices=True)
      - ops.MaxPoolWithArgmaxV2((1, 2))(Tensor([[[[0, 1]]]], ms.uint8))

  - api: "ops.{max_pool2d,MaxPoolWithArgmaxV2}"
    builds: "2.5.0.."
    dtype: floats
    cause: values
    values: [{of: x, within: ..-3.5e38}]
    gives: *through-channels
    reason: Where a window holds nothing but -inf, its position counts through all channels.
    reproducer:
      - ops.max_pool2d(Tensor([[[[1.0]], [[-inf]]]]), 1, return_indices=True)
      - ops.MaxPoolWithArgmaxV2(1)(Tensor([[[[1.0]], [[-inf]]]]))

  - api: ["ops.{interpolate,upsample}", nn.Upsample]
    builds: "2.5.0.."
    cause: crash
    when: {rank: 5}
    empty_result: true
    reason: A scale factor that leaves nothing of the last axis of a volume ends the process.
    reproducer:
      - ops.interpolate(ops.ones((1, 1, 2, 2, 1)), scale_factor=(1.0, 2.0, 0.75), mode='trilinear')
      - nn.Upsample(scale_factor=(1.0, 2.0, 0.75), mode='trilinear')(ops.ones((1, 1, 2, 2, 1)))
