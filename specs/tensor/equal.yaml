api: Tensor.equal
mirrors: ops.equal
examples:
- Tensor([7, -3], ms.int32).equal(7)
- Tensor([44], ms.int8).equal(300)
