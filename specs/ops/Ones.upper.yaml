api: ops.Ones
form: class
like: ops.ones
signature: "(shape: ints | tensor, dtype: dtype, /)"
binder: operator
changes:
- release: 2.3
  summary: The dtype may be left out.
  source: ops/operations/manually_defined/ops_def.py
  signature: "(shape: ints | tensor, dtype: dtype = None, /)"
example: ops.Ones()((2, 3), ms.float32)
