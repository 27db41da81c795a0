api: ops.unique
overloads:
  first-seen:
    signature: "(input: tensor)"
    kernel: unique_first_seen
    dtypes: real - uint32 - uint64 - bfloat16
    refuses:
      - {when: {empty: true}, fault: undefined, why: the kernel returns an element that it never wrote}
examples:
  - "ops.unique(Tensor([3, 1, 3], ms.float32))"
