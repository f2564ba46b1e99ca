//! `damier tablebase list`.

use std::io::Write;

use anyhow::{Context, Result};
use damier_archive::Pattern;
use damier_rules::{Material, Position};
use damier_tablebase::{Listing, Verdict};

use super::options::Location;
use crate::{
    commands::keyword::one_of,
    console,
    exit::Status,
    output::{Format, Formats, OutputArgs, row},
};

/// List a material's positions by result, length, pattern or zugzwang
///
/// White is to move, and has the pieces named first. The format fen writes the positions alone,
/// for `analyze` and `puzzles check`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    damier tablebase list --variant english --material 2k-1k --result win --min-plies 31\n  \
    damier tablebase list --variant english --material 2m-2m --zugzwang -o zugzwangs.fen")]
pub struct Args {
    #[command(flatten)]
    location: Location,

    /// White's pieces, then Black's: 2k1m-1k is two kings and a man against a king
    #[arg(long)]
    material: Material,

    /// Only positions with this result for White
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(&[Verdict::Win, Verdict::Draw, Verdict::Loss], Verdict::name))]
    result: Option<Verdict>,

    /// Only wins and losses that take at least N plies
    #[arg(long, value_name = "N")]
    min_plies: Option<u16>,

    /// Only positions that match a pattern, as in `search`: W27,K28:B16:E21-23:!B18
    #[arg(long)]
    pattern: Option<String>,

    /// Only positions that are lost by whichever side is to move
    #[arg(long)]
    zugzwang: bool,

    /// Stop after N positions
    #[arg(long, short = 'n', value_name = "N")]
    count: Option<usize>,

    #[command(flatten)]
    output: OutputArgs<RowsOrFens>,
}

#[derive(Clone, Debug)]
struct RowsOrFens;

impl Formats for RowsOrFens {
    const ALL: &[Format] =
        &[Format::Table, Format::Csv, Format::Tsv, Format::Json, Format::Xlsx, Format::Fen];
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let pattern = self.pattern.as_ref().map(|text| Pattern::parse(self.location.variant, text));
        let pattern = pattern.transpose().context("bad --pattern")?;
        let accepts = |position: &Position| pattern.as_ref().is_none_or(|it| it.matches(position));
        let (tables, inputs) = (self.location.open()?, self.location.files()?);
        let listing = Listing::of(self.material).result(self.result).min_plies(self.min_plies);
        let listing = listing.zugzwang(self.zugzwang);
        let found = listing.positions(&tables, &accepts)?;
        let mut listed = 0_u64;
        let found = found.take(self.count.unwrap_or(usize::MAX)).inspect(|_| listed += 1);
        if self.output.format()? == Format::Fen {
            let mut sink = self.output.open(&inputs)?;
            for found in found {
                writeln!(sink, "{}", found?.0)?;
            }
            sink.finish()?;
        } else {
            let mut rows = self.output.rows(&inputs, &["fen", "result", "plies"])?;
            for found in found {
                let (position, result) = found?;
                rows.write(&row![position.fen(), result.verdict().name(), result.plies()])?;
            }
            rows.finish()?;
        }
        console::note(format_args!("{}.", console::count(listed, "position")));
        Ok(Status::Success)
    }
}
