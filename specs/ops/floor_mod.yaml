api: ops.floor_mod
examples:
  - "ops.floor_mod(Tensor([7, -3], ms.int32), 2)"
  - "ops.floor_mod(Tensor([7, 3], ms.uint16), Tensor([7, 3], ms.uint16))"
overloads:
  plain:
    like: ops.add
    signature: "(x: tensor | number, y: tensor | number)"
    binder: operator
    kernel: floor_modulo
    dtypes: real - bfloat16
changes:
  - release: "2.6.0"
    summary: uint16, uint32 and uint64 are refused.
    source: v2.6.0 mindspore/ops/infer/ops_func_impl/floor_mod.cc
    update:
      plain: {dtypes: real - bfloat16 - uint16 - uint32 - uint64}
