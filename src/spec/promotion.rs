//! `promotion.yaml`: the dtype in which two operands meet.

use std::str::FromStr;
use std::sync::LazyLock;

use indexmap::IndexMap;
use sporecheck_kernels::{Category, DType};

use super::yaml::{self, Mistake, scalar};
use super::{embedded, short_name};
use crate::Error;

const PATH: &str = "specs/promotion.yaml";
const COLUMNS: usize = DType::ALL.len() + 4;

/// The result with each dtype of tensor, then with each category of Python number.
#[derive(Clone, Debug)]
struct Row([Option<DType>; COLUMNS]);

impl FromStr for Row {
    type Err = String;

    fn from_str(text: &str) -> Result<Row, String> {
        let cell = |cell| match DType::ALL.into_iter().find(|&dtype| short_name(dtype) == cell) {
            None if cell != "-" => Err(format!("unknown dtype `{cell}`")),
            dtype => Ok(dtype),
        };
        let cells: Vec<_> = text.split_whitespace().map(cell).collect::<Result<_, _>>()?;
        cells.try_into().map(Row).map_err(|_| format!("a row has {COLUMNS} cells"))
    }
}

scalar!(Row, "One row of a promotion table.");

/// A table as it is written: all its rows, or those that differ from the earlier table that it is `like`.
#[derive(serde::Deserialize)]
struct Written {
    like: Option<String>,
    #[serde(flatten)]
    rows: IndexMap<String, Row>,
}

/// Rows in the order of [`DType::ALL`].
#[derive(Debug)]
pub(crate) struct Table(IndexMap<String, Row>);

impl Table {
    pub fn tensors(&self, left: DType, right: DType) -> Option<DType> {
        self.0.get_index(left as usize)?.1.0[right as usize]
    }

    pub fn with_number(&self, tensor: DType, number: Category) -> Option<DType> {
        self.0.get_index(tensor as usize)?.1.0[DType::ALL.len() + number as usize]
    }
}

fn load() -> Result<IndexMap<String, Table>, Error> {
    let mut tables = IndexMap::<String, Table>::new();
    for (name, written) in yaml::parse::<IndexMap<String, Written>>(PATH, embedded(PATH))? {
        let base = written.like.and_then(|like| tables.get(&like));
        let mut rows = base.map(|base| base.0.clone()).unwrap_or_default();
        rows.extend(written.rows);
        tables.insert(name, Table(rows));
    }
    Ok(tables)
}

pub(crate) fn table(name: &str) -> Result<&'static Table, Mistake> {
    static TABLES: LazyLock<Result<IndexMap<String, Table>, Error>> = LazyLock::new(load);
    let tables = TABLES.as_ref().map_err(|error| Mistake::new(name, error.to_string()))?;
    let valid = tables.keys().map(String::as_str).chain(["release", "same", "first", "none"]);
    let table = tables.get(name).ok_or_else(|| Mistake::unknown("promotion", name, valid))?;
    if !table.0.keys().eq(DType::ALL.map(short_name)) {
        return Err(Mistake::new(name, format!("the rows of `{name}` are not the dtypes in order")));
    }
    Ok(table)
}
