//! The searches of one game, by this engine or another.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use damier_rules::Game;

use super::{Effort, ReviewError, compare_children, query::Query};
use crate::{
    Analysis, Engine, Line, Score, SearchError,
    hub::{Client, Level},
};

/// Under a time limit it takes its share of the threads that no other game is using, which is all
/// of them for a game that comes alone.
pub(super) struct Searcher<'a> {
    engine: Engine,
    effort: Effort,
    threads: usize,
    /// How many games are being searched now.
    busy: &'a AtomicUsize,
}

impl Searcher<'_> {
    pub fn start(engine: Engine, effort: Effort, busy: &AtomicUsize) -> Searcher<'_> {
        busy.fetch_add(1, Relaxed);
        Searcher { engine, effort, threads: 1, busy }
    }

    pub fn search(
        &mut self,
        game: &Game,
        query: Query,
        client: Option<&mut Client>,
    ) -> Result<Analysis, ReviewError> {
        match (client, query) {
            (None, _) => self.search_here(game, query),
            (Some(_), _) if self.is_in_tables(game)? => self.search_here(game, query),
            (Some(client), Query::Compare { played, nodes, needs_second_line }) => {
                let level = Level { nodes: nodes.or(self.effort.level.nodes), ..self.effort.level };
                let lines = self.effort.lines.max(1 + usize::from(needs_second_line));
                compare_children(game, played, lines, |game| match self.is_in_tables(game)? {
                    true => self.search_here(
                        game,
                        Query::Compare { played: None, nodes, needs_second_line: false },
                    ),
                    false => ask(client, game, &level),
                })
            }
            // Another engine need not obey a small limit of nodes, so its lines stay as they are.
            (Some(_), _) => Ok(Analysis::default()),
        }
    }

    fn search_here(&mut self, game: &Game, query: Query) -> Result<Analysis, ReviewError> {
        let share = (rayon::current_num_threads() / self.busy.load(Relaxed)).max(1);
        if self.effort.level.move_time.is_some()
            && std::mem::replace(&mut self.threads, share) != share
        {
            let spare = Engine::new(self.engine.variant());
            self.engine = std::mem::replace(&mut self.engine, spare).with_threads(share);
        }
        Ok(self.engine.search(game, &query.limits(&self.effort.limits()))?)
    }

    /// Where the tablebases hold the position, no engine knows better.
    fn is_in_tables(&self, game: &Game) -> Result<bool, SearchError> {
        self.engine.is_in_tablebases(game.position())
    }
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        self.busy.fetch_sub(1, Relaxed);
    }
}

/// Another engine's best line.
fn ask(client: &mut Client, game: &Game, level: &Level) -> Result<Analysis, ReviewError> {
    let reply = client.analyze(game, level)?;
    let Some(score) = reply.score else {
        return Err(ReviewError::NoScore {
            engine: client.name().to_owned(),
            position: *game.position(),
        });
    };
    // Hub cannot say that a score is proven, and every engine has its own figure for a win.
    let line = Line::new(Score::estimate(score.hundredths()), reply.line);
    Ok(Analysis::new(vec![line], reply.depth.unwrap_or(0), reply.nodes.unwrap_or(0), reply.time))
}
