//! The verdicts on composed problems, as rows.

use std::collections::BTreeMap;

use damier_engine::Score;
use damier_output::{Cell, Format, RowWriter, Sink, count, row};
use damier_puzzles::{Branch, Problem, PuzzleId, Report, Soundness, Truth};
use damier_tablebase::Ruling;

use crate::{
    Error,
    phrases::{drawn_by_rule, move_number_from, theme_names},
};

const COLUMNS: [&str; 19] = [
    "file",
    "game",
    "id",
    "variant",
    "fen",
    "solver",
    "claim",
    "verdict",
    "result_check",
    "solution_check",
    "exact",
    "score",
    "duals",
    "minor_duals",
    "refutation",
    "doubts",
    "themes",
    "line",
    "draw_rule",
];
const TABLE_COLUMNS: [&str; 8] =
    ["file", "game", "claim", "verdict", "result_check", "solution_check", "score", "remarks"];

/// Writes a row for each problem: all findings, or in a table the first of each sort.
pub struct VerdictWriter {
    rows: RowWriter,
    is_table: bool,
    counts: BTreeMap<Soundness, usize>,
}

impl VerdictWriter {
    /// Writes the header.
    ///
    /// # Errors
    /// If the format has no rows, or the destination cannot be written.
    pub fn new(sink: Sink, format: Format) -> Result<VerdictWriter, Error> {
        let is_table = format == Format::Table;
        let rows = RowWriter::new(sink, format, if is_table { &TABLE_COLUMNS } else { &COLUMNS })?;
        Ok(VerdictWriter { rows, is_table, counts: BTreeMap::new() })
    }

    /// Adds the report on a problem, which has this place in its file.
    ///
    /// # Errors
    /// If the destination cannot be written.
    pub fn write(
        &mut self,
        file: &str,
        number: usize,
        problem: &Problem,
        report: &Report,
    ) -> Result<(), Error> {
        let checked = Checked { problem, report };
        let (start, verdict) = (&problem.position, report.soundness());
        *self.counts.entry(verdict).or_default() += 1;
        let (result, solution) = (report.result.name(), report.solution.map(Truth::name));
        if self.is_table {
            let claim = format!("{} {}", problem.solver, problem.claim.name());
            let (score, remarks) = (Cell::display(report.score), checked.remarks());
            return Ok(self.rows.write(&row![
                file,
                number,
                claim,
                verdict.name(),
                result,
                solution,
                score,
                remarks
            ])?);
        }
        Ok(self.rows.write(&row![
            file,
            number,
            Cell::display(PuzzleId::of(start)),
            start.variant(),
            start.fen(),
            problem.solver,
            problem.claim.name(),
            verdict.name(),
            result,
            solution,
            report.is_exact,
            report.score.hundredths(),
            checked.in_full(&report.duals),
            checked.in_full(&report.minor_duals),
            checked.in_full(report.refutation.as_slice()),
            checked.in_full(&report.doubts),
            theme_names(&report.themes),
            start.line_name(&report.line),
            report.ruling.drawn_by().map(drawn_by_rule),
        ])?)
    }

    /// How many problems so far got this verdict.
    pub fn count(&self, verdict: Soundness) -> usize {
        self.counts.get(&verdict).copied().unwrap_or(0)
    }

    /// `3 problems: 2 sound, 0 unproven, 1 dual, 0 refuted.`
    pub fn summary(&self) -> String {
        let counts =
            Soundness::ALL.iter().map(|&verdict| format!("{} {verdict}", self.count(verdict)));
        let problems = count(self.counts.values().sum::<usize>(), "problem");
        format!("{problems}: {}.", counts.collect::<Vec<_>>().join(", "))
    }

    /// Finishes the destination.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn finish(self) -> Result<(), Error> {
        Ok(self.rows.finish()?)
    }
}

struct Checked<'a> {
    problem: &'a Problem,
    report: &'a Report,
}

impl Checked<'_> {
    /// Each branch from the first move of the problem, separated by `|` like `alternatives`.
    fn in_full(&self, branches: &[Branch]) -> String {
        let name = |branch: &Branch| {
            let moves = [&self.report.line[..branch.shared_plies], &branch.moves].concat();
            self.problem.position.line_name(&moves)
        };
        branches.iter().map(name).collect::<Vec<_>>().join("|")
    }

    /// The first finding of each sort, for people.
    fn remarks(&self) -> String {
        let report = &self.report;
        let sorts = [
            ("refuted by", report.refutation.as_slice()),
            ("dual", &report.duals),
            ("minor dual", &report.minor_duals),
            ("unsettled:", &report.doubts),
        ];
        let remarks = sorts.into_iter().filter_map(|(label, branches)| {
            let more = if branches.len() > 1 {
                format!(" and {} more", branches.len() - 1)
            } else {
                String::new()
            };
            Some(format!("{label} {}{more}", self.in_brief(branches.first()?)))
        });
        let mut remarks: Vec<_> = remarks.collect();
        if report.solution.is_none() && !report.line.is_empty() {
            let opening = self.problem.position.line_name(&report.line[..report.line.len().min(7)]);
            remarks.insert(0, format!("best play {opening} [{}]", theme_names(&report.themes)));
        }
        remarks.extend(match report.ruling {
            Ruling::Stands => None,
            Ruling::Drawn(moves) => Some(drawn_by_rule(moves)),
            Ruling::Unsettled => Some("the draw rules may change the result".to_owned()),
        });
        remarks.join("; ")
    }

    /// The number and name of a branch's first move, and its score.
    fn in_brief(&self, branch: &Branch) -> String {
        let start = self.problem.position;
        let shared = &self.report.line[..branch.shared_plies];
        let position = shared.iter().fold(start, |position, &played| position.play(played));
        let number = move_number_from(&start, shared.len() + 1);
        let score =
            if branch.score == Score::DRAW { "level".to_owned() } else { branch.score.to_string() };
        match branch.moves.first() {
            Some(&first) => format!("{number} {} ({score})", position.move_name(first)),
            None => format!("the last position ({score})"),
        }
    }
}
