//! Driving an outside engine.

use std::{
    io,
    path::PathBuf,
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use damier_rules::{Game, Move, MoveError, Position, Variant};

use super::{
    Level,
    message::Message,
    notation::{line_text, parse_line, parse_move, parse_score, position_text},
    process::Process,
};
use crate::Score;

const GREETING_TIME: Duration = Duration::from_secs(10);
/// Engines may load gigabytes of tables.
const LOADING_TIME: Duration = Duration::from_secs(300);

/// How to start an engine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The program and its arguments, quoted as in a shell. No shell is run.
    pub command: String,
    /// The folder to run it in.
    pub folder: Option<PathBuf>,
    /// Names and values for `set-param`.
    pub params: Vec<(String, String)>,
    /// How long a search may go on past its time before the engine counts as hung. For a search
    /// limited only by depth or nodes, this is all the time that it has.
    pub patience: Duration,
}

impl Launch {
    /// A command with no parameters, and ten minutes' patience.
    pub fn new(command: impl Into<String>) -> Launch {
        let patience = Duration::from_secs(600);
        Launch { command: command.into(), folder: None, params: Vec::new(), patience }
    }
}

/// An engine that failed.
#[derive(Debug, thiserror::Error)]
#[error("the engine \"{engine}\" {fault}")]
pub struct ClientError {
    /// Its name, or its command if it gave none.
    pub engine: String,
    /// What it did.
    pub fault: Fault,
}

/// What an engine did wrong. It displays as the rest of a sentence about the engine.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("crashed or ended before it said \"{awaited}\" ({how})")]
    Ended { awaited: &'static str, how: String },
    #[error("hung: it did not say \"{awaited}\" within {:.1} s", .waited.as_secs_f64())]
    Hung { awaited: &'static str, waited: Duration },
    #[error("reported an error: {0}")]
    Reported(String),
    #[error("played the illegal move {text:?} in {fen}: {cause}")]
    IllegalMove { text: String, fen: String, cause: Box<MoveError> },
    #[error("does not play {variant} draughts, only: {offered}")]
    Variant { variant: Variant, offered: String },
    #[error("has no parameter {name:?}; it has: {offered}")]
    Param { name: String, offered: String },
}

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

/// A running engine, which ends when this is dropped. After an error, start another.
pub struct Client {
    process: Process,
    name: String,
    patience: Duration,
}

impl Client {
    /// Starts an engine and waits until it is ready to play a variant. One that offers no choice
    /// of variants is trusted to play this one.
    ///
    /// # Errors
    /// If it does not start, does not speak Hub 2, or lacks the variant or a parameter.
    pub fn start(launch: &Launch, variant: Variant) -> Result<Client, ClientError> {
        let name = launch.command.clone();
        let process = Process::spawn(&launch.command, launch.folder.as_deref())
            .map_err(|error| ClientError { engine: name.clone(), fault: Fault::Start(error) })?;
        let mut client = Client { process, name, patience: launch.patience };
        client.greet(launch, variant).map_err(|fault| client.blame(fault))?;
        Ok(client)
    }

    /// The name and version that it gave.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The processor time that it and its child processes have used. Known on Linux only.
    pub fn cpu_time(&self) -> Option<Duration> {
        self.process.cpu_time()
    }

    /// Makes it forget earlier searches.
    ///
    /// # Errors
    /// If it has crashed or hangs.
    pub fn new_game(&mut self) -> Result<(), ClientError> {
        self.process.send(&[Message::new("new-game"), Message::new("ping")]);
        let patience = self.patience.max(GREETING_TIME);
        self.wait_for("pong", patience, drop).map(drop).map_err(|fault| self.blame(fault))
    }

    /// Asks for a move to play. The game must have a legal move.
    ///
    /// # Errors
    /// If it crashes, hangs, reports an error or gives an illegal move.
    pub fn think(&mut self, game: &Game, level: &Level) -> Result<Reply, ClientError> {
        self.search(game, level, "think").map_err(|fault| self.blame(fault))
    }

    /// [`Client::think`], but the score matters, even of a forced move.
    ///
    /// # Errors
    /// As [`Client::think`].
    pub fn analyze(&mut self, game: &Game, level: &Level) -> Result<Reply, ClientError> {
        self.search(game, level, "analyze").map_err(|fault| self.blame(fault))
    }

    fn greet(&mut self, launch: &Launch, variant: Variant) -> Result<(), Fault> {
        self.process.send(&[Message::new("hub")]);
        let (mut name, mut declared) = (None, Vec::new());
        self.wait_for("wait", GREETING_TIME, |message| match message.command.as_str() {
            "id" if message.get("name").is_some() => {
                let words = ["name", "version"].into_iter().filter_map(|key| message.get(key));
                name = Some(words.collect::<Vec<_>>().join(" "));
            }
            "param" if declared.len() < 1_000 => declared.push(message),
            _ => {}
        })?;
        self.name = name.unwrap_or_else(|| launch.command.clone());
        self.process.send(&configuration(&declared, launch, variant)?);
        self.process.send(&[Message::new("init")]);
        self.wait_for("ready", LOADING_TIME, drop).map(drop)
    }

    fn search(&mut self, game: &Game, level: &Level, mode: &str) -> Result<Reply, Fault> {
        let first = &game.positions()[0];
        let moves = Some(line_text(first, game.moves())).filter(|moves| !moves.is_empty());
        let pos = Message::new("pos").with("pos", position_text(first)).with_some("moves", moves);
        let started = Instant::now();
        self.process.send(&[pos, level.message(), Message::new("go").with_flag(mode)]);
        let mut info = Info::default();
        let allowed = level.longest().unwrap_or_default().saturating_add(self.patience);
        let done = self.wait_for("done", allowed, |message| info.update(&message))?;
        info.into_reply(game.position(), done.get("move").unwrap_or(""), started.elapsed())
    }

    /// Reads up to the awaited command, and hands `other` the lines before it.
    fn wait_for(
        &mut self,
        awaited: &'static str,
        allowed: Duration,
        mut other: impl FnMut(Message),
    ) -> Result<Message, Fault> {
        let deadline = Instant::now() + allowed.min(Duration::from_secs(u32::MAX.into()));
        loop {
            match self.process.receive(deadline) {
                Ok(message) if message.command == awaited => return Ok(message),
                Ok(message) if message.command == "error" => {
                    let text =
                        message.get("message").map_or_else(|| message.to_string(), String::from);
                    return Err(Fault::Reported(text));
                }
                Ok(message) => other(message),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(Fault::Hung { awaited, waited: allowed });
                }
                Err(_) => return Err(Fault::Ended { awaited, how: self.process.end() }),
            }
        }
    }

    fn blame(&self, fault: Fault) -> ClientError {
        ClientError { engine: self.name.clone(), fault }
    }
}

