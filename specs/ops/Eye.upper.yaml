api: ops.Eye
form: class
like: ops.eye
signature: "(n: int, m: int, dtype: dtype, /)"
binder: operator
example: ops.Eye()(2, 3, ms.float32)
