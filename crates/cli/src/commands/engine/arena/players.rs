//! The flags that describe the engines and their time.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use damier_engine::{
    arena::Player,
    hub::{Clock, Launch, Level},
};

use crate::commands::flags;

const USUAL_MOVE_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(next_help_heading = "Engines")]
pub struct PlayerArgs {
    /// The command of the first engine [default: this program's engine]
    #[arg(long, value_name = "COMMAND")]
    first: Option<String>,

    /// The command of the second engine [default: this program's engine]
    #[arg(long, value_name = "COMMAND")]
    second: Option<String>,

    /// A Hub parameter of the first engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = flags::param)]
    first_param: Vec<(String, String)>,

    /// A Hub parameter of the second engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = flags::param)]
    second_param: Vec<(String, String)>,

    /// What to call the first engine [default: the name that it gives]
    #[arg(long, value_name = "NAME")]
    first_name: Option<String>,

    /// What to call the second engine
    #[arg(long, value_name = "NAME")]
    second_name: Option<String>,

    /// The folder to run the first engine in
    #[arg(long, value_name = "DIR")]
    first_dir: Option<PathBuf>,

    /// The folder to run the second engine in
    #[arg(long, value_name = "DIR")]
    second_dir: Option<PathBuf>,

    /// The time for each move [default: 0.1, if there is no other limit]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, help_heading = "Limits")]
    time: Option<Duration>,

    /// The time for each game, and what is added per move, as in 60+0.5
    #[arg(long, value_name = "SECONDS[+SECONDS]", value_parser = parse_clock, help_heading = "Limits")]
    #[arg(conflicts_with = "time")]
    clock: Option<Clock>,

    /// The nodes for each move, such as 50000, 50k or 2m
    #[arg(long, value_name = "N", value_parser = flags::nodes, help_heading = "Limits")]
    nodes: Option<u64>,

    /// The depth for each move, in plies
    #[arg(long, value_name = "N", value_parser = flags::depth(), help_heading = "Limits")]
    depth: Option<u8>,

    /// Give the second engine this many times the first one's time or nodes
    #[arg(long, value_name = "FACTOR", value_parser = parse_factor, help_heading = "Limits")]
    #[arg(conflicts_with = "depth")]
    odds: Option<f64>,

    /// An engine has hung when a move takes this much longer than its time [default: 10, or 120 if time is no limit]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, help_heading = "Limits")]
    timeout: Option<Duration>,
}

impl PlayerArgs {
    pub fn players(&self, draw_moves: Option<u16>) -> Result<[Player; 2]> {
        let player = |command: &Option<String>, params: &[_], folder: &Option<PathBuf>, odds| {
            let level = self.level(odds);
            let is_timed = level.move_time.is_some() || level.clock.is_some();
            let mut launch =
                Launch::new(command.clone().map_or_else(|| own_engine(draw_moves), Ok)?);
            launch.params = params.to_vec();
            launch.folder.clone_from(folder);
            launch.patience =
                self.timeout.unwrap_or(Duration::from_secs(if is_timed { 10 } else { 120 }));
            if let Some(folder) = folder {
                ensure!(folder.is_dir(), "there is no folder {}", folder.display());
            }
            Ok(Player { launch, level })
        };
        Ok([
            player(&self.first, &self.first_param, &self.first_dir, 1.0)?,
            player(&self.second, &self.second_param, &self.second_dir, self.odds.unwrap_or(1.0))?,
        ])
    }

    /// The names asked for, or else those that the engines gave, told apart if they are the same.
    pub fn names(&self, given: &[String; 2]) -> [String; 2] {
        let name = |index: usize, chosen: &Option<String>, place: &str| match chosen {
            Some(name) => name.clone(),
            None if given[0] == given[1] => format!("{} ({place})", given[index]),
            None => given[index].clone(),
        };
        [name(0, &self.first_name, "first"), name(1, &self.second_name, "second")]
    }

    fn level(&self, factor: f64) -> Level {
        let is_unlimited = self.clock.is_none() && self.nodes.is_none() && self.depth.is_none();
        let move_time = self.time.or(is_unlimited.then_some(USUAL_MOVE_TIME));
        Level {
            depth: self.depth,
            nodes: self.nodes.map(|nodes| (nodes as f64 * factor).ceil() as u64),
            move_time: move_time.map(|time| time.mul_f64(factor)),
            clock: self.clock.map(|clock| Clock {
                remaining: clock.remaining.mul_f64(factor),
                increment: clock.increment.mul_f64(factor),
                ..clock
            }),
        }
    }
}

fn own_engine(draw_moves: Option<u16>) -> Result<String> {
    let program =
        std::env::current_exe().context("cannot find this program; give --first and --second")?;
    let rules = draw_moves.map(|moves| format!(" --draw-moves {moves}")).unwrap_or_default();
    Ok(format!(
        "{} hub{rules}",
        shlex::try_quote(&program.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))?
    ))
}

fn parse_clock(text: &str) -> Result<Clock, &'static str> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let increment =
        if increment.parse() == Ok(0.0) { Duration::ZERO } else { flags::seconds(increment)? };
    Ok(Clock { remaining: flags::seconds(base)?, increment, moves: None })
}

fn parse_factor(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|factor| (0.001..=1e3).contains(factor))
        .ok_or("write a number from 0.001 to 1000")
}
