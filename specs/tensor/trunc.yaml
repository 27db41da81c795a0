api: Tensor.trunc
about: Each element rounded towards zero.
gradient: true
overloads: {plain: {signature: "()", op: trunc, dtypes: int8 + int32 + uint8 + floats - bfloat16}}
changes:
- {release: 2.4, summary: It takes int16 and int64., source: infer/trunc.h, dtypes: signed + uint8 + floats - bfloat16}
- {release: 2.9, summary: It takes every dtype but the complex ones., dtypes: real + bool}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).trunc()
- Tensor([3], ms.int64).trunc()
