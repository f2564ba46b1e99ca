//! Training the evaluation: rounds of self-play, each followed by a fit.
//!
//! A round's games and weights are files in one folder. Each appears whole or not at all, and none
//! is made twice, so a run resumes wherever it was stopped and gives the same weights.

mod calibration;
mod fit;
mod folder;
mod model;
mod record;
mod samples;
mod self_play;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use damier_rules::Variant;
use damier_tablebase::Tablebases;
pub use fit::Losses;
use folder::Folder;
pub use folder::weights_path;
use rayon::prelude::*;
use samples::Samples;

use crate::{Evaluation, SearchError, WeightsError, evaluation::Network};

/// The games in one file, and so the most that a thread loses to an interruption.
const BATCH: u32 = 250;

/// What to train, and how hard.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The weights that play the first round, which settle the variant.
    pub start: Evaluation,
    /// The number of the last round.
    pub rounds: u32,
    /// The games of each round that is not yet finished.
    pub games: u32,
    /// The nodes after which a move's search begins no new depth.
    pub nodes: u64,
    /// How many of the latest rounds each fit learns from.
    pub window: u32,
    /// The passes over those rounds' positions.
    pub epochs: u32,
    /// From 0 to 1: the weight of a game's later scores and result against a position's own score.
    pub hindsight: f32,
    /// Decides every random choice.
    pub seed: u64,
    /// Tables that end games with their exact result.
    pub tablebases: Option<Arc<Tablebases>>,
}

impl Plan {
    /// A first training of a few minutes, from a count of material alone.
    pub fn new(variant: Variant) -> Plan {
        Plan {
            start: Evaluation(Arc::new(Network::untrained(variant))),
            rounds: 8,
            games: 5000,
            nodes: 300,
            window: 4,
            epochs: 2,
            hindsight: 0.8,
            seed: 1,
            tablebases: None,
        }
    }

    /// Starts from existing weights, which may be those of another variant on the same board.
    ///
    /// # Errors
    /// If they are for the other board.
    pub fn starting_from(self, weights: &Evaluation) -> Result<Plan, LearnError> {
        let variant = self.start.variant();
        if weights.variant().board() != variant.board() {
            return Err(LearnError::OtherBoard { weights: weights.variant(), wanted: variant });
        }
        let start = Evaluation(Arc::new(Network { variant, ..Network::clone(&weights.0) }));
        Ok(Plan { start, ..self })
    }

    fn random(&self, round: u32, job: u32) -> fastrand::Rng {
        let mixed = fastrand::Rng::with_seed(self.seed).u64(..);
        fastrand::Rng::with_seed(mixed ^ (u64::from(round) << 32 | u64::from(job))).fork()
    }
}

/// A step of training.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// An earlier run finished this round.
    Kept(u32),
    /// This many more games have been played, or found in the folder.
    Played(u32),
    /// A round is finished.
    Fitted(Round),
}

/// How a round went.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Round {
    /// Its number, from 1.
    pub number: u32,
    /// The share of its games that were drawn.
    pub draws: f64,
    /// The positions learned from, over all the rounds of the window.
    pub positions: usize,
    /// How well the weights fit.
    pub losses: Losses,
}

/// Why training stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum LearnError {
    #[error("cannot use {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("cannot use the games {}: {cause}; to play them again, remove the file and any weights of its round", path.display())]
    BadGames { path: PathBuf, cause: String },
    #[error("{} is from a training of {found} draughts; choose another folder", path.display())]
    OtherVariant { path: PathBuf, found: Variant },
    #[error("{weights} weights cannot start {wanted} draughts, which has another board")]
    OtherBoard { weights: Variant, wanted: Variant },
    #[error(transparent)]
    Weights(#[from] WeightsError),
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// Runs whatever is missing of the plan in `folder`, and gives the last round's weights. Games are
/// played on rayon's threads; their number does not change the result.
///
/// # Errors
/// If the folder cannot be written, or holds damaged files or those of another variant.
pub fn learn(
    plan: &Plan,
    folder: &Path,
    report: impl Fn(Progress) + Sync,
) -> Result<Evaluation, LearnError> {
    let folder = Folder::create(folder, plan.start.variant())?;
    let mut weights = plan.start.clone();
    for round in 1..=plan.rounds {
        if let Some(finished) = folder.weights(round)? {
            weights = finished;
            report(Progress::Kept(round));
            continue;
        }
        play_round(plan, &weights, round, &folder, &report)?;
        let (fitted, summary) = fit_round(plan, &weights, round, &folder)?;
        folder.save_weights(round, &fitted)?;
        weights = fitted;
        report(Progress::Fitted(summary));
    }
    Ok(weights)
}

fn play_round(
    plan: &Plan,
    weights: &Evaluation,
    round: u32,
    folder: &Folder,
    report: &(impl Fn(Progress) + Sync),
) -> Result<(), LearnError> {
    (0..plan.games.div_ceil(BATCH)).into_par_iter().with_max_len(1).try_for_each(|batch| {
        let count = BATCH.min(plan.games - batch * BATCH);
        if !folder.has_games(round, batch) {
            let games = self_play::play(plan, weights, count, plan.random(round, batch))?;
            folder.save_games(round, batch, &games)?;
        }
        report(Progress::Played(count));
        Ok(())
    })
}

fn fit_round(
    plan: &Plan,
    weights: &Evaluation,
    round: u32,
    folder: &Folder,
) -> Result<(Evaluation, Round), LearnError> {
    let mut samples = Samples::default();
    let mut latest = Vec::new();
    for earlier in (round + 1).saturating_sub(plan.window.max(1)).max(1)..=round {
        latest = folder.games(earlier)?;
        samples.add(&latest, plan.hindsight);
    }
    let mut random = plan.random(round, u32::MAX);
    let (mut network, losses) = fit::fit(&weights.0, &mut samples, plan.epochs, &mut random);
    calibration::calibrate(&mut network, &samples.training, &latest, &mut random);
    let drawn = latest.iter().filter(|game| game.winner.is_none()).count();
    let draws = drawn as f64 / latest.len().max(1) as f64;
    let summary = Round { number: round, draws, positions: samples.training.len(), losses };
    Ok((Evaluation(Arc::new(network)), summary))
}
