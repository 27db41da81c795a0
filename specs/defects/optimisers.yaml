# Known defects of real builds: the steps of optimisers.
format: 1
expect:
  - api: ops.ApplyMomentum
    builds: "2.0.0.."
    cause: values
    when: {args: {use_nesterov: {equals: True}}}
    as_if: flags-are-flipped
    reason: "`use_nesterov` is ignored."
    reproducer: "x = Tensor([2.0]); y = Tensor([2.0]); ops.ApplyMomentum(True)(x, y, 0.5, Tensor([3.0]), 0.5); (x, y)"

  - api: ops.ApplyFtrl
    builds: "2.0.0.."
    cause: values
    values: [{of: l1, within: 1e-9..}, {of: result, within: 0..}]
    gives: result + 2 * l1 / ((accum + gradient * gradient) ** -lr_power / lr + 2 * l2)
    bound: {relative: 8.0e-3}
    reason: Where the linear term is negative, the L1 penalty lengthens the step.
    reproducer: x = Tensor([2.0]); (ops.ApplyFtrl()(x, x * 1, x * -1, Tensor([3.0]), 0.5, 0.5, 0.5, -0.5), x)

  - api: "ops.{ApplyAddSign,ApplyAdagrad}"
    builds: "2.5.0.."
    when: {empty: true}
    cause: raises
    reason: It fails on an empty tensor.
    reproducer:
      - >-
        g = Tensor([], ms.float32); ops.ApplyAddSign()(Tensor([], ms.float32), Tensor([], ms.float32), Tensor(0.5),
        Tensor(0.5), Tensor(0.5), Tensor(0.5), g)
      - g = Tensor([], ms.float32); ops.ApplyAdagrad()(Tensor([], ms.float32), Tensor([], ms.float32), Tensor(0.5), g)

  - api: ops.ApplyAdagrad
    builds: "2.0.0.."
    cause: values
    when: {args: {update_slots: {equals: False}}}
    as_if: flags-are-flipped
    reason: "`update_slots` is ignored, so the squares are always summed."
    reproducer: ops.ApplyAdagrad(update_slots=False)(Tensor([1.0]), Tensor([2.0]), Tensor(0.5), Tensor([4.0]))

  - api:
      - "ops.{ApplyGradientDescent,SGD,ApplyAddSign,ApplyAdagrad}"
      - "ops.{AdamWeightDecay,ApplyAdaMax,ApplyAdadelta,ApplyAdamWithAmsgradV2,ApplyCenteredRMSProp,ApplyFtrl}"
      - "ops.{ApplyMomentum,ApplyPowerSign,ApplyProximalAdagrad,ApplyProximalGradientDescent,ApplyRMSProp}"
      - "ops.{Adam,ApplyAdagradV2}"
    builds: "2.5.0.."
    cause: values
    view: true
    gives: var
    reason: A variable that is a transposed view is copied for the kernel, and stays as it was.
    reproducer:
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyGradientDescent()(x, Tensor(0.5), g),
        x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.SGD()(x, g, Tensor(0.5), g * 2, Tensor(0.5),
        g * 3), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAddSign()(x, g * 2, Tensor(0.5),
        Tensor(0.5), Tensor(0.5), Tensor(0.5), g), x)
      - g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAdagrad()(x, g * 2, Tensor(0.5), g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.AdamWeightDecay()(x, g * 2, g * 2, 0.5, 0.5,
        0.5, 0.5, 0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAdaMax()(x, g * 2, g * 2, 0.5, 0.5,
        0.5, 0.5, 0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAdadelta()(x, g * 2, g * 2, 0.5, 0.5,
        0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAdamWithAmsgradV2()(x, g * 2, g * 2, g
        * 2, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyCenteredRMSProp()(x, g * 0, g * 2, g *
        2, g, 0.5, Tensor(0.5), Tensor(0.5), Tensor(0.5)), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyFtrl()(x, g * 2, g * 2, g, 0.5, 0.5,
        0.5, -0.5), x)
      - g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyMomentum()(x, g * 2, 0.5, g, 0.5), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyPowerSign()(x, g * 2, 0.5, 0.5, 0.5,
        0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyProximalAdagrad()(x, g * 2, 0.5, 0.5,
        0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyProximalGradientDescent()(x, 0.5, 0.5,
        0.5, g), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyRMSProp()(x, g * 2, g * 2, 0.5, g, 0.5,
        0.5, 0.5), x)
      - >-
        g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.Adam()(x, g * 2, g * 2, 0.5, 0.5, 0.5, 0.5,
        0.5, 0.5, g), x)
      - g = Tensor([[3.0, 1.0], [2.0, 4.0]]); x = (g + 1).transpose(); (ops.ApplyAdagradV2(0.5)(x, g * 2, 0.5, g), x)

  - api:
      - "ops.Apply{AdaMax,Adadelta,AdagradV2,Momentum,PowerSign,ProximalAdagrad,ProximalGradientDescent}"
      - ops.ApplyFtrl
    builds: "2.0.0"
    when: {empty: true}
    cause: raises
    reason: No memory can be had for an empty result.
    reproducer:
      - >-
        ops.ApplyAdaMax()(Tensor([], ms.float32), Tensor([], ms.float32), Tensor([], ms.float32), 0.5, 0.5, 0.5, 0.5,
        0.5, Tensor([], ms.float32))
      - >-
        ops.ApplyAdadelta()(Tensor([], ms.float32), Tensor([], ms.float32), Tensor([], ms.float32), 0.5, 0.5, 0.5,
        Tensor([], ms.float32))
      - ops.ApplyAdagradV2(0.5)(Tensor([], ms.float32), Tensor([], ms.float32), 0.5, Tensor([], ms.float32))
      - ops.ApplyMomentum()(Tensor([], ms.float32), Tensor([], ms.float32), 0.5, Tensor([], ms.float32), 0.5)
      - >-
        ops.ApplyPowerSign()(Tensor([], ms.float32), Tensor([], ms.float32), 0.5, 0.5, 0.5, 0.5, Tensor([], ms.float32))
      - >-
        ops.ApplyProximalAdagrad()(Tensor([], ms.float32), Tensor([], ms.float32), 0.5, 0.5, 0.5, Tensor([],
        ms.float32))
      - ops.ApplyProximalGradientDescent()(Tensor([], ms.float32), 0.5, 0.5, 0.5, Tensor([], ms.float32))
      - >-
        g = Tensor([], ms.float32); ops.ApplyFtrl()(g, Tensor([], ms.float32), Tensor([], ms.float32), Tensor([],
        ms.float32), 0.5, 0.5, 0.5, -0.5)

  - api: ops.ApplyRMSProp
    builds: "2.0.0.."
    cause: values
    when: {args: {var: {len: 8..}}}
    gives: >-
      var - moment * momentum - gradient * lr / ((mean_square * decay + gradient * gradient * (1 - decay)).sqrt() +
      epsilon)
    bound: {relative: 1.0e-5, absolute: 1.0e-5}
    reason: Its vector loop adds `epsilon` after the root, and the loop for the rest adds it before.
    reproducer: g = ops.ones(8); x = g * 2; (ops.ApplyRMSProp()(x, g * 2, g * 2, 0.5, g * 3, 0.5, 0.5, 0.5), x)
