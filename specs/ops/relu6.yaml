api: ops.relu6
about: Each element, held between 0 and 6.
accuracy: equal
gradient: true
signature: "(x: tensor)"
op: relu6
dtypes: float16 + float32
example: ops.relu6(Tensor([-2, 1, 4], ms.float32))
