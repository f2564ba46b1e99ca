//! Recovering the routes of a capture.

use super::walk::{Collector, follow};
use crate::{Jump, Move, Position, Priority, Route, Rules, Square};

/// Up to `most` routes of a capture that land on all of `stops` in order.
pub(crate) fn routes<R: Rules>(
    position: &Position,
    wanted: Move,
    stops: &[Square],
    most: usize,
) -> Vec<Route> {
    let capturer = wanted.from.set() & position.own();
    let mut king_order = None;
    if R::TABLE.priority == Priority::Italian {
        follow::<R>(position, capturer, &mut |capture, order| {
            king_order = king_order.max((capture == wanted).then_some(order));
        });
    }
    let mut search =
        Search { wanted, stops, most, king_order, current: Route::new(), found: Vec::new() };
    follow::<R>(position, capturer, &mut search);
    search.found
}

struct Search<'a> {
    wanted: Move,
    stops: &'a [Square],
    most: usize,
    /// The only order allowed, where kings must be taken earliest.
    king_order: Option<u32>,
    current: Route,
    found: Vec<Route>,
}

impl Collector for Search<'_> {
    fn finish(&mut self, capture: Move, king_order: u32) {
        if capture == self.wanted
            && self.king_order.is_none_or(|allowed| allowed == king_order)
            && self.progress() == self.stops.len()
            && self.found.len() < self.most
        {
            self.found.push(self.current.clone());
        }
    }

    fn enter(&mut self, jump: Jump) {
        self.current.push(jump);
    }

    fn leave(&mut self) {
        self.current.pop();
    }

    fn wants(&self, victim: Square) -> bool {
        let jumps = self.wanted.captured.len() as usize;
        self.wanted.captured.contains(victim)
            && self.found.len() < self.most
            && self.current.len() + self.stops.len() - self.progress() <= jumps
    }

    /// The stops made so far.
    fn progress(&self) -> usize {
        let mut landings = self.current.iter().map(|jump| jump.landing);
        self.stops.iter().take_while(|&&stop| landings.any(|landing| landing == stop)).count()
    }
}
