api: ops.Zeros
about: A tensor of a shape, full of zeros.
form: class
like: ops.zeros
signature: "(shape: int | tuple[int] | tensor, dtype: dtype, /)"
binder: operator
with: {empty: any}
dtypes: all - complex - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {shape: {is: tensor, rank: 0}}}, fault: binding, why: a tensor of lengths is a vector}
changes:
- release: 2.3
  summary: The dtype may be left out, and the shape may be a list.
  source: ops/operations/manually_defined/ops_def.py
  signature: "(shape: ints | tensor, dtype: dtype = None, /)"
- {release: 2.3, summary: It takes complex numbers., source: core/ops/ops_func_impl/zeros.cc, dtypes: all - bfloat16}
- release: 2.3
  summary: A lone length may be a tensor of rank 0, and the empty shape needs a dtype.
  source: core/ops/ops_def/zeros_op.yaml
  refuses:
  - when: {args: {shape: {is: tuple | list, len: 0}, dtype: {is: None}}}
    fault: no_kernel
    why: the CPU has no kernel for rank 0 without a dtype
- {release: 2.8, summary: It takes bfloat16., dtypes: all, no_kernel: none}
example: ops.Zeros()((2, 3), ms.float32)
