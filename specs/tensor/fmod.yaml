api: Tensor.fmod
gradient: true
mirrors: ops.fmod
examples:
- Tensor([7, -3], ms.int32).fmod(2)
- Tensor([7.0], ms.float16).fmod(2)
