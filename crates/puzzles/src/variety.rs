//! Choosing puzzles that differ from each other.

use crate::Puzzle;

/// Up to `count` of the puzzles, in their order, with as wide a spread of theme, length and
/// difficulty as they allow.
pub fn varied(puzzles: Vec<Puzzle>, count: usize) -> Vec<Puzzle> {
    let traits: Vec<_> = puzzles.iter().map(Traits::of).collect();
    // For each puzzle that is not chosen, how much it has in common with those that are.
    let mut likeness = vec![Some(0); puzzles.len()];
    for _ in 0..count.min(puzzles.len()) {
        let open = likeness.iter().enumerate().filter_map(|(index, it)| Some(((*it)?, index)));
        let Some((_, chosen)) = open.min() else { break };
        likeness[chosen] = None;
        for (likeness, other) in likeness.iter_mut().zip(&traits) {
            *likeness = likeness.map(|so_far| so_far + traits[chosen].likeness(other));
        }
    }
    puzzles.into_iter().zip(likeness).filter(|(_, it)| it.is_none()).map(|(it, _)| it).collect()
}

struct Traits<'a> {
    puzzle: &'a Puzzle,
    idea: Option<crate::Theme>,
    moves: usize,
}

impl Traits<'_> {
    fn of(puzzle: &Puzzle) -> Traits<'_> {
        Traits { puzzle, idea: puzzle.main_theme(), moves: puzzle.solution().len().div_ceil(2) }
    }

    fn likeness(&self, other: &Traits) -> u64 {
        let [own, others] = [self.puzzle, other.puzzle];
        let shared = [
            (4, self.idea == other.idea),
            (2, own.themes() == others.themes()),
            (3, self.moves == other.moves),
            (3, own.difficulty().level() == others.difficulty().level()),
            (1, own.objective() == others.objective()),
        ];
        shared.into_iter().map(|(weight, is_shared)| weight * u64::from(is_shared)).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::PuzzleFile;

    #[test]
    fn a_varied_dozen_has_more_ideas_lengths_and_levels_than_the_first() {
        let all = PuzzleFile::parse(include_str!("../data/starter.csv"), None).unwrap().puzzles;
        let kinds = |puzzles: &[crate::Puzzle]| {
            let ideas: BTreeSet<_> = puzzles.iter().map(|it| it.main_theme()).collect();
            let lengths: BTreeSet<_> = puzzles.iter().map(|it| it.solution().len()).collect();
            let levels: BTreeSet<_> = puzzles.iter().map(|it| it.difficulty().level()).collect();
            [ideas.len(), lengths.len(), levels.len()]
        };
        let (first, varied) = (kinds(&all[..12]), kinds(&super::varied(all, 12)));
        assert!(
            varied[0] > first[0] && varied[1] >= first[1] && varied[2] == 3,
            "{first:?} {varied:?}"
        );
    }
}
