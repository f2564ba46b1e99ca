//! International search on one thread, beside Scan 2.0's if `SCAN` names its binary.
//!
//! Both engines search the same positions in turn, with 64 MB of hash. Their rates are taken from
//! their own last reports.

mod support;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result};
use damier_engine::{Engine, Limits, Openings, hub::position_text};
use damier_rules::{Position, Variant};
use support::{damier, path_from};

const MILLISECONDS: u32 = 300;

fn main() -> Result<()> {
    let mut own = Speaker::start(damier().args(["hub", "--hash", "64"]), "hub\ninit")?;
    let mut peer = path_from("SCAN")
        .map(|scan| {
            let mut command = Command::new(&scan);
            command.arg("hub").current_dir(scan.parent().context("Scan's folder")?);
            Speaker::start(&mut command, "hub\nset book false\nset tt-size 22\ninit")
        })
        .transpose()?;

    for position in positions()? {
        let text = position_text(&position);
        let seconds = f64::from(MILLISECONDS) / 1000.0;
        let request = format!("new-game\npos pos={text}\nlevel move-time={seconds}\ngo analyze");
        own.search(&request, "done", |info| {
            let field =
                |name| info.split(' ').find_map(|word| word.strip_prefix(name)?.parse().ok());
            field("nodes=").zip(field("time="))
        })?;
        if let Some(peer) = &mut peer {
            let (side, board) = (text[..1].to_ascii_lowercase(), &text[1..]);
            peer.search(
                &format!("new\npos {side}{board}\ntime {MILLISECONDS}\ngo"),
                "move",
                |info| {
                    let field = |index| info.split(' ').nth(index)?.parse().ok();
                    field(4).zip(field(5))
                },
            )?;
        }
    }

    let own_rate = own.finish()?;
    println!("damier    {own_rate:5.2} million nodes/s");
    if let Some(peer) = peer {
        let peer_rate = peer.finish()?;
        println!("Scan 2.0  {peer_rate:5.2}\nratio     {:5.2}", own_rate / peer_rate);
    }
    Ok(())
}

/// Positions with a choice of quiet moves, from every stage of a few games.
fn positions() -> Result<Vec<Position>> {
    let mut engine = Engine::new(Variant::International);
    let mut positions = Vec::new();
    for mut game in Openings::new(Variant::International, 1).take(4) {
        while game.moves().len() < 90
            && let Some(best) = engine.search(&game, &Limits::default().depth(6))?.best_move()
        {
            game.play(best);
        }
        let has_choice =
            |position: &&Position| !position.can_capture() && position.legal_moves().len() > 1;
        positions.extend(game.positions().iter().filter(has_choice).step_by(7));
    }
    Ok(positions)
}

/// An engine process, and the work that it has reported.
struct Speaker {
    child: Child,
    output: BufReader<ChildStdout>,
    nodes: f64,
    seconds: f64,
}

impl Speaker {
    fn start(command: &mut Command, greeting: &str) -> Result<Speaker> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no pipe")?);
        let mut speaker = Speaker { child, output, nodes: 0.0, seconds: 0.0 };
        speaker.search(greeting, "ready", |_| None)?;
        Ok(speaker)
    }

    /// Sends lines, reads up to `last_word`, and adds the nodes and seconds of the last report.
    fn search(
        &mut self,
        request: &str,
        last_word: &str,
        work: impl Fn(&str) -> Option<(f64, f64)>,
    ) -> Result<()> {
        writeln!(self.child.stdin.as_ref().context("no pipe")?, "{request}")?;
        let lines = (&mut self.output).lines().map_while(Result::ok);
        let reports = lines.take_while(|line| !line.starts_with(last_word));
        let last =
            reports.filter(|line| line.starts_with("info")).filter_map(|line| work(&line)).last();
        let (nodes, seconds) = last.unwrap_or_default();
        self.nodes += nodes;
        self.seconds += seconds;
        Ok(())
    }

    /// Ends the engine, and gives its millions of nodes per second.
    fn finish(mut self) -> Result<f64> {
        writeln!(self.child.stdin.as_ref().context("no pipe")?, "quit")?;
        self.child.wait()?;
        Ok(self.nodes / self.seconds / 1e6)
    }
}
