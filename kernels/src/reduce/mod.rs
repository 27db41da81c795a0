//! Reductions, scans and orderings along axes.
