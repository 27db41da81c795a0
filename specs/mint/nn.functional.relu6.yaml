api: mint.nn.functional.relu6
about: Each element, held between 0 and 6.
since: 2.5
gradient: true
like: mint.nn.functional.hardtanh
signature: "(input: tensor, inplace: bool = False)"
with: {min: 0, max: 6}
example: mint.nn.functional.relu6(Tensor([-2, 1, 4], ms.float32))
