# Known defects of real builds: activation functions, as functions, operators and layers.
format: 1
expect:
  # Approximations.
  - api: ["nn.{Sigmoid,SiLU}", "mint.nn.{Sigmoid,SiLU}"]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..4}]
    bound: {ulp: 64}
    reason: The float32 exponential is a short polynomial, up to about 50 ULP off for ordinary arguments.
    reproducer: ops.sigmoid(Tensor([-3.8123, -0.3465734, -3.119]))
  - api: ["nn.{Sigmoid,SiLU}", "mint.nn.{Sigmoid,SiLU}"]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 4..89}]
    bound: {ulp: 420}
    reason: The error of the float32 exponential grows with the argument, to 379 ULP.
    reproducer: ops.sigmoid(Tensor([-80.752, -84.91, -70.35]))
  - api: [ops.glu, nn.GLU]
    builds: "2.5.0.."
    dtype: float32
    bound: {ulp: 420}
    reason: It inherits the error of the float32 sigmoid.
    reproducer: ops.glu(Tensor([[1.0, -3.8123], [1.0, -0.3465734], [1.0, -3.119]]))
  - api: [nn.Tanh, mint.nn.Tanh]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: ..3}]
    bound: {ulp: 21}
    reason: The float32 tanh is a rational approximation, up to 19 ULP off below 3.
    reproducer: ops.tanh(Tensor([2.994905]))
  - api: ["nn.{Tanh,Tanhshrink}", mint.nn.Tanh, ops.tanhshrink]
    builds: "2.5.0.."
    dtype: float32
    values: [{magnitude: 3..9}]
    bound: {absolute: 1.05e-4}
    reason: The float32 tanh passes 1 just below 5 and is cut to 1 above it, which puts it up to 1e-4 off.
    reproducer: ops.tanh(Tensor([4.999783]))
  - api: [ops.tanhshrink, nn.Tanhshrink]
    builds: "2.5.0.."
    dtype: ints
    values: [{magnitude: 3..9}]
    bound: {absolute: 1.05e-4}
    reason: Integers are cast to float32, whose tanh is up to 1e-4 off.
    reproducer: ops.tanhshrink(Tensor([5], ms.int32))
  - api: ["ops.{elu,Elu}", nn.ELU]
    builds: "2.0.0"
    dtype: float32
    values: [{within: -1..0}]
    bound: {absolute: 1.3e-7}
    reason: It is computed as exp(x) - 1 in float32, so a small result loses its digits.
    reproducer: ops.elu(Tensor([-1e-06]))
  - api: ["ops.{elu,Elu}", nn.ELU]
    builds: "2.5.0.."
    dtype: float32
    values: [{within: -9..0}]
    bound: {absolute: 2.6e-6}
    reason: It is computed as exp(x) - 1 by a short polynomial, up to 2.3e-6 off.
    reproducer: ops.elu(Tensor([-1e-06, -0.3465734, -0.35, -1e-06, -0.35, -0.35, -0.35, -0.35]))
  - api: ["ops.{mish,Mish}", nn.Mish]
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -20..3}]
    bound: {absolute: 1.2e-6}
    reason: It takes log(1 + exp(x)) in float32, which loses a small exponential, and is up to 1e-6 off.
    reproducer: ops.mish(Tensor([-16.6, -16.3, -15.9, -16.7]))
  - api: "ops.{softplus,Softplus}"
    builds: "2.0.0.."
    dtype: float32 + ints + bool
    bound: {absolute: 1.6e-5}
    reason: The float32 exponential and logarithm put it up to 7.6e-6 off.
    reproducer: ops.softplus(Tensor([-70.0, -0.3465734, 0.35, 1.04, 2.43, -40.0, -12.0, -20.0]))
  - api: [ops.logsigmoid, nn.LogSigmoid]
    builds: "2.0.0.."
    dtype: float32 + ints
    bound: {absolute: 8.0e-6}
    reason: The float32 exponential and logarithm put it up to 4e-6 off.
    reproducer: ops.logsigmoid(Tensor([30.0, -0.3465734, 0.35, -1.04, 1.04, -1.73, 0.0, 0.36]))
  - api: ["ops.{Softmax,softmin}", "nn.{Softmax,Softmin}", mint.nn.Softmax]
    builds: "2.5.0.."
    dtype: float32
    bound: {relative: 4.0e-5, absolute: 2.2e-36}
    reason: Along the last axis it uses a short polynomial for the exponential, and is up to 2.6e-5 of the result off.
    reproducer:
      - ops.softmax(Tensor([0.125, -3.875, -4.375]))
      - ops.softmin(Tensor([-0.125, 3.875, 4.375]))
      - nn.Softmin()(Tensor([-0.125, 3.875, 4.375]))
  - api: [ops.LogSoftmax, nn.LogSoftmax]
    builds: "2.0.0.."
    bound: {absolute: 8.0e-6, relative: 4.0e-6}
    reason: Every dtype is computed with a float32 logarithm that is up to 3.8e-6 off.
    reproducer: ops.log_softmax(Tensor([1.0, 2.0]))

  # float64 that is less precise than it should be.
  - api: ["ops.{elu,Elu}", nn.ELU]
    builds: "2.0.0"
    dtype: float64
    bound: {absolute: 1.3e-7, relative: 6.0e-8}
    reason: float64 is computed in float32.
    reproducer: ops.elu(Tensor([-0.1], ms.float64))
  - api: ["ops.{celu,CeLU}", nn.CELU]
    builds: "2.5.0.."
    dtype: float64
    bound: {relative: 1.0e-6}
    reason: float64 is computed in float32.
    reproducer: ops.celu(Tensor([-0.1], ms.float64))
  - api: ["ops.{selu,SeLU}", nn.SeLU]
    builds: "2.0.0.."
    dtype: float64
    values: [{within: ..0}]
    bound: {relative: 2.0e-7}
    reason: exp(x) - 1 of float64 is computed in float32.
    reproducer: ops.selu(Tensor([-0.1], ms.float64))
  - api: ["ops.{mish,Mish}", nn.Mish]
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 1.2e-6, relative: 3.0e-7}
    reason: float64 is computed in float32.
    reproducer: ops.mish(Tensor([0.1], ms.float64))
  - api: "ops.{softplus,Softplus}"
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 1.6e-5, relative: 4.8e-7}
    reason: float64 is computed in float32, to the 4 ULP of that dtype.
    reproducer: "ops.softplus(Tensor([0.1, 85.54329322994984], ms.float64))"
  - api: ["ops.{gelu,GeLU}", nn.GELU, mint.nn.functional.gelu]
    builds: "2.0.0.."
    dtype: float64
    when: {args: {approximate: {equals: "'tanh' | True"}}}
    bound: {absolute: 1.0e-12}
    reason: The approximation by tanh has a constant of ten digits.
    reproducer:
      - ops.gelu(Tensor([1.0], ms.float64))
      - ops.gelu(Tensor([1.0], ms.float64), 'tanh')
  - api: [ops.gelu, nn.GELU]
    builds: "2.0.0"
    dtype: float64
    bound: {absolute: 5.5e-9}
    reason: The exact form divides float64 by a square root of 2 that is rounded to float32.
    reproducer: ops.gelu(Tensor([1.0], ms.float64))
  - api: ["ops.{Softmax,softmin}", "nn.{Softmax,Softmin,Softmax2d}"]
    builds: "2.0.0"
    dtype: float32 + float64
    bound: {relative: 2.0e-5, absolute: 2.2e-36}
    reason: float64 is computed in float32, and a result near the least normal float32 becomes 0.
    reproducer: ops.softmax(Tensor([[[1.0, 2.0]], [[3.0, 0.5]]], ms.float64))

  # Overflow and underflow on the way.
  - api: ["nn.{Sigmoid,SiLU}", "mint.nn.{Sigmoid,SiLU}"]
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -110..-86.6}]
    bound: {absolute: 2.2e-36}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.sigmoid(Tensor([-87.0, -88.0, -90.0, -100.0]))
  - api: [nn.SiLU, mint.nn.SiLU]
    builds: "2.0.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.silu(Tensor([-13.0, -17.5], ms.float16))
  - api: [nn.Sigmoid, mint.nn.Sigmoid]
    builds: "2.5.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {ulp: 6, absolute: 1.8e-4}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.sigmoid(Tensor([-13.0, -17.5], ms.float16))
  - api: ["nn.{Sigmoid,SiLU}", "mint.nn.{Sigmoid,SiLU}"]
    builds: "2.0.0.."
    dtype: float64
    values: [{within: -753..-708}]
    bound: {absolute: 2.0e-305}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.sigmoid(Tensor([-710.0, -720.0, -745.0], ms.float64))
  - api: [ops.GLU, mint.nn.functional.glu, mint.nn.GLU]
    builds: "2.6.0.."
    dtype: float32
    values: [{within: -110..-86.6}, {of: result, magnitude: ..1e-30}]
    gives: 0
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.glu(Tensor([5.0, -100.0]))
  - api: [ops.glu, nn.GLU]
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -110..-86.6}, {of: result, magnitude: ..1e-30}]
    gives: 0
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.glu(Tensor([5.0, -100.0]))
  - api: [ops.glu, nn.GLU]
    builds: "2.5.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {absolute: 3.2e-4}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.glu(Tensor([8.0, -13.0], ms.float16))
  - api: [ops.GLU, mint.nn.functional.glu, mint.nn.GLU]
    builds: "2.0.0.."
    dtype: float16
    values: [{within: -21..-7.6}]
    bound: {absolute: 3.2e-4}
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer: ops.glu(Tensor([8.0, -13.0], ms.float16))
  - api:
      - "ops.{hardsigmoid,hardswish,HSigmoid,HSwish}"
      - "nn.{HSigmoid,HSwish}"
      - "mint.nn.{Hardsigmoid,Hardswish}"
      - "mint.nn.functional.{hardsigmoid,hardswish}"
    builds: "2.0.0.."
    dtype: int32 + int64
    values: [{within: 2147483645..}]
    gives: 0
    reason: x + 3 overflows for the three greatest integers of int32 and int64.
    reproducer: ops.hardsigmoid(Tensor([2147483647], ms.int32))
  - api: ["ops.{mish,Mish}", nn.Mish]
    builds: "2.5.0.."
    cause: values
    values: [{within: 44.3..}]
    gives: nan
    reason: The square of the exponential overflows float32, so an element above 44.3 gives NaN.
    reproducer: ops.mish(Tensor([45.0]))
  - api: ops.logsigmoid
    builds: "2.5.0.."
    dtype: float16
    values: [{within: -18..-11}]
    gives: -inf
    reason: The sigmoid inside becomes 0 before it should, so a very negative element gives minus infinity.
    reproducer: ops.logsigmoid(Tensor([-12.0], ms.float16))
  - api: ops.logsigmoid
    builds: "2.5.0.."
    dtype: float64
    values: [{within: -746..-708}]
    gives: -inf
    reason: The sigmoid inside becomes 0 before it should, so a very negative element gives minus infinity.
    reproducer: ops.logsigmoid(Tensor([-720.0], ms.float64))
  - api: [ops.logsigmoid, nn.LogSigmoid]
    builds: "2.0.0.."
    dtype: float32 + ints
    cause: values
    values: [{within: -104..-87}]
    reason: Where the float32 sigmoid is subnormal, the result is minus infinity or up to 0.9 off.
    reproducer: ops.logsigmoid(Tensor([-87.5, -88.0, -88.5, -88.7, -87.5, -88.0, -88.5, -88.7]))

  # Special values.
  - api: ["ops.{threshold,GLU}", nn.Threshold]
    builds: "2.0.0"
    when: {empty: true}
    cause: [raises, crash]
    reason: It fails on an empty tensor.
    reproducer:
      - ops.glu(Tensor([], ms.float32))
      - ops.threshold(Tensor([], ms.float32), 1, 2)
      - nn.Threshold(1, 2)(Tensor([], ms.float32))
  - api: ["ops.{ReLU,relu6,ReLU6}", "nn.{ReLU,ReLU6}", mint.nn.ReLU]
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    gives: 0
    reason: NaN becomes 0, at least in the vectorised part of a tensor.
    reproducer: ops.relu6(Tensor([nan, nan, nan, nan, nan, nan, nan, nan]))
  - api: [ops.HShrink, nn.HShrink, mint.nn.Hardshrink]
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    gives: 0
    reason: NaN becomes 0 in the vectorised part of a tensor, and stays NaN in the rest.
    reproducer: ops.hardshrink(Tensor([nan, nan, nan, nan, nan, nan, nan, nan]))
  - api: [ops.hardtanh, nn.Hardtanh]
    builds: "2.0.0.."
    cause: values
    values: [{is: nan}]
    gives: [min, max]
    bound: {relative: 6.0e-8}
    reason: NaN is replaced by a bound, as it is in maximum and minimum.
    reproducer: ops.hardtanh(Tensor([nan]))
  - api: [ops.leaky_relu, nn.LeakyReLU]
    builds: "2.0.0.."
    cause: values
    values: [{is: inf}, {of: result, is: nan}]
    gives: x
    reason: An infinity times a slope of 0 is NaN, which the maximum then drops.
    reproducer:
      - ops.leaky_relu(Tensor([inf]), 0.0)
      - nn.LeakyReLU(0.0)(Tensor([inf]))
  - api: "ops.{softplus,Softplus}"
    builds: "2.5.0.."
    cause: values
    values: [{is: nan}]
    gives: inf
    reason: NaN gives infinity.
    reproducer: ops.softplus(Tensor([nan]))
  - api: [ops.logsigmoid, nn.LogSigmoid]
    builds: "2.0.0"
    dtype: float16 + float32
    cause: values
    values: [{is: nan}]
    gives: -inf
    reason: NaN gives minus infinity.
    reproducer: ops.logsigmoid(Tensor([nan]))
  - api: ["ops.{Softmax,softmin}", "nn.{Softmax,Softmin}", mint.nn.Softmax]
    builds: "2.5.0.."
    cause: values
    values: [{is: [nan, inf]}]
    dtype: float32
    reason: The lanes after one that should be all NaN may not be written at all.
    reproducer: ops.softmax(Tensor([[nan, 1.0], [1.0, 2.0]]))
  - api: mint.nn.Softmax
    builds: "2.10.0.."
    when: {rank: 0}
    reason: At rank 0 it returns 1 without a look at the element or its dtype.
    reproducer: mint.nn.Softmax(0)(Tensor(nan))
  - api: [ops.LogSoftmax, nn.LogSoftmax, ops.log_softmax]
    builds: "2.0.0.."
    cause: values
    values: [{of: result, is: nan}]
    gives: [..-78, 0]
    reason: A lane that should be all NaN has -inf in it, or about 88.7 less than its own numbers, and 0 for an infinity.
    reproducer: ops.log_softmax(Tensor([1.0, nan]))

  - api: ["ops.{fast_gelu,FastGeLU}", nn.FastGelu, ops.FastGelu]
    builds: "2.0.0.."
    dtype: float32
    values: [{within: -65..-50}]
    bound: {absolute: 1.0e-42}
    reason: The exponential inside is subnormal, and has few digits.
    reproducer: ops.fast_gelu(Tensor([-60.894413]))

  - api: ["ops.{fast_gelu,FastGeLU}", nn.FastGelu, ops.FastGelu]
    builds: "2.0.0.."
    dtype: float16
    values: [{within: -12..-5.5}]
    bound: {absolute: 1.0e-6}
    reason: The exponential inside is subnormal in float16, and has few digits.
    reproducer: ops.fast_gelu(Tensor([-10.203125], ms.float16))

  - api: ops.GLU
    builds: "2.0.0..2.5.0"
    dtype: float32
    values: [{of: result, magnitude: ..1e-34}]
    bound: {absolute: 1.0e-40}
    reason: The sigmoid inside is subnormal, and has few digits.
    reproducer: ops.GLU()(Tensor([[4000.0, -96.0]]))

  - api: ["ops.{relu6,ReLU6}", nn.ReLU6]
    builds: "2.0.0"
    dtype: float16
    when: {rank: 0}
    cause: raises
    reason: It fails on a tensor of rank 0 that has to be cast for the kernel.
    reproducer: ops.relu6(Tensor(1.0, ms.float16))

  - api: ["{ops,nn,mint.nn}.PReLU", nn.PReLUExt, "{ops,mint.nn.functional}.prelu"]
    builds: "2.5.0.."
    when: {empty: true, rank: 2..}
    cause: [raises, crash]
    reason: It fails on a matrix with no elements.
    reproducer:
      - nn.PReLU()(Tensor(np.zeros((1, 0), np.float32)))
      - mint.nn.PReLU()(Tensor(np.zeros((1, 0), np.float32)))
      - nn.PReLUExt()(Tensor(np.zeros((1, 0), np.float32)))
      - ops.PReLU()(Tensor(np.zeros((1, 0), np.float32)), Tensor([2.0]))
      - ops.prelu(Tensor(np.zeros((1, 0), np.float32)), Tensor([2.0]))

  - api: mint.nn.functional.softplus
    builds: "2.10.0.."
    dtype: float32
    bound: {absolute: 1.6e-5}
    reason: The float32 exponential and logarithm put it up to 7.6e-6 off.
    reproducer: mint.nn.functional.softplus(Tensor([0.375]))

  - api: mint.nn.functional.softplus
    builds: "2.10.0.."
    values: [{is: nan}]
    gives: inf
    reason: NaN gives infinity.
    reproducer: mint.nn.functional.softplus(Tensor([nan]))
  - api: nn.Softmax2d
    builds: "2.0.0"
    values: [{of: result, is: nan}]
    gives: 0
    reason: A lane that should be all NaN has zeros in it.
    reproducer: "nn.Softmax2d()(Tensor([[[inf]], [[2.0]]]))"
  - api: [ops.glu, nn.GLU]
    builds: "2.0.0.."
    dtype: float64
    values: [{within: -760..-708}, {of: result, magnitude: ..1e-300}]
    gives: 0
    reason: The exponential inside underflows or overflows early, so a very small result becomes 0.
    reproducer:
      - "ops.glu(Tensor([5.0, -730.0], ms.float64))"
      - "nn.GLU()(Tensor([5.0, -730.0], ms.float64))"
  - api: ["ops.{mish,Mish}", nn.Mish]
    builds: "2.5.0.."
    values: [{within: 42.4..44.4}]
    gives: inf
    reason: The square of the exponential overflows float32 once it is multiplied by the element.
    reproducer: "ops.mish(Tensor([44.2]))"

  - api: ["ops.{Softmax,softmin}", "nn.{Softmax,Softmin}", mint.nn.Softmax]
    builds: "2.0.0.."
    values: [{of: result, is: nan}]
    gives: 0
    reason: A lane that should be all NaN has zeros in it.
    reproducer: ops.softmax(Tensor([1.0, nan]))

  - api: ["ops.{Softmax,softmax,softmin}", "nn.{Softmax,Softmin}"]
    builds: "2.0.0"
    dtype: float64
    as_if: through-float32
    bound: {relative: 2.0e-5}
    reason: float64 is rounded to float32 first, which moves the gap between two large numbers.
    reproducer:
      - ops.softmax(Tensor([[1537.335303129074], [1514.4909093820988]], ms.float64), 0)
      - ops.softmin(Tensor([[1537.335303129074], [1514.4909093820988]], ms.float64), 0)
      - ops.Softmax(0)(Tensor([[1537.335303129074], [1514.4909093820988]], ms.float64))
      - nn.Softmax(0)(Tensor([[1537.335303129074], [1514.4909093820988]], ms.float64))
      - nn.Softmin(0)(Tensor([[1537.335303129074], [1514.4909093820988]], ms.float64))

  - api: ["ops.{LogSoftmax,log_softmax}", nn.LogSoftmax]
    builds: "2.0.0.."
    dtype: float64
    as_if: through-float32
    bound: {absolute: 8.0e-6, relative: 4.0e-6}
    reason: float64 is rounded to float32 first, which moves the gap between two large numbers.
    reproducer:
      - ops.log_softmax(Tensor([[1537.335303129074], [1536.4909093820988]], ms.float64), 0)
      - ops.LogSoftmax(0)(Tensor([[1537.335303129074], [1536.4909093820988]], ms.float64))
      - nn.LogSoftmax(0)(Tensor([[1537.335303129074], [1536.4909093820988]], ms.float64))

  - api: [ops.GLU, mint.nn.functional.glu, mint.nn.GLU]
    builds: "2.5.0"
    dtype: float32
    values: [{within: -110..-86.6}]
    bound: {absolute: 1.0e-41}
    reason: The sigmoid is rounded to a subnormal number before it is multiplied.
    reproducer: ops.glu(Tensor([900.0, -100.0]))
