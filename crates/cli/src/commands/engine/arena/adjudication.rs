//! The flags that end games early.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Result, ensure};
use damier_engine::{
    Score,
    arena::{Adjudication, ScoreRule},
};
use damier_rules::Variant;
use damier_tablebase::Tablebases;

#[derive(clap::Args)]
#[command(next_help_heading = "Ending games early")]
pub struct AdjudicationArgs {
    /// Take the result of the endgame tables in this folder; the engines do not get them
    #[arg(long, value_name = "DIR")]
    tablebases: Option<PathBuf>,

    /// After move 30, draw when all scores stay within so many hundredths of a man for so many plies, as in 5,16
    #[arg(long, value_name = "SCORE,PLIES", value_parser = parse_rule)]
    adjudicate_draw: Option<ScoreRule>,

    /// Give the win when both engines see such a lead for so many plies, as in 400,6
    #[arg(long, value_name = "SCORE,PLIES", value_parser = parse_rule)]
    adjudicate_win: Option<ScoreRule>,
}

impl AdjudicationArgs {
    pub fn load(&self, variant: Variant) -> Result<Adjudication> {
        let mut adjudication = Adjudication::default();
        adjudication.draw = self.adjudicate_draw;
        adjudication.win = self.adjudicate_win;
        if let Some(folder) = &self.tablebases {
            let tables = Tablebases::open(folder, variant)?;
            ensure!(
                tables.max_pieces() > 0,
                "there are no {variant} tables in {}",
                folder.display()
            );
            adjudication.tablebases = Some(Arc::new(tables));
        }
        Ok(adjudication)
    }
}

fn parse_rule(text: &str) -> Result<ScoreRule, &'static str> {
    let number = |text: &str| text.trim().parse::<u16>().ok();
    match text.split_once(',').and_then(|(score, plies)| number(score).zip(number(plies))) {
        Some((score, plies @ 2..)) => {
            Ok(ScoreRule { score: Score::estimate(score.into()), plies: plies.into() })
        }
        _ => Err("write a score in hundredths of a man and at least 2 plies, as in 5,16"),
    }
}
