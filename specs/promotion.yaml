# Implicit promotion. A row is the left tensor's dtype. Its cells are the common dtype with a right tensor of each
# dtype, then with a Python bool, int, float and complex. `-` is a refusal. A tensor of rank 0 counts as a tensor.
# A table that is `like` an earlier one gives only the rows that differ.

# Up to 2.2: the higher of two dtypes in a fixed ranking, which leaves out uint16 to uint64 and the complex types.
# Measured on 2.0.0. The bfloat16 cells are from source: v2.2.0 mindspore/ccsrc/pipeline/pynative/forward/do_cast.cc
ranked:
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  b:    "b    i8   i16  i32  i64  u8   -    -    -    f16  bf16 f32  f64  -    -    b    i64  f32  -"
  i8:   "i8   i8   i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  -    -    i8   i8   f32  -"
  i16:  "i16  i16  i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  -    -    i16  i16  f32  -"
  i32:  "i32  i32  i32  i32  i64  i32  -    -    -    f16  bf16 f32  f64  -    -    i32  i32  f32  -"
  i64:  "i64  i64  i64  i64  i64  i64  -    -    -    f16  bf16 f32  f64  -    -    i64  i64  f32  -"
  u8:   "u8   i16  i16  i32  i64  u8   -    -    -    f16  bf16 f32  f64  -    -    u8   u8   f32  -"
  u16:  "-    -    -    -    -    -    u16  -    -    -    -    -    -    -    -    -    -    -    -"
  u32:  "-    -    -    -    -    -    -    u32  -    -    -    -    -    -    -    -    -    -    -"
  u64:  "-    -    -    -    -    -    -    -    u64  -    -    -    -    -    -    -    -    -    -"
  f16:  "f16  f16  f16  f16  f16  f16  -    -    -    f16  bf16 f32  f64  -    -    f16  f16  f16  -"
  bf16: "bf16 bf16 bf16 bf16 bf16 bf16 -    -    -    bf16 bf16 f32  f64  -    -    bf16 bf16 f32  -"
  f32:  "f32  f32  f32  f32  f32  f32  -    -    -    f32  f32  f32  f64  -    -    f32  f32  f32  -"
  f64:  "f64  f64  f64  f64  f64  f64  -    -    -    f64  f64  f64  f64  -    -    f64  f64  f64  -"
  c64:  "-    -    -    -    -    -    -    -    -    -    -    -    -    c64  -    -    -    -    -"
  c128: "-    -    -    -    -    -    -    -    -    -    -    -    -    -    c128 -    -    -    -"

# From 2.3. Measured on every build from 2.5 to 2.10.
# For 2.3 and 2.4 it is from source: v2.3.0 mindspore/ccsrc/utils/convert_utils.cc
tabled:
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  b:    "b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 b    i64  f32  -"
  i8:   "i8   i8   i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  c64  c128 i8   i8   f32  -"
  i16:  "i16  i16  i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  c64  c128 i16  i16  f32  -"
  i32:  "i32  i32  i32  i32  i64  i32  -    -    -    f16  bf16 f32  f64  c64  c128 i32  i32  f32  -"
  i64:  "i64  i64  i64  i64  i64  i64  -    -    -    f16  bf16 f32  f64  c64  c128 i64  i64  f32  -"
  u8:   "u8   i16  i16  i32  i64  u8   -    -    -    f16  bf16 f32  f64  c64  c128 u8   u8   f32  -"
  u16:  "u16  -    -    -    -    -    u16  -    -    -    -    -    -    -    -    u16  -    -    -"
  u32:  "u32  -    -    -    -    -    -    u32  -    -    -    -    -    -    -    u32  -    -    -"
  u64:  "u64  -    -    -    -    -    -    -    u64  -    -    -    -    -    -    u64  -    -    -"
  f16:  "f16  f16  f16  f16  f16  f16  -    -    -    f16  f32  f32  f64  c64  c128 f16  f16  f16  -"
  bf16: "bf16 bf16 bf16 bf16 bf16 bf16 -    -    -    f32  bf16 f32  f64  c64  c128 bf16 bf16 bf16 -"
  f32:  "f32  f32  f32  f32  f32  f32  -    -    -    f32  f32  f32  f64  c64  c128 f32  f32  f32  -"
  f64:  "f64  f64  f64  f64  f64  f64  -    -    -    f64  f64  f64  f64  c128 c128 f64  f64  f64  -"
  c64:  "c64  c64  c64  c64  c64  c64  -    -    -    c64  c64  c64  c128 c64  c128 c64  c64  c64  -"
  c128: "c128 c128 c128 c128 c128 c128 -    -    -    c128 c128 c128 c128 c128 c128 c128 c128 c128 -"

