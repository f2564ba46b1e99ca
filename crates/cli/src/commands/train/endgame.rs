//! `damier train endgame`.

use anyhow::{Context, Result, bail};
use damier_language::Language;
use damier_puzzles::training::{
    Endgame, EndgameError,
    session::{SessionError, play_endgames},
};
use damier_report::training as words;
use damier_rules::{Material, Position, Variant};
use damier_tablebase::Verdict;

use super::{profile::ProfileArgs, session::SessionArgs};
use crate::{
    commands::{keyword::one_of, tablebase::folder::TablebaseArgs},
    console,
    exit::Status,
};

/// Play a won or drawn ending against perfect defence
///
/// It says at once when a move gives the result away. It needs endgame tables, which `damier
/// tablebase build` makes.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier train endgame --variant english --material 2k-1k
  damier train endgame --variant russian --goal draw")]
pub struct Args {
    /// The rules [default: the variant that you last trained, or international]
    #[arg(long)]
    variant: Option<Variant>,

    /// The ending to play, with you to move [default: random ones]
    #[arg(long, conflicts_with_all = ["material", "goal", "count"])]
    fen: Option<String>,

    /// Your pieces, then the opponent's, as in 2k-1k or 1k1m-2m [default: any]
    #[arg(long)]
    material: Option<Material>,

    /// Whether to win endings or to hold them [default: both]
    #[arg(long, value_parser = one_of(&[Verdict::Win, Verdict::Draw], Verdict::name), ignore_case = true)]
    goal: Option<Verdict>,

    #[command(flatten)]
    profile: ProfileArgs,

    #[command(flatten)]
    session: SessionArgs,

    #[command(flatten)]
    tablebases: TablebaseArgs,
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let mut profile = self.profile.open()?;
        let last = profile.named(profile.history.last_variant())?;
        let variant = self.variant.or(last).unwrap_or(Variant::International);
        let given = self.fen.as_ref().map(|fen| Position::from_fen(variant, fen));
        let given = given.transpose().context("bad --fen")?;
        let tables = self.tablebases.require(variant)?;
        let (mut view, history) = (self.session.terminal.view(language), &mut profile.history);
        let ended = match given {
            Some(position) => play_endgames(&mut *view, history, [Endgame::new(tables, position)]),
            None => {
                let endgames =
                    Endgame::random_series(tables, self.material, self.goal, self.session.seed());
                let most = self.session.count.map_or(usize::MAX, |count| count as usize);
                play_endgames(&mut *view, history, endgames.take(most))
            }
        };
        drop(view);
        if let Err(error @ SessionError::Endgame(EndgameError::NotFound(_))) = ended {
            bail!("{error}; try another --material or --goal, or give --fen");
        }
        if let Some(progress) = words::progress(profile.named(ended)?, language) {
            console::note(format_args!("{progress}."));
        }
        Ok(Status::Success)
    }
}