/// The `set-param` lines for a variant and the user's choices, given the engine's `param` lines.
fn configuration(
    declared: &[Message],
    launch: &Launch,
    variant: Variant,
) -> Result<Vec<Message>, Fault> {
    let find = |name| declared.iter().find(|param| param.get("name") == Some(name));
    let set =
        |name: &str, value: &str| Message::new("set-param").with("name", name).with("value", value);
    let mut messages = Vec::new();
    if let Some(offered) = find("variant").and_then(|param| param.get("values"))
        && launch.params.iter().all(|(name, _)| name != "variant")
    {
        let value = offered.split_whitespace().find(|name| name.parse() == Ok(variant));
        let missing = || Fault::Variant { variant, offered: offered.to_owned() };
        messages.push(set("variant", value.ok_or_else(missing)?));
    }
    for (name, value) in &launch.params {
        if find(name).is_none() {
            let names: Vec<_> = declared.iter().filter_map(|param| param.get("name")).collect();
            let offered = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return Err(Fault::Param { name: name.clone(), offered });
        }
        messages.push(set(name, value));
    }
    Ok(messages)
}

/// The latest value of each field, since an `info` line may hold any subset.
#[derive(Default)]
struct Info {
    score: Option<Score>,
    depth: Option<u8>,
    nodes: Option<u64>,
    line: String,
}

impl Info {
    fn update(&mut self, message: &Message) {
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

    fn into_reply(self, position: &Position, text: &str, time: Duration) -> Result<Reply, Fault> {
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
