//! The puzzles in and around one game.

use damier_engine::{Engine, SearchError};
use damier_rules::{Game, Move, Side};

use super::candidate::{self, Candidate, Motif};
use crate::{Attempt, Filter, Kind, Objective, Progress, Puzzle, line::Play, prove};

const SCREENING_NODES: u64 = 16_000;
/// How many candidates off the game are tried for each puzzle that is wanted of them.
const TRIES_A_PUZZLE: usize = 30;
/// The most combinations of three plies off the game, unless a filter chooses.
const SHORT_A_GAME: usize = 1;

/// How games are mined.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mining {
    /// The size of a proof: see [`prove`].
    pub nodes: u64,
    /// The most puzzles from moves that were not played, for each game.
    pub possible_per_game: usize,
    /// Which puzzles are wanted.
    pub filter: Filter,
}

impl Default for Mining {
    fn default() -> Mining {
        Mining { nodes: 500_000, possible_per_game: 3, filter: Filter::default() }
    }
}

impl Mining {
    /// The proved puzzles in and around a game, in the order of its moves. Their source has its
    /// kind, ply and moves filled in. The result depends on nothing that the engine did before.
    ///
    /// # Errors
    /// If a tablebase is damaged, or the engine is for another variant.
    pub fn puzzles(&self, engine: &mut Engine, game: &Game) -> Result<Vec<Puzzle>, SearchError> {
        let mut miner = Miner::new(self, engine, game, None);
        miner.mine_main_line()?;
        let kinds = &self.filter.kinds;
        if kinds.is_empty() || kinds.contains(&Kind::Possible) || kinds.contains(&Kind::Save) {
            miner.mine_side_lines()?;
        }
        miner.found.sort_by_key(|puzzle| puzzle.source.ply);
        Ok(miner.found)
    }

    /// [`Mining::puzzles`], but only the shots and saves that one side missed or really allowed.
    ///
    /// # Errors
    /// As [`Mining::puzzles`].
    pub fn mistakes(
        &self,
        engine: &mut Engine,
        game: &Game,
        side: Side,
    ) -> Result<Vec<Puzzle>, SearchError> {
        let mut miner = Miner::new(self, engine, game, Some(side));
        miner.mine_main_line()?;
        Ok(miner.found)
    }
}

/// The work on one game.
struct Miner<'a> {
    settings: &'a Mining,
    engine: &'a mut Engine,
    game: &'a Game,
    mistakes_of: Option<Side>,
    /// The motifs of the sound puzzles so far, wanted or not.
    motifs: Vec<Motif>,
    found: Vec<Puzzle>,
}

