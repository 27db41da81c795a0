# Refusals that several overloads share, each named for the calls that it refuses. A spec lists the names in `refuses`.

# Shapes
rank-0:
- {when: {rank: 0}, fault: rank, why: it needs at least one axis}
input-of-rank-0:
- {when: {rank: 0}, fault: rank, why: the input needs an axis}
above-rank-2:
- {when: {rank: 3..}, fault: rank, why: it takes at most two axes}
more-than-a-vector:
- {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
item-of-a-matrix:
- {when: {rank: 2.., args: {index: {is: None}}}, fault: rank, why: without an index it needs a vector}
int-index-at-rank-0:
- {when: {rank: 0, args: {index: {is: int}}}, fault: binding, why: a tensor of rank 0 has no axis to index}
listed-values-for-an-index-of-rank-0:
- when: {args: {index: {rank: 0, dtype: signed}, value: {is: list | tuple}}}
  fault: rank
  why: a list of values needs an index tensor that has an axis
factors-of-rank-0:
- {when: {args: {a: {rank: 0}}}, fault: rank, why: it takes two vectors}
- {when: {args: {b: {rank: 0}}}, fault: rank, why: it takes two vectors}
factors-above-rank-1:
- {when: {args: {a: {rank: 2..}}}, fault: rank, why: it takes two vectors}
- {when: {args: {b: {rank: 2..}}}, fault: rank, why: it takes two vectors}
not-a-matrix:
- {when: {rank: ..1}, fault: rank, why: it takes a matrix}
- {when: {rank: 3..}, fault: rank, why: it takes a matrix}
unequal-shapes:
- {when: {broadcast: true}, fault: shape, why: the operands must have one shape}
unequal-shapes-unchecked:
- {when: {broadcast: true}, fault: undefined, why: "the kernel does not broadcast, and reads past the smaller operand"}
empty:
- {when: {empty: true}, fault: empty, why: the tensor has no elements}
empty-at-run-time:
- {when: {empty: true}, fault: empty, raises: RuntimeError, why: the tensor has no elements}
empty-along-one-axis:
- {when: {empty: true, args: {axes: {is: int}}}, fault: empty, why: the tensor has no elements}
empty-to-rearrange:
- {when: {empty: true}, fault: empty, why: it needs at least one element}
empty-for-the-kernel:
- {when: {empty: true}, fault: empty, raises: RuntimeError, why: the kernel takes no empty tensor}
empty-target:
- {when: {args: {x: {len: 0}}}, fault: empty, raises: RuntimeError, why: the input is empty}
no-batch-of-images:
- {when: {rank: ..3}, fault: rank, why: a batch of images has four axes}
- {when: {rank: 5..}, fault: rank, why: a batch of images has four axes}
block-of-one:
- {when: {args: {side: {within: ..1}}}, fault: value, why: a block has a side of at least 2}

# Python types
two-numbers:
- {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
two-number-values:
- {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one value must be a tensor}
numpy-axis:
- {when: {args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
numpy-axis-above-rank-0:
- {when: {rank: 1.., args: {axis: {is: np.int | tensor}}}, fault: binding, why: the axis must be a Python int}
tensor-for-axis-or-initial:
- {when: {rank: 1.., args: {axes: {is: tensor}}}, fault: binding, why: the axis cannot be a tensor}
- when: {rank: 1.., args: {axes: {is_not: None}, initial: {is: tensor}}}
  fault: binding
  why: "`initial` cannot be a tensor"
numpy-epsilon:
- {when: {args: {eps: {is: np.float, is_not: np.float64}}}, fault: binding, why: it takes a Python float}
no-data:
- {when: {args: {data: {is: None}, init: {is: None}}}, fault: binding, why: it needs data}
listed-tensors:
- when: {args: {data: {is: "list[tensor] | tuple[tensor]", len: 1..}}}
  fault: binding
  why: NumPy cannot read the tensors in a sequence
mask-without-initial:
- {when: {args: {where: {is: tensor}, initial: {is: None}}}, fault: value, why: "`where` needs `initial`"}
bool-bounds:
- {when: {args: {min: {is: bool}}}, fault: value, why: a bound cannot be bool}
- {when: {args: {max: {is: bool}}}, fault: value, why: a bound cannot be bool}
bool-tensor-bounds:
- {when: {args: {min: {dtype: bool}}}, fault: value, why: a bound cannot be bool}
- {when: {args: {max: {dtype: bool}}}, fault: value, why: a bound cannot be bool}
bounds-with-axes:
- {when: {args: {min: {rank: 1..}}}, fault: binding, why: a tensor with axes is not a number}
- {when: {args: {max: {rank: 1..}}}, fault: binding, why: a tensor with axes is not a number}

# Values
negative-seed:
- {when: {args: {seed: {within: ..-1}}}, fault: value, raises: ValueError, why: a seed cannot be negative}
- {when: {args: {seed2: {within: ..-1}}}, fault: value, raises: ValueError, why: a seed cannot be negative}
seed-that-is-only-compared:
- {when: {args: {seed: {is: tensor | np.int}}}, fault: undefined, why: such a seed is taken only where it is 0}

# Dtypes
bools-to-clamp:
- {when: {args: {x: {dtype: bool}}}, fault: value, why: bools cannot be clamped}
sequence-of-bfloat16:
- when: {args: {data: {is: tuple | list, dtype: bfloat16}, shape: {is: None}}}
  fault: dtype
  why: a sequence is read through NumPy
- when: {args: {data: {is: tuple | list, dtype: bfloat16}, shape: {is: tuple | list, len: 0}}}
  fault: dtype
  why: a sequence is read through NumPy
bools-to-average:
- {when: {dtype: bool}, fault: dtype, raises: RuntimeError, why: bools have no mean}
complex-to-real:
- {when: {dtype: complex, args: {x: {len: 1}}}, fault: dtype, why: a complex number is not real}
complex-to-order:
- {when: {rank: 1.., dtype: complex}, fault: dtype, why: it takes real numbers}
bool-or-complex-to-order:
- {when: {rank: 1.., dtype: bool + complex}, fault: dtype, why: it takes real numbers}
bool-or-complex-to-order-flat:
- when: {rank: 1.., dtype: bool + complex, args: {axes: {is: None}}}
  fault: dtype
  raises: RuntimeError
  why: it takes real numbers
floor-of-bool-or-bfloat16:
- when: {dtype: bool + bfloat16, args: {rounding_mode: {equals: "'floor'"}}}
  fault: dtype
  raises: RuntimeError
  why: the floor does not take this dtype

# Optimisers
float64-variable:
- {when: {dtype: float64}, fault: undefined, why: &copied the kernel steps a float32 copy of the variable}
float16-variable:
- {when: {dtype: float16}, fault: undefined, why: *copied}
inexact-steps-of-other-dtypes:
- {when: {dtype: ints + complex}, fault: undefined, why: the documentation defines its roots for floats alone}

# Operands that an operator no longer converts
wide-unsigned-with-bool:
- {when: {dtype: uint16 + uint32 + uint64, mixed: true}, fault: mixed, why: bool does not combine with this dtype}
complex-with-real:
- {when: {dtype: complex, mixed: true}, fault: no_kernel, raises: TypeError, why: complex combines only with itself}
number-to-complex-or-wide-unsigned:
- when: {args: {x: {dtype: complex + uint16 + uint32 + uint64}, y: {is_not: tensor}}}
  fault: no_kernel
  raises: TypeError
  why: a number is not converted to this dtype
- when: {args: {y: {dtype: complex + uint16 + uint32 + uint64}, x: {is_not: tensor}}}
  fault: no_kernel
  raises: TypeError
  why: a number is not converted to this dtype
number-to-wide-unsigned:
- when: {args: {x: {dtype: uint16 + uint32 + uint64}, y: {is_not: tensor}}}
  fault: no_kernel
  raises: TypeError
  why: a number is not converted to this dtype
bfloat16-operand:
- {when: {args: {x: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
- {when: {args: {y: {dtype: bfloat16}}}, fault: no_kernel, raises: TypeError, why: bfloat16 is not converted}
result-to-bfloat16:
- when: {dtype: float32 + float64, args: {x: {dtype: bfloat16, rank: 1..}, y: {is_not: tensor}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to bfloat16
- when: {dtype: float32 + float64, args: {x: {dtype: bfloat16, rank: 1..}, y: {rank: 0}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to bfloat16
- when: {dtype: float32 + float64, args: {y: {dtype: bfloat16, rank: 1..}, x: {is_not: tensor}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to bfloat16
- when: {dtype: float32 + float64, args: {y: {dtype: bfloat16, rank: 1..}, x: {rank: 0}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to bfloat16
result-to-8-bits:
- when: {dtype: int16 + int32, args: {x: {dtype: int8 + uint8, rank: 1..}, y: {rank: 0}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to 8 bits
- when: {dtype: int16 + int32, args: {y: {dtype: int8 + uint8, rank: 1..}, x: {rank: 0}}}
  fault: no_kernel
  raises: TypeError
  why: the result is not converted to 8 bits

# Kernels that the CPU lacks
bfloat16-above-rank-0:
- {when: {rank: 1.., dtype: bfloat16}, fault: no_kernel, raises: TypeError, why: no CPU kernel}
bfloat16-flat:
- {when: {rank: 1.., dtype: bfloat16, args: {axes: {is: None}}}, fault: no_kernel, why: no CPU kernel}
bfloat16-batch-flatten:
- when: {dtype: bfloat16, rank: 2.., args: {start_dim: {equals: 1}, end_dim: {equals: -1}}}
  fault: no_kernel
  why: flattening all axes but the first has no bfloat16 kernel
wide-unsigned-fill:
- {when: {args: {dtype: {dtype: unsigned - uint8}}}, fault: no_kernel, raises: TypeError, why: the CPU cannot fill it}
in-place:
- {when: {args: {inplace: {equals: True | 1}}}, fault: no_kernel, why: the CPU has no in-place kernel}
scatter-multiply:
- {when: {args: {reduce: {equals: "'multiply'"}}}, fault: no_kernel, why: the CPU only replaces or adds}
sorter:
- {when: {args: {sorter: {is: tensor}}}, fault: no_kernel, why: the CPU takes no sorter}
no-device:
- {when: {args: {device: {is: None}}}, fault: no_kernel, why: without a device it picks Ascend}

# Not settled by the source
wide-unsigned-unknown:
- {when: {dtype: uint16 + uint32 + uint64}, fault: undefined, why: the source leaves this dtype to the device library}
narrow-ints-or-complex-unknown:
- {when: {dtype: ints + complex - int64}, fault: undefined, why: the source leaves this dtype to the device library}
offset-that-is-only-compared:
- {when: {args: {k: {is: np.int, differs: 0}}}, fault: binding, why: an offset other than 0 is a Python int}
- {when: {args: {k: {is: tensor}}}, fault: undefined, why: a tensor is taken only where it is 0}
