//! Writes a surface report for people.

use std::fmt::{self, Write};

use super::Report;
use super::change::{Change, Edit, Language};
use crate::wording::{backticks_beyond, plain};

const UNSEEN: &str = "No longer in the Python source; a compiled base class may define them";
const UNCOVERED: &str = "Changed or new, and covered by no spec";
const BLIND_SPOTS: &str = "What a static reading cannot see";

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Text,
    Markdown,
}

impl Style {
    fn heading(self, out: &mut dyn Write, title: &str) -> fmt::Result {
        match self {
            Self::Text => writeln!(out, "\n{title}"),
            Self::Markdown => writeln!(out, "\n## {title}\n"),
        }
    }

    fn item(self, out: &mut dyn Write, text: &str) -> fmt::Result {
        match self {
            Self::Text => writeln!(out, "  {text}"),
            Self::Markdown => writeln!(out, "- {text}"),
        }
    }

    fn detail(self, out: &mut dyn Write, label: &str, code: &str) -> fmt::Result {
        match self {
            Self::Text => writeln!(out, "      {label} {}", self.code(code)),
            Self::Markdown => writeln!(out, "  - {label} {}", self.code(code)),
        }
    }

    fn code(self, text: &str) -> String {
        let text = plain(text);
        match self {
            Self::Text => text,
            Self::Markdown if text.contains('`') => format!("{0} {text} {0}", backticks_beyond([text.as_str()], 2)),
            Self::Markdown => format!("`{text}`"),
        }
    }
}

pub(crate) fn write(report: &Report, style: Style, out: &mut dyn Write) -> fmt::Result {
    let marker = if matches!(style, Style::Markdown) { "# " } else { "" };
    let (old, new) = (style.code(&report.old), style.code(&report.new));
    writeln!(out, "{marker}Surface changes from {old} to {new}: {}", report.changes.len())?;
    for group in report.changes.chunk_by(|a, b| (a.language, a.kind) == (b.language, b.kind)) {
        style.heading(out, &format!("{} ({})", title(&group[0]), group.len()))?;
        group.iter().try_for_each(|change| write_change(change, style, out))?;
    }
    for (title, names) in [(UNSEEN, &report.unseen), (UNCOVERED, &report.uncovered)] {
        if !names.is_empty() {
            style.heading(out, &format!("{title} ({})", names.len()))?;
            names.iter().try_for_each(|name| style.item(out, &style.code(name)))?;
        }
    }
    style.heading(out, BLIND_SPOTS)?;
    report.blind_spots.iter().try_for_each(|spot| style.item(out, spot))
}

fn title(change: &Change) -> String {
    let language = match change.language {
        Language::Python => "Python",
        Language::Cpp => "Headers",
    };
    let kind = match change.kind {
        Edit::Removed => "removed",
        Edit::Changed => "changed",
        Edit::Moved => "moved",
        Edit::Added => "added",
    };
    format!("{language}: {kind}")
}

fn write_change(change: &Change, style: Style, out: &mut dyn Write) -> fmt::Result {
    let symbol = style.code(&change.symbol);
    match (change.kind, &change.old, &change.new) {
        (Edit::Changed, Some(old), Some(new)) => {
            style.item(out, &symbol)?;
            style.detail(out, "was", old)?;
            style.detail(out, "now", new)
        }
        (Edit::Moved, _, Some(new)) => style.item(out, &format!("{symbol} to {}", style.code(new))),
        _ => style.item(out, &symbol),
    }
}
