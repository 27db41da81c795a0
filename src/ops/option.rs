//! Options: the ways in which one op behaves in different releases, for a spec to pick from.

use crate::Value;
use crate::draw::Draw;

/// An option as specs and the JSON Schema know it.
#[derive(Debug, PartialEq)]
pub(crate) struct Options {
    pub name: &'static str,
    pub about: &'static str,
    /// As Rust spells them. The first is the default.
    pub variants: &'static [&'static str],
}

impl Options {
    /// The variants as a spec spells them.
    pub fn values(&self) -> impl Iterator<Item = String> {
        self.variants.iter().map(|variant| snake_case(variant).collect())
    }
}

fn snake_case(variant: &str) -> impl Iterator<Item = char> {
    let separator = |place, letter: char| (place > 0 && letter.is_ascii_uppercase()).then_some('_');
    variant
        .char_indices()
        .flat_map(move |(place, it)| separator(place, it).into_iter().chain([it.to_ascii_lowercase()]))
}

/// An enum that [`options!`] made.
pub(crate) trait Choice: Copy + 'static {
    const OPTION: &'static Options;
    const ALL: &'static [Self];

    /// The variant in a slot, which loading the spec has checked.
    fn picked(value: &Value) -> Self {
        let Value::Str(text) = value else { return Self::ALL[0] };
        let letters = || text.bytes().filter(|&letter| letter != b'_');
        let is_named = |variant: &&str| variant.bytes().map(|letter| letter.to_ascii_lowercase()).eq(letters());
        Self::ALL[Self::OPTION.variants.iter().position(is_named).unwrap_or(0)]
    }

    /// The variant that a sampler draws for. The option's slot must come before the sampler's own.
    fn drawn(draw: &Draw) -> Self {
        Self::picked(draw.earlier(Self::OPTION.name))
    }
}

/// Declares options, each as `name_in_specs: Enum { Default, Other }`. Its comment goes into the JSON Schema.
macro_rules! options {
    ($($(#[doc = $about:literal])+ $name:ident: $type:ident { $($variant:ident),+ $(,)? })+) => {$(
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum $type {
            $($variant),+
        }

        impl $crate::ops::Choice for $type {
            const OPTION: &'static $crate::ops::Options = &$crate::ops::Options {
                name: stringify!($name),
                about: concat!($($about),+),
                variants: &[$(stringify!($variant)),+],
            };
            const ALL: &'static [Self] = &[$(Self::$variant),+];
        }
    )+};
}
pub(crate) use options;
