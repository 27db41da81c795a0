format: 1
api: ops.reverse
form: function
accuracy: exact
gradient: false
overloads:
  old:
    signature: "(x: tensor, axis: tuple[int] | list[int], name: str = None)"
    kernel: flip
    with: {axes: axis}
    ignore: [name]
    promote: same
    scalars: exact
    literal_ints: int32
    dtypes: all - complex
    no_kernel: bfloat16
    cast: {bool: int8}
    result: {bool: input}
    dtype_argument: last
    in_place: false
    view: false
    errors: {axis: IndexError}
    refuses:
      - {when: {rank: 0, empty: false, args: {axes: {is: tuple, len: 1..}}}, fault: rank, raises: ValueError, why: no axis}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: The axes are called `dims`.
    source: a made-up change
    portable: "reverse(x, axis)"
    binder: parser
    add:
      new: {like: old, signature: "(x: tensor, dims: ints)", callback: "(x, dims)", with: {axes: dims}, agrees_with: old}
    deprecate: [old]
    order: [new, old]
  - {release: "2.5.0", when: graph, before: "2.8.0", summary: Only the old form compiles., remove: [new]}
  - {release: "2.6.0", summary: Complex input works., update: {old: {dtypes: all}}}
examples: ["ops.reverse(Tensor([1, 2]), (0,))"]
