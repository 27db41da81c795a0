api: mint.item
about: The only element, as a Python number.
since: 2.4
signature: "(input: tensor)"
op: item
errors: {shape: RuntimeError}
example: mint.item(Tensor([2], ms.float32))
