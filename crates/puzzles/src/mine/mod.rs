//! Finding the puzzles in a game.
//!
//! Tiny searches pick candidates, a short proof weeds them out, and only the survivors get the real
//! proof.

mod candidate;
mod self_play;

use candidate::{Candidate, Idea};
use damier_engine::{Engine, SearchError};
use damier_rules::{Game, Move, Side};
pub use self_play::self_play;

use crate::{Attempt, Filter, Goal, Kind, Progress, Puzzle, line::Play, prove};

const SCREENING_NODES: u64 = 16_000;
/// How many candidates off the game are tried for each puzzle that is wanted of them.
const TRIES_A_PUZZLE: usize = 30;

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
        let mut mine = Mine::new(self, engine, game, None);
        mine.work_game()?;
        let kinds = &self.filter.kinds;
        if kinds.is_empty() || kinds.contains(&Kind::Possible) || kinds.contains(&Kind::Save) {
            mine.work_sidelines()?;
        }
        mine.found.sort_by_key(|puzzle| puzzle.source.ply);
        Ok(mine.found)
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
        let mut mine = Mine::new(self, engine, game, Some(side));
        mine.work_game()?;
        Ok(mine.found)
    }
}

/// The work on one game.
struct Mine<'a> {
    settings: &'a Mining,
    engine: &'a mut Engine,
    game: &'a Game,
    mistakes_of: Option<Side>,
    /// The ideas of the sound puzzles so far, wanted or not.
    ideas: Vec<Idea>,
    found: Vec<Puzzle>,
}

impl<'a> Mine<'a> {
    fn new(
        settings: &'a Mining,
        engine: &'a mut Engine,
        game: &'a Game,
        mistakes_of: Option<Side>,
    ) -> Mine<'a> {
        engine.clear();
        Mine { settings, engine, game, mistakes_of, ideas: Vec::new(), found: Vec::new() }
    }

    fn work_game(&mut self) -> Result<(), SearchError> {
        // The rest of a combination, a move or two later, is no new puzzle.
        let mut told_until = 0;
        for candidate in candidate::in_game(self.engine, self.game)? {
            let ply = candidate.shared_plies + candidate.lead_in.len();
            if ply >= told_until
                && let Some(puzzle) = self.try_candidate(&candidate)?
            {
                if puzzle.solution().first() == self.game.moves().get(ply) {
                    told_until = ply + puzzle.solution().len();
                }
                self.found.push(puzzle);
            }
        }
        Ok(())
    }

    /// Takes a long, a middling and a short combination in turn, for a spread of difficulty.
    fn work_sidelines(&mut self) -> Result<(), SearchError> {
        let wanted = self.settings.possible_per_game;
        if wanted == 0 {
            return Ok(());
        }
        let mut candidates = candidate::off_game(self.engine, self.game)?;
        candidates.sort_by_cached_key(Candidate::dullness);
        let mut queues = [Vec::new(), Vec::new(), Vec::new()];
        for candidate in candidates.iter().rev() {
            queues[3 - candidate.sketch.decisions().clamp(1, 3)].push(candidate);
        }
        let enough = self.found.len().saturating_add(wanted);
        while self.found.len() < enough && queues.iter().any(|queue| !queue.is_empty()) {
            for queue in &mut queues {
                if self.found.len() < enough {
                    self.take_one(queue)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the first puzzle from the end of the queue. A queue that gives none is emptied.
    fn take_one(&mut self, queue: &mut Vec<&Candidate>) -> Result<(), SearchError> {
        for _ in 0..TRIES_A_PUZZLE {
            queue.retain(|candidate| self.is_new(&candidate.sketch));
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
        self.ideas.extend(puzzle.iter().map(|puzzle| Idea::of(&puzzle.play())));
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
            self.ideas.push(Idea::of(&puzzle.play()));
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
            _ if puzzle.goal() == Goal::Draw => Kind::Save,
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
        let idea = Idea::of(play);
        !self.ideas.iter().any(|known| known.repeats(&idea))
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
