api: ops.Dropout3D
about: Zeroes channels of three axes at random and scales the rest by `1 / keep_prob`. It also gives the mask.
form: class
accuracy: random
gradient: true
init: "(keep_prob: float = 0.5)"
signature: "(x: tensor, /)"
op: dropout_with_mask
with: {unit: volume}
dtypes: real - unsigned - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.Dropout3D(1.0)(Tensor([[[[[1, 2]]], [[[3, 4]]]]], ms.float32))
