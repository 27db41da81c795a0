format: 1
expect:
  - api: [Tensor.max, "ops.m*"]
    reason: Every key of the format.
    reproducer: Tensor([nan]).max()
    builds: ["2.0.0", "2.5.0..2.7.2", "2.6.0.dev20250323"]
    mode: eager
    gradient: false
    overload: [whole, by-dim]
    dtype: floats - float16
    cause: [values, dtype]
    when: {rank: 1.., empty: false, mixed: false, broadcast: false, args: {keep: {equals: True | None}}}
    values: [{of: result, is: [nan, inf]}, {within: ..0, magnitude: 1e-30..1}]
    bound: {ulp: 2, absolute: 1.0e-7, relative: 1.0e-6}
