api: mint.where
since: 2.3
gradient: true
like: ops.where
changes:
- release: 2.5
  summary: A condition alone asks for the coordinates at which it holds, which has no CPU kernel.
  source: api_def/where.yaml
  add: {coordinates: {signature: "(input: tensor)", op: nonzero, with: {as_tuple: True}, no_kernel: all}}
examples:
- mint.where(Tensor([True, False, True]), 1.5, 2)
- mint.where(Tensor([True, False, True]))