impl<'a> Miner<'a> {
    fn new(
        settings: &'a Mining,
        engine: &'a mut Engine,
        game: &'a Game,
        mistakes_of: Option<Side>,
    ) -> Miner<'a> {
        engine.clear();
        Miner { settings, engine, game, mistakes_of, motifs: Vec::new(), found: Vec::new() }
    }

    fn mine_main_line(&mut self) -> Result<(), SearchError> {
        // The rest of a combination, a move or two later, is no new puzzle.
        let mut covered_until = 0;
        for candidate in candidate::in_game(self.engine, self.game)? {
            let ply = candidate.shared_plies + candidate.lead_in.len();
            if ply >= covered_until
                && let Some(puzzle) = self.try_candidate(&candidate)?
            {
                if puzzle.solution().first() == self.game.moves().get(ply) {
                    covered_until = ply + puzzle.solution().len();
                }
                self.found.push(puzzle);
            }
        }
        Ok(())
    }

    /// Takes the longest combinations, and a short one only when the longer ones give no more.
    fn mine_side_lines(&mut self) -> Result<(), SearchError> {
        let wanted = self.settings.possible_per_game;
        if wanted == 0 {
            return Ok(());
        }
        let mut candidates = candidate::off_game(self.engine, self.game)?;
        candidates.sort_by_cached_key(Candidate::priority);
        let mut queues = [Vec::new(), Vec::new(), Vec::new()];
        for candidate in candidates.iter().rev() {
            queues[3 - (candidate.preview.plies.len() / 2).clamp(1, 3)].push(candidate);
        }
        let enough = self.found.len().saturating_add(wanted);
        let [long, middling, short] = &mut queues;
        for queue in [long, middling] {
            while self.found.len() < enough && !queue.is_empty() {
                self.take_one(queue)?;
            }
        }
        // A single two-for-one is all that most of these are, and a set needs few of them.
        let short_ones = if self.settings.filter.is_broad() { SHORT_A_GAME } else { wanted };
        let enough = enough.min(self.found.len().saturating_add(short_ones));
        while self.found.len() < enough && !short.is_empty() {
            self.take_one(short)?;
        }
        Ok(())
    }

    /// Adds the first puzzle from the end of the queue. A queue that gives none is emptied.
    fn take_one(&mut self, queue: &mut Vec<&Candidate>) -> Result<(), SearchError> {
        for _ in 0..TRIES_A_PUZZLE {
            queue.retain(|candidate| self.is_new(&candidate.preview));
            let Some(candidate) = queue.pop() else { break };
            if let Some(puzzle) = self.try_candidate(candidate)? {
                self.found.push(puzzle);
                return Ok(());
            }
        }
        queue.clear();
        Ok(())
    }

    fn try_candidate(&mut self, candidate: &Candidate) -> Result<Option<Puzzle>, SearchError> {
        if self.try_with(candidate, SCREENING_NODES.min(self.settings.nodes))?.is_none() {
            return Ok(None);
        }
        let puzzle = self.try_with(candidate, self.settings.nodes)?;
        self.motifs.extend(puzzle.iter().map(|puzzle| Motif::of(&puzzle.play())));
        Ok(puzzle)
    }

    /// The candidate's puzzle, if a proof of this size finds it sound and it is new and wanted.
    fn try_with(
        &mut self,
        candidate: &Candidate,
        nodes: u64,
    ) -> Result<Option<Puzzle>, SearchError> {
        let Some(mut puzzle) = prove(self.engine, &candidate.position, nodes)? else {
            return Ok(None);
        };
        let is_mistake = self.describe(&mut puzzle, candidate);
        let is_wanted = is_mistake && self.settings.filter.accepts(&puzzle);
        if !is_wanted && self.is_in_game(candidate) {
            // So that a later part of the combination does not pass for a puzzle of its own.
            self.motifs.push(Motif::of(&puzzle.play()));
            return Ok(None);
        }
        Ok((is_wanted && self.is_new(&puzzle.play())).then_some(puzzle))
    }

    /// Fills in the source, and says whether the puzzle passes `mistakes_of`.
    fn describe(&self, puzzle: &mut Puzzle, candidate: &Candidate) -> bool {
        let ply = candidate.shared_plies + candidate.lead_in.len();
        let sequel = if self.is_in_game(candidate) { &self.game.moves()[ply..] } else { &[] };
        let was_missed = is_missed(puzzle, sequel);
        puzzle.source.kind = Some(match sequel {
            _ if puzzle.objective() == Objective::Draw => Kind::Save,
            [] => Kind::Possible,
            _ if was_missed => Kind::Missed,
            _ => Kind::Played,
        });
        puzzle.source.ply = Some(ply as u64 + 1);
        puzzle.source.lead_in =
            self.game.positions()[candidate.shared_plies].line_name(&candidate.lead_in);
        puzzle.source.game_move = candidate.position.line_name(&sequel[..sequel.len().min(1)]);
        self.mistakes_of
            .is_none_or(|side| if side == puzzle.solver() { was_missed } else { ply > 0 })
    }

    fn is_in_game(&self, candidate: &Candidate) -> bool {
        self.game.moves()[candidate.shared_plies..].starts_with(&candidate.lead_in)
    }

    fn is_new(&self, play: &Play) -> bool {
        let motif = Motif::of(play);
        !self.motifs.iter().any(|known| known.repeats(&motif))
    }
}

/// Whether the solver went wrong before the game ended or took another defence.
fn is_missed(puzzle: &Puzzle, sequel: &[Move]) -> bool {
    let mut attempt = Attempt::new(puzzle);
    for turn in sequel.chunks(2) {
        match attempt.play(turn[0]) {
            Progress::Wrong => return true,
            Progress::Reply(reply) if turn.get(1) == Some(&reply) => {}
            _ => break,
        }
    }
    false
}
