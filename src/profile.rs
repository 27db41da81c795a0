//! The setting in which a call is made: release, platform, mode and switch.

use std::fmt;

use crate::version::Version;

/// The device that a call runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Platform {
    /// The CPU, as measured on real builds.
    #[default]
    Cpu,
    /// Ascend, as read from source and never measured.
    Ascend,
}

/// How a call is run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// At once (PyNative).
    #[default]
    Eager,
    /// Compiled with `ms.jit`.
    Graph,
}

/// A release, and how it is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Profile {
    pub(crate) release: Version,
    pub(crate) platform: Platform,
    pub(crate) mode: Mode,
    pub(crate) enable_mint: bool,
}

impl Profile {
    pub(crate) fn of(release: Version) -> Profile {
        Profile { release, platform: Platform::Cpu, mode: Mode::Eager, enable_mint: false }
    }

    /// The same on another platform.
    pub fn platform(self, platform: Platform) -> Profile {
        Profile { platform, ..self }
    }

    /// The same in another mode.
    pub fn mode(self, mode: Mode) -> Profile {
        Profile { mode, ..self }
    }

    /// The same with `MS_TENSOR_API_ENABLE_MINT` on or off. Releases without that switch ignore it.
    pub fn enable_mint(self, enable_mint: bool) -> Profile {
        Profile { enable_mint, ..self }
    }

    /// The release that was selected, as `X.Y.Z`.
    pub fn release(&self) -> String {
        self.release.to_string()
    }

    pub(crate) fn at(self, release: Version) -> Profile {
        Profile { release, ..self }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Platform::Cpu { "cpu" } else { "ascend" })
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Mode::Eager { "eager" } else { "graph" })
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mint = if self.enable_mint { ", mint switch on" } else { "" };
        write!(f, "{} ({}, {}{mint})", self.release, self.platform, self.mode)
    }
}
