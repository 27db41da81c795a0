api: mint.nn.functional.relu_
about: Sets each negative element to 0, in place.
since: 2.5
accuracy: equal
signature: "(input: tensor)"
op: relu
in_place: true
dtypes: real
no_kernel: real
errors: {dtype: RuntimeError}
example: mint.nn.functional.relu_(Tensor([-2, 1, 4], ms.float32))
