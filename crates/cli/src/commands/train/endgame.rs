//! `damier train endgame`.

use std::{
    sync::Arc,
    time::{Instant, SystemTime},
};

use anyhow::{Context, Result, anyhow};
use damier_puzzles::{
    Studies,
    training::{Endgame, Outcome, Turn},
};
use damier_rules::{Material, Move, Position, Variant};
use damier_tablebase::{Tablebases, Value, Verdict};

use super::{
    SessionArgs,
    profile::{Profile, ProfileArgs},
    scene::{Action, Choice, Scene, Tone},
    stage::{Stage, open_view},
    words::Count,
};
use crate::{
    commands::tablebase::folder::TablebaseArgs,
    console::{self, count},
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
    #[arg(long, ignore_case = true)]
    goal: Option<Goal>,

    #[command(flatten)]
    profile: ProfileArgs,

    #[command(flatten)]
    session: SessionArgs,

    #[command(flatten)]
    tablebases: TablebaseArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Goal {
    Win,
    Draw,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut profile = self.profile.open()?;
        let last = profile.history.last_variant().with_context(|| profile.failure())?;
        let variant = self.variant.or(last).unwrap_or(Variant::International);
        let given = self
            .fen
            .as_ref()
            .map(|fen| Position::from_fen(variant, fen))
            .transpose()
            .context("bad --fen")?;
        let tables = self.tablebases.open().require(variant)?;
        let mut random =
            self.session.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let mut next = || match given {
            Some(position) => Ok(Endgame::new(tables.clone(), position)?),
            None => self.random_endgame(&tables, &mut random),
        };
        let mut first = Some(next()?);
        let (mut view, mut done) = (open_view(self.session.plain)?, Count::default());
        for number in 1..=if given.is_some() { 1 } else { self.session.count.unwrap_or(u32::MAX) } {
            let endgame = first.take().map_or_else(&mut next, Ok)?;
            let stage = Stage::begin(view.as_mut(), scene(&endgame, number, &profile, done))?;
            let mut bout = Bout {
                stage,
                endgame,
                profile: &mut profile,
                done: &mut done,
                started: Some(Instant::now()),
                was_hinted: false,
            };
            if bout.run()? == Action::Quit {
                break;
            }
        }
        drop(view);
        if let Some(count) = done.text() {
            console::note(format_args!("{count}."));
        }
        Ok(Status::Success)
    }

    fn random_endgame(
        &self,
        tables: &Arc<Tablebases>,
        random: &mut fastrand::Rng,
    ) -> Result<Endgame> {
        let goals: &[Verdict] = match self.goal {
            Some(Goal::Win) => &[Verdict::Win],
            Some(Goal::Draw) => &[Verdict::Draw],
            None if random.u8(..3) == 0 => &[Verdict::Draw, Verdict::Win],
            None => &[Verdict::Win, Verdict::Draw],
        };
        let all = || Studies::materials_up_to(tables.max_pieces() as u8);
        let materials = self.material.map_or_else(all, |material| vec![material]);
        for &goal in goals {
            if let Some(endgame) = Endgame::random(tables, &materials, goal, random.u64(..))? {
                return Ok(endgame);
            }
        }
        let pieces = count(tables.max_pieces(), "piece");
        Err(anyhow!(
            "found no such ending that needs care, in tables of up to {pieces}; try another --material or --goal, or give --fen"
        ))
    }
}

fn scene(endgame: &Endgame, number: u32, profile: &Profile, done: Count) -> Scene {
    let position = *endgame.game().position();
    let task = match endgame.goal() {
        Verdict::Win => "win".to_owned(),
        _ => format!("hold the draw for {} moves", Endgame::MOVES_TO_HOLD),
    };
    let task = format!("{} to move and {task}", position.turn().title());
    Scene {
        status: profile.caption(&format!("{} endings", position.variant())),
        count: done,
        ..Scene::new(format!("Ending {number}"), task, position)
    }
}

/// One ending.
struct Bout<'a> {
    stage: Stage<'a>,
    endgame: Endgame,
    profile: &'a mut Profile,
    done: &'a mut Count,
    /// Absent once the attempt is stored.
    started: Option<Instant>,
    was_hinted: bool,
}

