//! The specs: their format, where they come from, and what they say at one profile.

mod accuracy;
mod api;
mod catalog;
mod condition;
mod dtypes;
pub(crate) mod expectations;
pub(crate) mod names;
pub(crate) mod notes;
mod promotion;
mod releases;
mod resolve;
pub(crate) mod schema;
mod signature;
mod version;
mod wiring;
pub(crate) mod yaml;

pub(crate) use accuracy::Accuracy;
pub(crate) use api::{Api, Overload, Promote};
pub(crate) use catalog::{Catalog, embedded};
pub(crate) use condition::{Condition, Facts};
pub(crate) use dtypes::{DTypes, short_name};
pub(crate) use releases::{Rules, releases};
#[cfg(test)]
pub(crate) use resolve::validate;
pub(crate) use resolve::{Cited, Selection};
pub(crate) use signature::{Param, Passing, Signature, Type};
pub(crate) use version::Version;
pub(crate) use wiring::Source;
