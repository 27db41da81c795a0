api: ops.TupleToArray
form: class
like: ops.tuple_to_array
signature: "(input_x: tuple, /)"
example: ops.TupleToArray()((1, 2, 3))
