api: Tensor.diag
about: A tensor with each axis twice, which holds the input where both sets of coordinates agree.
gradient: true
overloads: {main: {mirrors: ops.diag}}
changes:
- release: 2.6
  summary: It takes `diagonal`, which the CPU ignores.
  source: api_def/diag.yaml
  binder: parser
  update:
    main:
      signature: "(diagonal: int = 0)"
      ignore: [diagonal]
- release: 2.7
  summary: On the CPU `diagonal` must be 0.
  with: {offset: diagonal}
  ignore: []
  refuses:
  - rank-0
  - {when: {args: {offset: {within: 1..}}}, fault: value, why: &main the CPU fills only the main diagonal}
  - {when: {args: {offset: {within: ..-1}}}, fault: value, why: *main}
  - {when: {args: {offset: {differs: 0}}}, fault: undefined, why: a tensor is taken only where it is 0}
example: Tensor([1, 2, 3], ms.float32).diag()