# The rule of mindspore.numpy, in every release. It first turns a Python int into int32 and a float into float32.
# Only the functions that promote for themselves use it; the rest, such as `add`, leave it to the tables above.
numpy:
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  b:    "b    i8   i16  i32  i64  u8   u16  u32  u64  f16  -    f32  f64  -    -    b    i32  f32  -"
  i8:   "i8   i8   i16  i32  i64  i16  i32  i64  f64  f16  -    f32  f64  -    -    i8   i32  f32  -"
  i16:  "i16  i16  i16  i32  i64  i16  i32  i64  f64  f16  -    f32  f64  -    -    i16  i32  f32  -"
  i32:  "i32  i32  i32  i32  i64  i32  i32  i64  f64  f16  -    f32  f64  -    -    i32  i32  f32  -"
  i64:  "i64  i64  i64  i64  i64  i64  i64  i64  f64  f16  -    f32  f64  -    -    i64  i64  f32  -"
  u8:   "u8   i16  i16  i32  i64  u8   u16  u32  u64  f16  -    f32  f64  -    -    u8   i32  f32  -"
  u16:  "u16  i32  i32  i32  i64  u16  u16  u32  u64  f16  -    f32  f32  -    -    u16  i32  f32  -"
  u32:  "u32  i64  i64  i64  i64  u32  u32  u32  u64  f16  -    f32  f64  -    -    u32  i64  f32  -"
  u64:  "u64  f64  f64  f64  f64  u64  u64  u64  u64  f16  -    f32  f64  -    -    u64  f64  f32  -"
  f16:  "f16  f16  f16  f16  f16  f16  f16  f16  f16  f16  -    f32  f64  -    -    f16  f16  f32  -"
  bf16: "-    -    -    -    -    -    -    -    -    -    bf16 -    -    -    -    -    -    -    -"
  f32:  "f32  f32  f32  f32  f32  f32  f32  f32  f32  f32  -    f32  f64  -    -    f32  f32  f32  -"
  f64:  "f64  f64  f64  f64  f64  f64  f32  f64  f64  f64  -    f64  f64  -    -    f64  f64  f64  -"
  c64:  "-    -    -    -    -    -    -    -    -    -    -    -    -    c64  -    -    -    -    -"
  c128: "-    -    -    -    -    -    -    -    -    -    -    -    -    -    c128 -    -    -    -"

# `==` and `!=` up to 2.2, which hand a bool tensor to NumPy. Measured on 2.0.0.
ranked-equality:
  like: ranked
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  b:    "b    i8   i16  i32  i64  u8   u16  u32  f64  f16  bf16 f32  f64  c64  c128 b    i64  f32  -"
  u16:  "u16  -    -    -    -    -    u16  -    -    -    -    -    -    -    -    -    -    -    -"
  u32:  "u32  -    -    -    -    -    -    u32  -    -    -    -    -    -    -    -    -    -    -"
  u64:  "f64  -    -    -    -    -    -    -    u64  -    -    -    -    -    -    -    -    -    -"
  c64:  "c64  -    -    -    -    -    -    -    -    -    -    -    -    c64  -    -    -    -    -"
  c128: "c128 -    -    -    -    -    -    -    -    -    -    -    -    -    c128 -    -    -    -"

# The scalar overloads of `mul` from 2.8 and of `eq` from 2.9: an int takes any integer dtype. Measured.
tabled-scalar:
  like: tabled
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  u16:  "u16  -    -    -    -    -    u16  -    -    -    -    -    -    -    -    u16  u16  -    -"
  u32:  "u32  -    -    -    -    -    -    u32  -    -    -    -    -    -    -    u32  u32  -    -"
  u64:  "u64  -    -    -    -    -    -    -    u64  -    -    -    -    -    -    u64  u64  -    -"

# True division from 2.9: a number is no longer wrapped into an integer dtype first. Measured.
tabled-quotient:
  like: tabled
  #      b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 bool int  flt  cplx
  b:    "b    i8   i16  i32  i64  u8   u16  u32  u64  f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  i8:   "i8   i8   i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  i16:  "i16  i16  i16  i32  i64  i16  -    -    -    f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  i32:  "i32  i32  i32  i32  i64  i32  -    -    -    f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  i64:  "i64  i64  i64  i64  i64  i64  -    -    -    f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  u8:   "u8   i16  i16  i32  i64  u8   -    -    -    f16  bf16 f32  f64  c64  c128 f32  f32  f32  -"
  u16:  "u16  -    -    -    -    -    u16  -    -    -    -    -    -    -    -    f32  f32  f32  -"
  u32:  "u32  -    -    -    -    -    -    u32  -    -    -    -    -    -    -    f32  f32  f32  -"
  u64:  "u64  -    -    -    -    -    -    -    u64  -    -    -    -    -    -    f32  f32  f32  -"