impl Bout<'_> {
    /// Gives [`Action::Next`] or [`Action::Quit`].
    fn run(&mut self) -> Result<Action> {
        if !self.endgame.draw_rules_apply() {
            self.stage.say(
                Tone::Help,
                "The quickest win outlasts the draw rules, so they are set aside.",
            )?;
        }
        self.tell_distance(None)?;
        loop {
            let action = match self.stage.ask_move()? {
                Choice::Move(tried) => self.try_move(tried, true)?,
                Choice::Action(Action::Hint) => self.hint()?,
                Choice::Action(action) => action,
            };
            let action = if action == Action::Solution { self.play_best()? } else { action };
            if matches!(action, Action::Next | Action::Quit) {
                return Ok(action);
            }
        }
    }

    fn try_move(&mut self, tried: Move, by_hand: bool) -> Result<Action> {
        let before = self.endgame.best()?.map(|(_, value)| value);
        if by_hand { self.stage.play(tried) } else { self.stage.demonstrate(&[tried]) }?;
        match self.endgame.play(tried)? {
            Turn::Slipped(left) => return self.slip(tried, left),
            Turn::Kept(reply) if !self.endgame.is_achieved() => {
                self.stage.demonstrate(reply.as_slice())?;
                self.tell_distance(before)?;
                return Ok(Action::Retry);
            }
            Turn::Kept(reply) => {
                self.store(if self.was_hinted { Outcome::Hinted } else { Outcome::Solved })?;
                self.stage.demonstrate(reply.as_slice())?;
                let is_win = self.endgame.goal() == Verdict::Win;
                self.stage.say(Tone::Good, if is_win { "Won." } else { "You held the draw." })?;
            }
            Turn::TooSlow(draw) => {
                self.store(Outcome::Failed)?;
                let unseen =
                    self.endgame.game().moves()[self.stage.scene.game.moves().len()..].to_vec();
                self.stage.demonstrate(&unseen)?;
                self.stage
                    .say(Tone::Bad, format!("The win has slipped. The game is drawn: {draw}."))?;
            }
        }
        self.stage.pause(&[Action::Next, Action::Quit])
    }

    fn slip(&mut self, tried: Move, left: Verdict) -> Result<Action> {
        self.store(Outcome::Failed)?;
        let position = *self.endgame.game().position();
        let reply = self.endgame.punishment(tried)?;
        self.stage.demonstrate(reply.as_slice())?;
        let because =
            reply.map(|reply| format!(" after {}", position.play(tried).move_name(reply)));
        let result = if left == Verdict::Draw { "a draw" } else { "lost" };
        let (name, goal) = (position.move_name(tried), self.endgame.goal().name());
        let words =
            format!("{name} lets the {goal} slip:{} it is {result}.", because.unwrap_or_default());
        self.stage.say(Tone::Bad, words)?;
        let action =
            self.stage.pause(&[Action::Retry, Action::Solution, Action::Next, Action::Quit])?;
        self.stage.rewind(self.endgame.game().moves().len());
        Ok(action)
    }

    /// How much is left to do, given what the solver's last position was worth.
    fn tell_distance(&mut self, before: Option<Value>) -> Result<()> {
        let held = self.endgame.game().moves().len() / 2;
        let words = match (before, self.endgame.best()?.map(|(_, value)| value)) {
            (before, Some(Value::Win(plies))) => {
                let moves = count(plies.div_ceil(2), "move");
                match before.and_then(Value::plies) {
                    None => format!("The quickest win takes {moves}."),
                    Some(earlier) if plies + 2 <= earlier => {
                        format!("The best move. {moves} to go.")
                    }
                    Some(_) => {
                        format!("Still winning, but there was a quicker way. {moves} to go.")
                    }
                }
            }
            (None, _) => return Ok(()),
            _ => format!("Still a draw. {} to go.", count(Endgame::MOVES_TO_HOLD - held, "move")),
        };
        self.stage.say(if before.is_some() { Tone::Good } else { Tone::Plain }, words)
    }

    fn hint(&mut self) -> Result<Action> {
        let position = *self.endgame.game().position();
        if let Some((best, _)) = self.endgame.best()? {
            self.was_hinted = true;
            self.stage.scene.pointed = Some(best.from);
            let square = position.variant().square_name(best.from);
            self.stage.say(Tone::Help, format!("Hint: move the piece on {square}."))?;
        }
        Ok(Action::Retry)
    }

    /// Makes one move for the solver.
    fn play_best(&mut self) -> Result<Action> {
        self.store(Outcome::Failed)?;
        self.stage.rewind(self.endgame.game().moves().len());
        self.endgame.best()?.map_or(Ok(Action::Next), |(best, _)| self.try_move(best, false))
    }

    fn store(&mut self, outcome: Outcome) -> Result<()> {
        if let Some(started) = self.started.take() {
            let stored = self.profile.history.record_endgame(
                &self.endgame,
                outcome,
                started.elapsed(),
                SystemTime::now(),
            );
            stored.with_context(|| self.profile.failure())?;
            self.done.add(outcome);
            self.stage.scene.count = *self.done;
        }
        Ok(())
    }
}
