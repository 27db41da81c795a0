//! Neural-network functions.
