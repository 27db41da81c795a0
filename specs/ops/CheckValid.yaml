api: ops.CheckValid
form: class
like: ops.check_valid
signature: "(bboxes: tensor, img_metas: tensor, /)"
example: ops.CheckValid()(Tensor([[0, 0, 3, 3]], ms.float32), Tensor([2, 2, 2], ms.float32))
