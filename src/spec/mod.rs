//! The specs: their format, where they come from, and what they say at one profile.

pub(crate) mod accepted;
mod accuracy;
mod catalog;
mod complete;
mod condition;
mod dtypes;
pub(crate) mod expectations;
pub(crate) mod former;
pub(crate) mod left_out;
pub(crate) mod names;
pub(crate) mod notes;
pub(crate) mod package;
pub(crate) mod promotion;
mod refusals;
mod releases;
mod resolve;
pub(crate) mod schema;
mod signature;
pub(crate) mod trigger;
pub(crate) mod yaml;

pub(crate) use accuracy::Accuracy;
pub(crate) use catalog::{Catalog, embedded};
pub(crate) use condition::{Condition, Facts};
pub(crate) use dtypes::{DTypes, short_name};
pub(crate) use releases::{Binder, Rules, releases};
pub(crate) use resolve::{Cited, Resolved, Selection};
pub use schema::Form;
pub(crate) use signature::{Param, Passing, Signature, Type};

use crate::version;
pub(crate) use crate::version::Version;
