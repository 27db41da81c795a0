//! What every page shares, and the page of a run or a replay: a searchable grid whose cells open onto their entries.

use askama::Template;

pub(super) const STYLE: &str = include_str!("../../templates/style.css");
pub(super) const SCRIPT: &str = include_str!("../../templates/script.js");

/// What `base.html` needs.
pub(super) struct Frame {
    pub title: String,
    /// In a site, the way from the page to its top. A page without one carries its own style and script.
    pub root: Option<&'static str>,
}

/// A sentence, with what stands between backticks as code.
#[derive(Template)]
#[template(path = "prose.html")]
pub(super) struct Prose {
    pub text: String,
}

/// Labelled text, of which calls can be copied.
#[derive(Template)]
#[template(path = "details.html")]
pub(super) struct Details<'a> {
    pub rows: &'a [(String, String)],
}

impl Details<'_> {
    fn is_code(label: &str) -> bool {
        ["call", "portable", "reproducer", "replay"].contains(&label)
    }
}

pub(crate) struct Page {
    pub title: String,
    /// Each tone that cells and entries use, with its meaning.
    pub legend: Vec<(&'static str, &'static str)>,
    pub grids: Vec<Grid>,
}

#[derive(Template)]
#[template(path = "page.html")]
struct Framed<'a> {
    frame: Frame,
    page: &'a Page,
}

impl Page {
    pub fn render(&self) -> askama::Result<String> {
        Framed { frame: Frame { title: self.title.clone(), root: None }, page: self }.render()
    }
}

pub(crate) struct Grid {
    pub heading: String,
    pub remarks: Vec<String>,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Template)]
#[template(path = "row.html")]
pub(crate) struct Row {
    pub name: String,
    pub cells: Vec<Cell>,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub(crate) struct Cell {
    /// `bad`, `warn`, `good`, `info`, or nothing.
    pub tone: &'static str,
    pub label: String,
    /// The places of its entries in the row's, joined by spaces.
    pub opens: String,
}

pub(crate) struct Entry {
    pub tone: &'static str,
    pub heading: String,
    pub details: Vec<(String, String)>,
}

impl Grid {
    /// The rows that are laid out at first. The rest wait as text, as a browser takes seconds over thousands.
    fn shown(&self) -> usize {
        self.rows.len().min(100)
    }
}

impl Entry {
    fn listed(&self) -> Details<'_> {
        Details { rows: &self.details }
    }
}

impl Cell {
    pub fn new(tone: &'static str, label: String, opens: impl Iterator<Item = usize>) -> Cell {
        Cell { tone, label, opens: opens.map(|place| place.to_string()).collect::<Vec<_>>().join(" ") }
    }
}
