api: ops.SubAndFilter
about: The elements less `offset` that are from 0 to below `max_num`, and their positions.
form: class
signature: "(x: tensor, max_num: int | np.int | tensor, offset: int | np.int | tensor, /)"
op: subtract_and_filter
dtypes: int32 + int64
example: ops.SubAndFilter()(Tensor([7, 3, 2], ms.int32), 4, 3)
