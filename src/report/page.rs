//! One self-contained page: a searchable grid whose cells open onto their entries.

use askama::Template;

#[derive(Template)]
#[template(path = "page.html")]
pub(crate) struct Page {
    pub title: String,
    /// Each tone that cells and entries use, with its meaning.
    pub legend: Vec<(&'static str, &'static str)>,
    pub grids: Vec<Grid>,
}

pub(crate) struct Grid {
    pub heading: String,
    pub remarks: Vec<String>,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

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

impl Cell {
    pub fn new(tone: &'static str, label: String, opens: impl Iterator<Item = usize>) -> Cell {
        Cell { tone, label, opens: opens.map(|place| place.to_string()).collect::<Vec<_>>().join(" ") }
    }
}
