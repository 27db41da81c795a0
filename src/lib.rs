//! The executable record of what each MindSpore release's tensor API does.
//!
//! A [`Reference`] behaves as one release does:
//!
//! ```
//! use sporecheck::{Outcome, Profile, Reference, Tensor, Value};
//!
//! let x = Tensor::new(&[2, 2], vec![1.0f32, 5.0, 4.0, 2.0])?;
//! let old = Reference::new(Profile::new("2.4")?)?.apply("Tensor.max", &[x.clone().into(), 1.into()], &[])?;
//! let new = Reference::new(Profile::new("2.5")?)?.apply("Tensor.max", &[x.into(), 1.into()], &[])?;
//! assert!(matches!(old, Outcome::Value(Value::Tensor(values)) if values.to_vec::<f32>() == [5.0, 4.0]));
//! assert!(matches!(new, Outcome::Value(Value::Tuple(values_and_indices)) if values_and_indices.len() == 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod cli;
mod compare;
mod diff;
mod draw;
#[doc(hidden)]
pub mod dropin;
mod error;
mod evidence;
mod files;
mod from_text;
#[cfg(any(test, feature = "fuzz"))]
#[doc(hidden)]
pub mod fuzz;
mod generate;
mod kind;
mod ops;
mod outcome;
mod profile;
mod python_source;
mod recording;
mod reference;
mod report;
mod run;
mod sarif;
mod scan;
mod spec;
mod surface;
mod target;
#[cfg(test)]
mod tests;
mod trace;
mod value;
mod version;
mod wording;

#[doc(hidden)]
pub use call::is_assignment;
#[doc(hidden)]
pub use cli::main;
pub use error::Error;
pub use outcome::{Exception, Outcome, Refusal};
pub use profile::{Mode, Platform, Profile};
#[doc(hidden)]
pub use reference::Member;
pub use reference::Reference;
#[doc(hidden)]
pub use spec::Form;
pub use sporecheck_kernels::{Complex, DType, Element, Tensor};
pub use value::{Instance, Parameter, Sparse, Value};
