# Known defects of real builds: products, mindspore.numpy and neural-network functions.
format: 1
expect:
  # Matrix products and traces.
  - api:
      - "{Tensor,ops,mint}.{bmm,matmul}"
      - "{Tensor,ops}.{addbmm,addmm,dot,mm}"
      - "Tensor.{__matmul__,__rmatmul__}"
      - ops.addmv
    builds: "2.5.0.."
    when: {args: {b: {len: 0}}}
    intermittent: true
    reason: A product over no elements returns whatever is in memory, and one with no columns can raise or crash.
    reproducer:
      - ops.mm(Tensor([[1.0, 2.0]]), Tensor(np.zeros((2, 0)), ms.float32))
      - ops.bmm(Tensor(np.zeros((1, 2, 0)), ms.float32), Tensor(np.zeros((1, 0, 2)), ms.float32))
      - ops.addmm(Tensor([1.0]), Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((0, 2)), ms.float32))
      - ops.addbmm(Tensor([1.0]), Tensor(np.zeros((1, 2, 0)), ms.float32), Tensor(np.zeros((1, 0, 2)), ms.float32))
      - ops.addmv(Tensor([1.0, 2.0]), Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
      - Tensor(np.zeros((0, 2)), ms.float32).__rmatmul__(Tensor(np.zeros((2, 0)), ms.float32))
      - Tensor(np.zeros((2, 2, 0)), ms.float32).bmm(Tensor(np.zeros((2, 0, 2)), ms.float32))
  - api: "{Tensor,ops}.addbmm"
    builds: "2.0.0.."
    cause: values
    when: {args: {b: {dtype: int64 + uint64}}}
    values: [{magnitude: 1e14..}]
    reason: The products are summed as float64, which loses the low bits past 2**53.
    reproducer: Tensor([0]).addbmm(Tensor([[[4611686018427387905]], [[0]]]), Tensor([[[1]], [[1]]]))
  - api: "{Tensor,ops}.addbmm"
    builds: "2.0.0"
    cause: values
    when: {args: {b: {dtype: int32 + uint32}}}
    values: [{magnitude: 1e7..}]
    reason: A sum of products that overflows gives the least integer, and does not wrap.
    reproducer: Tensor([0], ms.int32).addbmm(Tensor([[[2147483647]], [[9]]], ms.int32), Tensor([[[1]], [[1]]], ms.int32))
  - api: ["{Tensor,ops}.{addmm,addmv,matmul,mm}", "Tensor.{__matmul__,__rmatmul__}"]
    builds: "2.0.0"
    cause: values
    when: {args: {b: {dtype: int64}}}
    values: [{magnitude: 1e7..}]
    reason: &narrowed A product of int64 matrices keeps only its low 32 bits.
    reproducer:
      - ops.mm(Tensor([[4294967297]]), Tensor([[1]]))
      - ops.addmm(Tensor([0]), Tensor([[4294967297]]), Tensor([[1]]))
      - ops.addmv(Tensor([0]), Tensor([[4294967297]]), Tensor([1]))
  - api: numpy.multi_dot
    builds: "2.0.0"
    dtype: int64
    cause: values
    values: [{magnitude: 1e7..}]
    reason: *narrowed
    reproducer: mnp.multi_dot([Tensor([[4294967297]]), Tensor([[1]])])
  - api: ["{Tensor,ops}.matmul", Tensor.__rmatmul__, ops.outer, "numpy.{polyadd,polysub}"]
    builds: "2.0.0"
    cause: raises
    when: {empty: true}
    reason: A tensor with no elements cannot be reshaped.
    reproducer:
      - mnp.polyadd(Tensor([], ms.float32), Tensor([2.0]))
      - Tensor(np.zeros((2, 0)), ms.float32) @ Tensor(np.zeros((0, 2)), ms.float32)
      - Tensor([], ms.float32).__rmatmul__(Tensor([], ms.float32))
      - ops.matmul(Tensor([], ms.float32), Tensor([], ms.float32))
  - api: Tensor.trace
    builds: "2.0.0"
    dtype: ints
    cause: values
    values: [{magnitude: 1e7..}]
    reason: Integers pass through float32 twice, which rounds each partial sum and overflows at the dtype's limits.
    reproducer: Tensor([[2147483647]], ms.int32).trace(dtype=ms.float32)
  - api: Tensor.trace
    builds: "2.5.0.."
    cause: values
    when: {args: {as_dtype: {dtype: bfloat16}}}
    reason: With `dtype=ms.bfloat16` the diagonal is not summed.
    reproducer: Tensor([[1.0, 2.0], [3.0, 4.0]]).trace(dtype=ms.bfloat16)
  - api: Tensor.trace
    builds: "2.0.0"
    cause: values
    values: [{is: [nan, inf]}]
    gives: nan
    reason: The diagonal is picked by multiplying with a mask, so a NaN or an infinity beside it gives NaN.
    reproducer: Tensor([[inf, 1.0]]).trace(1)

  # Softmax.
  - api: "{Tensor,ops,mint,mint.nn.functional}.softmax"
    builds: "2.5.0.."
    dtype: float32
    bound: {relative: 4.0e-5, absolute: 2.2e-36}
    reason: Along the last axis it uses a short polynomial for the exponential, and is up to 2.6e-5 of the result off.
    reproducer: ops.softmax(Tensor([0.125, -3.875, -4.375]), -1)
  - api: ops.softmax
    builds: "2.0.0"
    dtype: float32 + float64
    bound: {relative: 2.0e-5, absolute: 2.2e-36}
    reason: float64 is computed in float32, and a result near the least normal float32 becomes 0.
    reproducer: ops.softmax(Tensor([1.0, 2.0], ms.float64), -1)
  - api: "{Tensor,ops,mint,mint.nn.functional}.softmax"
    builds: "2.5.0.."
    cause: values
    values: [{is: [nan, inf]}]
    reason: The lanes after one that should be all NaN may not be written at all.
    reproducer: ops.softmax(Tensor([[nan, 1.0], [1.0, 2.0]]), -1)
  - api: ops.softmax
    builds: "2.0.0"
    values: [{of: result, is: nan}]
    gives: 0
    reason: A lane that should be all NaN has zeros in it.
    reproducer: ops.softmax(Tensor([1.0, 1e15], ms.float64), -1, dtype=ms.float16)
  - api: "{mint,mint.nn.functional}.softmax"
    builds: "2.10.0.."
    when: {rank: 0}
    reason: At rank 0 it returns 1 without a look at the element, its dtype or `dtype=`.
    reproducer:
      - mint.softmax(Tensor(2.0), 0, dtype=ms.float64)
      - mint.softmax(Tensor(nan), 0)
  - api: ops.log_softmax
    builds: "2.0.0.."
    bound: {absolute: 8.0e-6, relative: 4.0e-6}
    reason: Every dtype is computed with a float32 logarithm that is up to 3.8e-6 off.
    reproducer: ops.log_softmax(Tensor([1.0, 2.0]))
  # Losses.
  - api: ops.cross_entropy
    builds: "2.0.0.."
    dtype: float32
    bound: {absolute: 6.0e-5, relative: 1.0e-5}
    reason: It inherits the errors of the float32 exponential and logarithm, which the weights then scale.
    reproducer:
      - ops.cross_entropy(Tensor([1.0, 2.0, 3.0]), Tensor(2, ms.int32))
      - ops.cross_entropy(Tensor([[0.0, -9.0, -0.3465734]]), Tensor([0], ms.int32))
      - ops.cross_entropy(Tensor([[0.0, -9.0]]), Tensor([0], ms.int32))
  - api: ops.cross_entropy
    builds: "2.0.0"
    dtype: float32
    when: {args: {reduction: {equals: "'sum'"}}}
    values: [{of: result, is: zero}]
    bound: {absolute: 3.2e-4}
    reason: As log(1) is -1.4e-6, each sample of a lone class adds that times its weight to a loss that should be 0.
    reproducer: ops.cross_entropy(Tensor([[1.0], [2.0]]), Tensor([0, 0], ms.int32), Tensor([8.0]), reduction='sum')
  - api: ops.cross_entropy
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 1.0e-13, relative: 1.0e-6}
    reason: The share that label smoothing gives each class is rounded to float32.
    reproducer: ops.cross_entropy(Tensor([1.0, 2.0, 3.0], ms.float64), Tensor(0, ms.int32), label_smoothing=0.5)
  - api: ["ops.{cross_entropy,interpolate,upsample}", "nn.{Upsample,CrossEntropyLoss,FocalLoss}", ops.NLLLoss]
    builds: "2.5.0.."
    cause: [returns, crash]
    when: {empty: true}
    intermittent: true
    reason: With no classes to score, or no samples to resize, it returns whatever is in memory.
    reproducer:
      - ops.interpolate(Tensor(np.zeros((1, 1, 0)), ms.float32), 1)
      - ops.cross_entropy(Tensor(np.zeros((2, 0)), ms.float32), Tensor([0, 0], ms.int32))
      - ops.cross_entropy(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((2, 0)), ms.float32))
      - ops.cross_entropy(Tensor([], ms.float32), Tensor([], ms.float32), reduction='sum')
      - nn.Upsample(1)(Tensor(np.zeros((1, 1, 0)), ms.float32))
      - ops.upsample(Tensor(np.zeros((1, 1, 0)), ms.float32), 1)
      - nn.CrossEntropyLoss(reduction='sum')(Tensor([], ms.float32), Tensor([], ms.float32))
      - nn.FocalLoss()(Tensor(np.zeros((2, 0)), ms.float32), Tensor(np.zeros((2, 0)), ms.float32))
      - >-
        ops.NLLLoss(ignore_index=0)(Tensor(np.zeros((2, 0)), ms.float32), Tensor([0, 0], ms.int32), Tensor([],
        ms.float32))
  - api: ops.cross_entropy
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: [nan, inf]}]
    reason: Label smoothing multiplies every logit even when it is 0, so a class masked with -inf gives NaN.
    reproducer: ops.cross_entropy(Tensor([1.0, -inf]), Tensor(0, ms.int32))
  - api: ops.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    bound: {absolute: 4.0e-5}
    values: [{of: x, within: ..-1}]
    reason: A negative logit is added and taken off again, so a small loss keeps few of its digits.
    reproducer: ops.binary_cross_entropy_with_logits(Tensor([-15.0]), Tensor([0.0]), Tensor([8.0]), Tensor([1.0]))
  - api: ops.binary_cross_entropy_with_logits
    builds: "2.0.0.."
    cause: values
    values: [{of: x, is: inf}]
    gives: nan
    reason: An infinite logit gives NaN where the loss is infinite.
    reproducer: ops.binary_cross_entropy_with_logits(Tensor([-inf]), Tensor([0.5]), Tensor([1.0]), Tensor([1.0]))
  - api: ops.clip_by_global_norm
    builds: "2.0.0.."
    when: {args: {x: {dtype: int32 + int64}}}
    cause: values
    values: [{magnitude: 3e4..}]
    reason: Integer squares overflow, so the norm is arbitrary.
    reproducer: ops.clip_by_global_norm((Tensor([1, 1073741825, 1073741825, 2147483646], ms.int32),))
  # Resizing.
  - api: ["ops.{interpolate,upsample}", nn.Upsample]
    builds: "2.0.0"
    cause: returns
    when: {args: {size: {is: None}}}
    values: [{of: scale_factor, within: 0..0.999}]
    reason: A scale factor that leaves nothing of an axis gives an empty tensor in some modes, and is refused in others.
    reproducer:
      - >-
        ops.interpolate(Tensor([[[[1.0]]]]), scale_factor=0.75, mode='bilinear', recompute_scale_factor=True)
      - nn.Upsample(scale_factor=0.75, recompute_scale_factor=True)(Tensor([[[[1.0]]]]))
  - api: "ops.{interpolate,upsample}"
    builds: "2.0.0.."
    dtype: float64
    bound: {absolute: 3.0e-5, relative: 1.0e-3}
    reason: The weights of the neighbours, and in some modes their sum, are float32.
    reproducer: ops.interpolate(Tensor([[[[0.1, 0.7, 0.2]]]], ms.float64), (1, 5), mode='bicubic')
  - api: "ops.{interpolate,upsample}"
    builds: "2.0.0.."
    cause: values
    when: {args: {mode: {equals: "'linear' | 'bilinear' | 'trilinear' | 'bicubic'"}}}
    values: [{is: [nan, inf]}]
    gives: nan
    reason: A NaN or an infinity spreads as NaN to samples that give it no weight.
    reproducer: ops.interpolate(Tensor([[[[1.0, inf]]]]), (1, 3), mode='bilinear', align_corners=True)

  # mindspore.numpy.
  - api: numpy.correlate
    builds: "2.6.0.dev20250323"
    cause: raises
    reason: Every call fails, because the function and its operator name the mode differently.
    reproducer: mnp.correlate(Tensor([1.0, 2.0]), Tensor([3.0]))
  - api: numpy.copysign
    builds: "2.0.0.."
    cause: [raises, crash]
    when: {empty: true}
    reason: It broadcasts by tiling, which can fail on a tensor with no elements.
    reproducer: mnp.copysign(Tensor(np.zeros((2, 0)), ms.float32), Tensor([], ms.float32))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{magnitude: 180..}]
    reason: &squares_overflow The squares overflow where the result would not.
    reproducer: mnp.hypot(Tensor([300.0], ms.float16), Tensor([1.0], ms.float16))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{magnitude: 1.3e19..}]
    reason: *squares_overflow
    reproducer: mnp.hypot(Tensor([1e20]), Tensor([1.0]))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{magnitude: 9e153..}]
    reason: *squares_overflow
    reproducer: mnp.hypot(Tensor([1e200], ms.float64), Tensor([1.0], ms.float64))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float16
    values: [{magnitude: ..0.008}]
    bound: {absolute: 2.5e-4}
    reason: &squares_underflow The squares underflow where the result would not.
    reproducer: mnp.hypot(Tensor([0.0001], ms.float16), Tensor([0.0], ms.float16))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float32
    values: [{magnitude: ..1.1e-19}]
    bound: {absolute: 1.6e-19}
    reason: *squares_underflow
    reproducer: mnp.hypot(Tensor([1e-30]), Tensor([0.0]))
  - api: numpy.hypot
    builds: "2.0.0.."
    dtype: float64
    values: [{magnitude: ..1.5e-154}]
    bound: {absolute: 2.2e-154}
    reason: *squares_underflow
    reproducer: mnp.hypot(Tensor([1e-200], ms.float64), Tensor([0.0], ms.float64))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float32 + complex64
    bound: &float32_steps {absolute: 8.0e-6, relative: 8.0e-6}
    reason: &inherits It inherits the errors of the float32 exponential and logarithm.
    reproducer:
      - mnp.logaddexp(Tensor([-0.3465734]), Tensor([-9.0]))
      - mnp.logaddexp(Tensor([0.0]), Tensor([-30.0]))
  - api: numpy.logaddexp
    builds: "2.5.0.."
    when: {mixed: true}
    bound: *float32_steps
    reason: *inherits
    reproducer: mnp.logaddexp(Tensor([-9.0], ms.float64), Tensor([-0.3465734]))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    when: {args: {y: {is_not: tensor}}}
    bound: *float32_steps
    reason: *inherits
    reproducer:
      - mnp.logaddexp(Tensor([-9.0], ms.float64), -0.3465734)
      - mnp.logaddexp(Tensor([-30.0], ms.float64), 0.1)
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float16
    cause: values
    values: [{of: result, magnitude: 9..}]
    reason: &exponentials The exponentials overflow or underflow where the result would not.
    reproducer: mnp.logaddexp(Tensor([12.0], ms.float16), Tensor([0.0], ms.float16))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float32
    cause: values
    values: [{of: result, magnitude: 75..}]
    reason: *exponentials
    reproducer: mnp.logaddexp(Tensor([100.0]), Tensor([0.0]))
  - api: numpy.logaddexp
    builds: "2.0.0.."
    dtype: float64
    cause: values
    values: [{of: result, magnitude: 700..}]
    reason: *exponentials
    reproducer: mnp.logaddexp(Tensor([800.0], ms.float64), Tensor([0.0], ms.float64))
  - api: numpy.logaddexp
    builds: "2.0.0"
    values: [{of: result, is: [nan, inf]}]
    gives: ["88.72284", inf]
    bound: {relative: 1.0e-3}
    reason: The exponential of NaN is infinity, and the logarithm of infinity 88.7.
    reproducer: mnp.logaddexp(Tensor([nan]), Tensor([0.0]))

  # Composites inherit a cast that drops the imaginary part.
  - api: "{Tensor,ops}.{addbmm,addmm}"
    builds: "2.5.0.dev20250202"
    cause: values
    when: {mixed: true}
    values: [{of: result, is: complex}]
    reason: &promoted-real Promoting a complex64 term to complex128 drops its imaginary part.
    reproducer:
      - Tensor([[1j]], ms.complex64).addmm(Tensor([[2.0]], ms.float64), Tensor([[2.0]], ms.float64))
      - Tensor([[1j]], ms.complex64).addbmm(Tensor([[[2.0]]], ms.float64), Tensor([[[2.0]]], ms.float64))
  - api: "numpy.{hypot,logaddexp}"
    builds: "2.5.0.dev20250202"
    cause: values
    when: {mixed: true}
    values: [{is: complex}]
    reason: *promoted-real
    reproducer:
      - mnp.hypot(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
      - mnp.logaddexp(Tensor([1+2j], ms.complex64), Tensor([1.0], ms.float64))
  - api:
      - "{Tensor,ops,mint}.{prod,sum}"
      - "{Tensor,ops,numpy}.cumsum"
      - "{Tensor,ops,mint}.cumprod"
      - "{Tensor,ops}.norm"
      - "{Tensor,mint}.mean"
      - "numpy.{hypot,log1p,logaddexp,negative,positive,sqrt}"
    builds: "2.5.0.dev20250202"
    cause: values
    as_if: complex-cast-is-real
    reason: A cast between complex64 and complex128 drops the imaginary part.
    reproducer:
      - Tensor([[1j]], ms.complex64).sum(dtype=ms.complex128)
      - ops.cumsum(Tensor([1j], ms.complex64), 0, dtype=ms.complex128)
      - ops.cumprod(Tensor([1j], ms.complex64), 0, dtype=ms.complex128)
      - mnp.logaddexp(Tensor([1+2j]), Tensor([2+1j]), ms.complex64)
      - mnp.hypot(Tensor([1+2j]), Tensor([2+1j]), ms.complex64)
  - api: "ops.{ifft2,ifftn}"
    builds: "2.0.0"
    dtype: complex128 + float64
    bound: {absolute: 1.0e-13}
    reason: The factors for a length that is no power of two are up to 50 ULP off.
    reproducer: "ops.ifft2(Tensor([[1+0j], [2+0j]], ms.complex128), (7, 6))"
  - api: ops.FFTWithSize
    builds: "2.0.0.."
    cause: crash
    empty_result: true
    reason: An inverse real transform to a length of 0 ends the process.
    reproducer: "ops.FFTWithSize(1, True, True, signal_sizes=(0,))(Tensor([[1+0j], [2+0j]], ms.complex64))"
  - api: "ops.{stft,STFT,FFTWithSize}"
    builds: "2.0.0.."
    dtype: float64
    bound: {of_largest: 2.0e-14}
    reason: The factors for a length that is no power of two are up to 1e-14 off, which shows where terms cancel.
    reproducer:
      - >-
        ops.stft(Tensor([19.228332133403224, -0.012189301685842221, 0.12471382663252956, 1.2211786133779678,
        0.22425354296340183, -4.813598202892838, -0.1746497882572369], ms.float64), 6, onesided=False,
        return_complex=False)
      - >-
        ops.STFT(n_fft=6, hop_length=1, win_length=6, normalized=False, onesided=True,
        return_complex=False)(Tensor([2.0, -5.945657598952268e17, 1.6829861500157953e25, 1.00245727382926,
        -678.9292996817974, 3.3012551203968e29, -1.3801876758079766e28], ms.float64), Tensor([6.0, -80.69808908240758,
        433.9007711774546, -30558377.75301314, -1.6833116738575462e22, 1.8516909467543076e29], ms.float64))
      - >-
        ops.FFTWithSize(signal_ndim=1, inverse=False, real=True)(Tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 1.0, 2.0,
        3.0, 4.0, 5.0, 1.000001503788363, 39546723521.53233, 3.2889666326521186e30, -8.114751179415606,
        -56.25293925874163, 9.129001779854482e20], ms.float64))
  - api: "ops.{interpolate,upsample}"
    builds: "2.0.0.."
    cause: crash
    empty_result: true
    reason: A trilinear scale factor that leaves nothing of an axis ends the process.
    reproducer: "ops.interpolate(ops.ones((1, 1, 2, 2, 1)), scale_factor=[1.5, 1.0, 0.75], mode='trilinear')"
