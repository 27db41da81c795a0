api: ops.clip_by_global_norm
about: Tensors scaled down together, so that their joint norm stays within a limit.
accuracy: 8 ulp + sum
overload: gradients
signature: "(x: tuple[tensor] | list[tensor] | tensor, clip_norm: number | np.int | np.float = 1.0, use_norm: any = None)"
op: clip_by_global_norm
promote: none
dtypes: signed + uint8 + floats + complex - bfloat16
refuses:
- {when: {args: {x: {dtype: complex}}}, fault: undefined, why: the squares of complex numbers do not sum to a norm}
example: ops.clip_by_global_norm([Tensor([3.0]), Tensor(4.0)], 2.5)
