//! The code of a Jupyter notebook, and where each part of it is in the JSON.
//!
//! Fixes are made in the JSON text itself, since writing a notebook out again would change its layout.

use std::collections::HashMap;
use std::ops::Range;

use serde_json::Value;

use crate::python_source::Lines;

/// The magics that run Python.
const PYTHON_MAGICS: [&str; 5] = ["time", "timeit", "capture", "prun", "debug"];

pub(super) struct Cell {
    /// Among all cells, from 1.
    pub number: usize,
    pub text: Range<usize>,
    /// The magic that makes it something other than code to run, such as `bash`.
    pub foreign_magic: Option<String>,
}

/// One JSON string of a cell's source.
struct Piece {
    text: Range<usize>,
    /// Where its content starts in the file.
    file_start: usize,
}

pub(super) struct Notebook {
    pub cells: Vec<Cell>,
    pieces: Vec<Piece>,
    json: String,
    json_lines: Lines,
}

impl Notebook {
    /// The code cells as one text, a newline after each. An error has a line of the file.
    pub fn read(json: String) -> Result<(String, Notebook), (usize, String)> {
        let root: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| (error.line().max(1), format!("not a notebook: {error}")))?;
        let cells =
            root["cells"].as_array().ok_or((1, "not a notebook of format 4: it has no list of `cells`".to_owned()))?;
        let language = root["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
        if !language.to_lowercase().starts_with("python") {
            return Err((1, format!("not scanned: the notebook is in {language}")));
        }
        let starts = string_starts(&root, &json).ok_or((1, "not a notebook: an object repeats a key".to_owned()))?;
        let (mut text, mut code_cells, mut pieces) = (String::new(), Vec::new(), Vec::new());
        for (number, cell) in (1..).zip(cells).filter(|(_, cell)| cell["cell_type"] == "code") {
            let source = cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
            let magic = source.iter().filter_map(Value::as_str).find(|line| !line.trim().is_empty());
            let magic = magic.and_then(|line| line.trim_start().strip_prefix("%%")?.split_whitespace().next());
            let foreign_magic = magic.filter(|magic| !PYTHON_MAGICS.contains(magic)).map(str::to_owned);
            let start = text.len();
            for (value, line) in source.iter().filter_map(|value| Some((value, value.as_str()?))) {
                pieces.push(Piece {
                    text: text.len()..text.len() + line.len(),
                    file_start: starts[&std::ptr::from_ref(value)],
                });
                text.push_str(line);
            }
            code_cells.push(Cell { number, text: start..text.len(), foreign_magic });
            text.push('\n');
        }
        Ok((text, Notebook { cells: code_cells, pieces, json_lines: Lines::new(&json), json }))
    }

    pub fn cell_at(&self, offset: usize) -> Option<&Cell> {
        self.cells[..self.cells.partition_point(|cell| cell.text.start <= offset)].last()
    }

    fn piece_at(&self, offset: usize) -> Option<&Piece> {
        self.pieces[..self.pieces.partition_point(|piece| piece.text.start <= offset)].last()
    }

    pub fn file_line(&self, offset: usize) -> usize {
        self.piece_at(offset).map_or(1, |piece| self.json_lines.number(piece.file_start))
    }

    /// None if the range spans several strings of the JSON.
    pub fn file_range(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let piece = self.piece_at(range.start).filter(|piece| range.end <= piece.text.end)?;
        let in_file = |offset: usize| {
            Some(piece.file_start + escaped_length(&self.json[piece.file_start..], offset - piece.text.start)?)
        };
        Some(in_file(range.start)?..in_file(range.end)?)
    }
}

/// The text with each `%time` and its like turned into a statement of the same length, so that what it runs is parsed.
pub(super) fn without_line_magics(text: &str) -> String {
    let plain = |line: &str| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        let (magic, code) = rest.strip_prefix('%')?.split_once(' ')?;
        let mut statement = code.trim_start();
        // Options come as `-n 10`, `-n10` or `-q`.
        while statement.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            statement = statement.split_once(' ')?.1.trim_start();
        }
        let padding = rest.len() - statement.len() - 1;
        PYTHON_MAGICS.contains(&magic).then(|| format!("{indent}{:padding$};{statement}", "0"))
    };
    text.split_inclusive('\n').map(|line| plain(line).unwrap_or_else(|| line.to_owned())).collect()
}

/// How many bytes of the JSON string `content` give the first `decoded` bytes of its value.
fn escaped_length(content: &str, decoded: usize) -> Option<usize> {
    let (mut read, mut written) = (0, 0);
    while written < decoded {
        let (consumed, produced) = match content.as_bytes().get(read..)? {
            [b'\\', b'u', ..] => {
                let unit = u32::from_str_radix(content.get(read + 2..read + 6)?, 16).ok()?;
                // Half of a surrogate pair is half of a four-byte character.
                (6, char::from_u32(unit).map_or(2, char::len_utf8))
            }
            [b'\\', ..] => (2, 1),
            _ => (1, 1),
        };
        (read, written) = (read + consumed, written + produced);
    }
    Some(read)
}

/// Where the content of each string value starts. The parsed tree keeps its order, so its strings and the text's pair up.
fn string_starts(root: &Value, json: &str) -> Option<HashMap<*const Value, usize>> {
    fn pair(
        value: &Value,
        literals: &mut impl Iterator<Item = usize>,
        starts: &mut HashMap<*const Value, usize>,
    ) -> Option<()> {
        match value {
            Value::String(_) => drop(starts.insert(value, literals.next()?)),
            Value::Array(items) => items.iter().try_for_each(|item| pair(item, literals, starts))?,
            Value::Object(members) => members
                .values()
                .try_for_each(|member| literals.next().and_then(|_key| pair(member, literals, starts)))?,
            _ => {}
        }
        Some(())
    }
    let (mut inside, mut escaped) = (false, false);
    let mut literals = json.bytes().enumerate().filter_map(|(at, byte)| {
        let is_quote = byte == b'"' && !escaped;
        escaped = !escaped && byte == b'\\';
        inside ^= is_quote;
        (is_quote && inside).then_some(at + 1)
    });
    let mut starts = HashMap::new();
    pair(root, &mut literals, &mut starts)?;
    literals.next().is_none().then_some(starts)
}
