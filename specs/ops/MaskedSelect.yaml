api: ops.MaskedSelect
form: class
gradient: true
like: ops.masked_select
signature: "(input: tensor, mask: tensor, /)"
example: ops.MaskedSelect()(Tensor([4, 5], ms.float32), Tensor([True, False]))
