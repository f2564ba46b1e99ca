//! Rows as an Excel workbook.

use std::io::Write;

use anyhow::{Context, Result};
use rust_xlsxwriter::{Format, Worksheet};

use super::{Cell, Sink};

/// Excel's limit, less the header. Further rows go on another sheet.
const SHEET_ROWS: u32 = 1_048_575;
const MEASURED_ROWS: u32 = 500;

pub(super) struct Workbook {
    sink: Sink,
    columns: Vec<String>,
    book: rust_xlsxwriter::Workbook,
    sheet: Worksheet,
    rows: u32,
}

impl Workbook {
    pub fn new(sink: Sink, columns: &[&str]) -> Workbook {
        let columns = columns.iter().map(ToString::to_string).collect();
        let book = rust_xlsxwriter::Workbook::new();
        Workbook { sink, columns, book, sheet: Worksheet::new(), rows: 0 }
    }

    pub fn write(&mut self, cells: &[Cell]) -> Result<()> {
        if self.rows == SHEET_ROWS {
            self.close_sheet()?;
        }
        self.rows += 1;
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => self.sheet.write_string(self.rows, column, text.as_ref()),
                Cell::Integer(number) => self.sheet.write_number(self.rows, column, *number as f64),
                Cell::Decimal(number, _) => self.sheet.write_number(self.rows, column, *number),
                Cell::Bool(value) => self.sheet.write_boolean(self.rows, column, *value),
            }
            .with_context(|| {
                let name = &self.columns[usize::from(column)];
                format!("the {name} of row {} does not fit a workbook; write CSV", self.rows)
            })?;
        }
        Ok(())
    }

    pub fn into_sink(mut self) -> Result<Sink> {
        self.close_sheet()?;
        self.sink.write_all(&self.book.save_to_buffer()?)?;
        Ok(self.sink)
    }

    fn close_sheet(&mut self) -> Result<()> {
        let mut sheet = std::mem::take(&mut self.sheet);
        sheet.write_row_with_format(0, 0, &self.columns, &Format::new().set_bold())?;
        sheet.set_freeze_panes(1, 0)?;
        sheet.autofilter(0, 0, self.rows, u16::try_from(self.columns.len().saturating_sub(1))?)?;
        sheet.set_autofit_max_row(MEASURED_ROWS).autofit();
        self.book.push_worksheet(sheet);
        self.rows = 0;
        Ok(())
    }
}
