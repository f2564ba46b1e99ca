//! Telling new games from those that a master archive has. The master's games are spooled first.

use damier_pdn::{Game, Line};
use rustc_hash::FxHashMap;

use crate::dedupe::{self, Gains, Likeness, Pair};

/// The pairs that concern new games, each with a new game first. A game of which the master has any
/// copy is [`Likeness::InMaster`]. Pairs of two new games count only for `dedupe`.
pub fn pairs_of_new_games(pairs: Vec<Pair>, master_games: u32, dedupe: bool) -> Vec<Pair> {
    let is_new = |game: u32| game >= master_games;
    let is_copy = |pair: &Pair| pair.likeness == Likeness::Copy;
    // Copies point to the fullest of them, which may be new.
    let mut known = FxHashMap::default();
    for pair in pairs.iter().filter(|it| is_copy(it) && !is_new(it.game) && is_new(it.other)) {
        known.entry(pair.other).or_insert(pair.game);
    }
    let in_master = |game, other| Pair { game, likeness: Likeness::InMaster, other };
    let of_pair = |pair: Pair| match (is_new(pair.game), is_new(pair.other)) {
        (true, false) if is_copy(&pair) => Some(in_master(pair.game, pair.other)),
        (true, true) if is_copy(&pair) && known.contains_key(&pair.other) => {
            Some(in_master(pair.game, known[&pair.other]))
        }
        (true, other_is_new) => (dedupe || !other_is_new).then_some(pair),
        (false, true) => matches!(pair.likeness, Likeness::Conflict | Likeness::NearCopy)
            .then_some(Pair { game: pair.other, other: pair.game, ..pair }),
        (false, false) => None,
    };
    let mut pairs: Vec<_> =
        pairs.into_iter().filter_map(of_pair).filter(|it| !known.contains_key(&it.game)).collect();
    pairs.extend(known.iter().map(|(&game, &other)| in_master(game, other)));
    pairs
}

/// What the master's copy lacks, and whether that includes moves. Nothing if they are two games.
pub fn news(mut master: Game, mut new: Game, source_tag: Option<&str>) -> Option<(Gains, bool)> {
    if let Some(tag) = source_tag {
        [&mut master, &mut new].into_iter().for_each(|game| game.tags.set(tag, "?"));
    }
    let is_longer = new.line.moves().len() > master.line.moves().len();
    if is_longer {
        let shorter = std::mem::replace(
            &mut master.line,
            Line::with_moves(new.line.start(), new.line.moves().to_vec()),
        );
        master.line.merge_notes(&shorter).or(shorter.moves().is_empty().then_some(false))?;
    }
    dedupe::merge(&mut master, &new).map(|gains| (gains, is_longer))
}
