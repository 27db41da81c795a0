api: ops.LinSpace
about: A number of evenly spaced values between two ends, both included.
form: class
gradient: true
like: ops.linspace
signature: "(start: tensor, stop: tensor, num: int | tensor, /)"
binder: operator
with: {end: stop}
example: ops.LinSpace()(Tensor(0, ms.float32), Tensor(1, ms.float32), 3)
