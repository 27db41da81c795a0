format: 1
api: ops.least
overloads:
  main:
    signature: "(x: tensor, axis: int = None)"
    kernel: position_of_extreme
    with: {end: least, indices: int32}
    refuses:
      - {when: {rank: 3, args: {end: {equals: "'least'"}}}, fault: rank, why: not at rank 3}
