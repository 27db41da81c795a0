api: ops.scalar_cast
about: A Python number as the number that a dtype makes of it.
signature: "(input_x: number | np.int | np.float, input_y: dtype)"
op: cast_number
changes:
- release: 2.3
  summary: It casts only to int64, float64 and bool.
  source: ops/operations/manually_defined/ops_def.py
  requires: {to: int64 + float64 + bool}
  errors: {dtype: ValueError}
examples:
- ops.scalar_cast(2.75, ms.int64)
- ops.scalar_cast(300, ms.int8)
