api: nn.Dropout
about: In training, zeroes each element with chance `p` and scales the rest by `1 / (1 - p)`.
form: class
accuracy: random
gradient: true
init: "(keep_prob: float | np.float = 0.5, p: float | int = None, dtype: any = ms.float32)"
signature: "(x: tensor)"
op: dropout_layer
ignore: [dtype]
refuses:
- when: {args: {keep_prob: {is: np.float}, p: {is: None}}}
  fault: binding
  why: a `keep_prob` that is used is a Python float
  early: true
example: nn.Dropout(p=0.25)(Tensor([1, 2], ms.float32))
