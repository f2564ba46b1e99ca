//! The flags that the tablebase commands share.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use bytesize::ByteSize;
use damier_rules::{Material, Variant};
use damier_tablebase::{MAX_PIECES, Selection, TablebaseFolder, Tablebases, check_variant};

use super::folder::{build_command, default_folder, quick_pieces};

/// Which variant's tables, in which folder.
#[derive(clap::Args)]
pub struct Location {
    /// The rules: any variant but Frisian
    #[arg(long, default_value = "international")]
    pub variant: Variant,

    /// The folder of tables, for all variants [default: DAMIER_TABLEBASES, or your data folder]
    #[arg(long, value_name = "DIR", alias = "tablebases")]
    dir: Option<PathBuf>,
}

impl Location {
    /// The folder, which may not exist yet.
    pub fn folder(&self) -> Result<PathBuf> {
        check_variant(self.variant)?;
        self.dir
            .clone()
            .or_else(default_folder)
            .context("there is no data folder; name one with --dir")
    }

    /// The files of the variant's tables, which no output may overwrite.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        Ok(TablebaseFolder::new(self.folder()?).files(self.variant)?)
    }

    /// The tables, of which there must be some.
    pub fn open(&self) -> Result<Tablebases> {
        let tables = Tablebases::open(&self.folder()?, self.variant)?;
        if tables.max_pieces() == 0 {
            return self.no_tables();
        }
        Ok(tables)
    }

    pub fn no_tables<T>(&self) -> Result<T> {
        bail!(
            "there are no {} tables in {}; to build some: {}",
            self.variant,
            self.folder()?.display(),
            self.build_command(quick_pieces(self.variant))
        )
    }

    pub fn build_command(&self, pieces: u32) -> String {
        build_command(self.variant, pieces, self.dir.as_deref())
    }
}

/// Which tables.
#[derive(clap::Args)]
#[group(id = "selection")]
pub struct SelectionArgs {
    /// Every material of up to N pieces
    #[arg(long, value_name = "N")]
    pieces: Option<u32>,

    /// One material, with its mirror image: 2k1m-1k is two kings and a man against a king
    #[arg(long)]
    material: Option<Material>,

    /// Only the materials in which no side has more than N pieces
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_side: Option<u32>,

    /// Tables of win, draw or loss, without distances: much smaller, and quicker to build
    #[arg(long)]
    results_only: bool,
}

impl SelectionArgs {
    pub fn chosen(&self) -> Result<Option<Selection>> {
        let both_sides = self.max_side.map(|most| most.saturating_mul(2).min(MAX_PIECES));
        let chosen =
            match (self.material, self.pieces.or(both_sides.filter(|_| self.material.is_none()))) {
                (Some(material), Some(pieces)) if material.total() > pieces => {
                    bail!(
                        "--material {material} has {} pieces, more than --pieces {pieces}",
                        material.total()
                    )
                }
                (Some(material), _) => Some(Selection::material(material)),
                (None, pieces) => pieces.map(Selection::up_to),
            };
        Ok(chosen.map(|it| it.max_side(self.max_side).results_only(self.results_only)))
    }

    pub fn required(&self) -> Result<Selection> {
        self.chosen()?.context("say which tables, with --pieces N or --material M")
    }
}

#[derive(clap::Args)]
pub struct MemoryArgs {
    /// The most memory to use, as in 500MB or 4GiB [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory: Option<u64>,

    /// Has no effect; no scratch folder is needed
    #[arg(long = "scratch", value_name = "DIR", hide = true)]
    _scratch: Option<PathBuf>,
}

/// `1.25 GB`.
pub fn size(bytes: u64) -> String {
    format!("{:.2}", ByteSize(bytes).display().si())
}

/// Bytes, with decimal units unless there is an `i` in them.
fn parse_size(text: &str) -> Result<u64, &'static str> {
    let size = text.trim().parse::<ByteSize>();
    size.map(|size| size.0).map_err(|_| "write a size such as 500MB, 1.5G or 4GiB")
}

#[cfg(test)]
mod tests {
    use super::parse_size;

    #[test]
    fn sizes_take_decimal_and_binary_units() {
        for (text, bytes) in
            [("123", 123), ("500M", 500_000_000), ("1.5 gb", 1_500_000_000), ("4GiB", 4 << 30)]
        {
            assert_eq!(parse_size(text), Ok(bytes));
        }
        for text in ["", "GB", "-1G", "4 gigs", "inf", "1,5G"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
