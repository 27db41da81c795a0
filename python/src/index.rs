//! The package index of a release, for Python.

use pyo3::prelude::*;
use sporecheck::dropin::{self, Entry};

/// See [`dropin::Index`].
#[pyclass(frozen, module = "sporecheck._native")]
pub struct Index(pub dropin::Index);

#[pymethods]
impl Index {
    fn has_module(&self, path: &str) -> bool {
        self.0.has_module(path)
    }

    fn attribute(&self, scope: &str, name: &str) -> Option<(&'static str, String)> {
        self.0.attribute(scope, name).map(|Entry { kind, identity }| (kind, identity))
    }

    fn names(&self, scope: &str) -> Vec<&'static str> {
        self.0.names(scope)
    }

    fn exported(&self, module: &str) -> Vec<&'static str> {
        self.0.exported(module)
    }

    fn lineage(&self, class: &str) -> Vec<&'static str> {
        self.0.lineage(class)
    }

    fn parameters(&self, scope: &str, name: &str) -> Option<Vec<&'static str>> {
        self.0.parameters(scope, name)
    }
}
