//! A Python file or a notebook as one text, with the way back from that text to the bytes of the file.

use std::ops::Range;

use ruff_python_ast::{ModModule, PySourceType};
use ruff_python_parser::{ParseOptions, Parsed, parse_cells_unchecked};
use ruff_text_size::{TextRange, TextSize};

use super::edit::Edit;
use super::finding::{Place, Warning};
use super::notebook::{self, Notebook};
use crate::python_source::{self, Lines, SyntaxError};

pub(super) struct Document {
    pub path: String,
    pub bytes: Vec<u8>,
    pub text: String,
    notebook: Option<Notebook>,
    /// Most files have nothing to locate.
    lines: std::sync::OnceLock<Lines>,
}

pub(super) fn warning(path: &str, line: usize, message: String) -> Warning {
    Warning { place: Place { path: path.to_owned(), line, column: 1, file_line: line, cell: None }, message }
}

impl Document {
    pub fn new(path: &str, bytes: Vec<u8>) -> Result<Document, Warning> {
        if matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            return Err(warning(
                path,
                1,
                "the file is UTF-16, which Python does not read; save it as UTF-8".to_owned(),
            ));
        }
        let decoded = python_source::decode(&bytes);
        let (text, notebook) = if path.to_ascii_lowercase().ends_with(".ipynb") {
            let (text, notebook) = Notebook::read(decoded).map_err(|(line, message)| warning(path, line, message))?;
            (text, Some(notebook))
        } else {
            (decoded, None)
        };
        Ok(Document { path: path.to_owned(), bytes, text, notebook, lines: Default::default() })
    }

    /// The tree, unless the file does not parse. A notebook's broken cells are left out, each with a warning.
    pub fn parse(&self, warnings: &mut Vec<Warning>) -> Option<Parsed<ModModule>> {
        let mut sound = |parsed| {
            let warn = |error: SyntaxError| Warning {
                place: self.place(error.offset),
                message: format!("not scanned: {error}"),
            };
            python_source::checked(parsed).map_err(|error| warnings.push(warn(error))).ok()
        };
        let Some(notebook) = &self.notebook else {
            return sound(ruff_python_parser::parse_unchecked_source(&self.text, PySourceType::Python));
        };
        let options = ParseOptions::from(PySourceType::Ipynb);
        let range =
            |cell: &Range<usize>| TextRange::new(TextSize::new(cell.start as u32), TextSize::new(cell.end as u32));
        let cells: Vec<TextRange> = notebook.cells.iter().map(|cell| range(&cell.text)).collect();
        // The parser wants cells that adjoin, so a broken one is blanked and not dropped.
        let mut text = notebook::without_line_magics(&self.text);
        for (cell, &range) in notebook.cells.iter().zip(&cells) {
            if cell.foreign_magic.is_some() || sound(parse_cells_unchecked(&text, [range], &options)).is_none() {
                text.replace_range(cell.text.clone(), &" ".repeat(cell.text.len()));
            }
        }
        let parsed = sound(parse_cells_unchecked(&text, cells, &options));
        for (cell, magic) in notebook.cells.iter().filter_map(|cell| Some((cell, cell.foreign_magic.as_ref()?))) {
            let message = format!("not scanned: the cell is the input of %%{magic}");
            warnings.push(Warning { place: self.place(cell.text.start), message });
        }
        parsed
    }

    fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::new(&self.text))
    }

    pub fn line_number(&self, offset: usize) -> usize {
        self.lines().number(offset)
    }

    /// The line that holds `offset`, without its end.
    pub fn line(&self, offset: usize) -> &str {
        let rest = &self.text[self.lines().start(offset)..];
        rest.split(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}')
    }

    pub fn place(&self, offset: usize) -> Place {
        let before = self.text.get(self.lines().start(offset)..offset).unwrap_or_default();
        let (line, column) = (self.line_number(offset), before.trim_start_matches('\u{feff}').chars().count() + 1);
        let mut place = Place { path: self.path.clone(), cell: None, line, column, file_line: line };
        if let Some((notebook, cell)) =
            self.notebook.as_ref().and_then(|notebook| Some((notebook, notebook.cell_at(offset)?)))
        {
            place.cell = Some(cell.number);
            place.line = line + 1 - self.line_number(cell.text.start);
            place.file_line = notebook.file_line(offset);
        }
        place
    }

    /// The bytes of the file that `range` of the text comes from, if they lie together.
    pub fn file_range(&self, range: &Range<usize>) -> Option<Range<usize>> {
        self.notebook.as_ref().map_or(Some(range.clone()), |notebook| notebook.file_range(range))
    }

    /// The file with `edits` made. Every other byte stays as it was.
    pub fn edited(&self, mut edits: Vec<&Edit>) -> Vec<u8> {
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        edits.dedup();
        let (mut bytes, mut copied) = (Vec::with_capacity(self.bytes.len()), 0);
        for edit in edits {
            let Some(range) = self.file_range(&edit.range).filter(|range| range.start >= copied) else { continue };
            bytes.extend(&self.bytes[copied..range.start]);
            let escaped = self.notebook.as_ref().map(|_| serde_json::Value::from(edit.text.as_str()).to_string());
            bytes.extend(escaped.as_ref().map_or(edit.text.as_str(), |quoted| &quoted[1..quoted.len() - 1]).bytes());
            copied = range.end;
        }
        bytes.extend(&self.bytes[copied..]);
        bytes
    }
}
