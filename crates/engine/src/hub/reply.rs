//! What an outside engine says during a search, gathered into its answer.

use std::time::Duration;

use damier_rules::{Move, Position};

use super::{
    Fault,
    message::Message,
    notation::{parse_line, parse_move, parse_score},
};
use crate::Score;

/// An engine's answer. All but the move is whatever its `info` lines last said.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// The move, which is legal.
    pub chosen: Move,
    /// The expected play, which starts with that move and is legal.
    pub line: Vec<Move>,
    /// The score for the side to move.
    pub score: Option<Score>,
    /// The depth reached.
    pub depth: Option<u8>,
    /// The positions visited.
    pub nodes: Option<u64>,
    /// The time from the question to the answer.
    pub time: Duration,
}

/// The latest value of each field, since an `info` line may hold any subset.
#[derive(Default)]
pub(super) struct Info {
    score: Option<Score>,
    depth: Option<u8>,
    nodes: Option<u64>,
    line: String,
}

impl Info {
    pub fn update(&mut self, message: &Message) {
        if message.command != "info" {
            return;
        }
        self.score = message.get("score").and_then(parse_score).or(self.score);
        self.depth = message.number("depth").ok().flatten().or(self.depth);
        self.nodes = message.number("nodes").ok().flatten().or(self.nodes);
        if let Some(line) = message.get("pv") {
            line.clone_into(&mut self.line);
        }
    }

    pub fn into_reply(
        self,
        position: &Position,
        text: &str,
        time: Duration,
    ) -> Result<Reply, Fault> {
        let chosen = parse_move(position, text).map_err(|cause| Fault::IllegalMove {
            text: text.chars().take(60).collect(),
            fen: position.fen(),
            cause: Box::new(cause),
        })?;
        let line =
            Some(parse_line(position, &self.line)).filter(|line| line.first() == Some(&chosen));
        let Info { score, depth, nodes, .. } = self;
        Ok(Reply { chosen, line: line.unwrap_or_else(|| vec![chosen]), score, depth, nodes, time })
    }
}

/// The answer that an engine's output gives, read as a [`Client`](super::Client) does but with no
/// process.
#[cfg(fuzzing)]
pub fn read_reply(position: &Position, output: &[u8]) -> Option<Reply> {
    let mut info = Info::default();
    let output = String::from_utf8_lossy(output);
    let mut messages = output.lines().map(Message::parse).inspect(|message| info.update(message));
    let done = messages.find(|message| message.command == "done")?;
    info.into_reply(position, done.get("move")?, Duration::ZERO).ok()
}
