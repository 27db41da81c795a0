//! Subscripts: reading and writing through slices, masks and index tensors.
