//! Text for people. What came from a target or a user stays text in every format.

use anstyle::{AnsiColor, Style};

pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();

/// `text` on one line, with control characters written out, so that it cannot steer a terminal or break a format.
pub(crate) fn plain(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if is_hidden(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// `text` as Markdown that shows just that, in a table too.
pub(crate) fn markdown(text: &str) -> String {
    plain(text).chars().flat_map(|c| "\\`*_[]<>|&~#$!".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// At least `least` backticks, and more than any of `texts` has in a row.
pub(crate) fn backticks_beyond<'a>(texts: impl IntoIterator<Item = &'a str>, least: usize) -> String {
    let runs = texts.into_iter().flat_map(|text| text.split(|c| c != '`'));
    "`".repeat(runs.map(|run| run.len() + 1).fold(least, usize::max))
}

/// The first `most` characters of `text`, with dots for any more.
pub(crate) fn shortened(text: String, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

/// `lines` as a Markdown code block, whose fence none of them can close.
pub(crate) fn code_block(lines: &[String]) -> String {
    let fence = backticks_beyond(lines.iter().map(String::as_str), 3);
    format!("{fence}text\n{}{fence}\n", lines.iter().map(|line| plain(line) + "\n").collect::<String>())
}

/// `count` and `noun`, in the plural where it must be.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Rows of cells in aligned columns. Further lines of a last cell are indented under it.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max().unwrap_or(0) + 2
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let Some((last, before)) = row.split_last() else { return "\n".to_owned() };
        let start: String = before.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        let indent = format!("\n{}", " ".repeat(start.chars().count()));
        format!("{start}{}", last.lines().map(plain).collect::<Vec<_>>().join(&indent)).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
