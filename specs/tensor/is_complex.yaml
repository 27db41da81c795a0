api: Tensor.is_complex
mirrors: ops.is_complex
example: Tensor([1, 2, 3], ms.float32).is_complex()
