//! Walking through a game and its variations, and adding to them.

use damier_rules::{DrawRules, Move, Position};

use crate::{Game, Line, Note};

/// A game with a place in it. A move that the game does not have becomes a variation, and every
/// note that it had stays.
#[derive(Clone, Debug)]
pub struct Editor {
    game: Game,
    /// For each variation on the way here, its place among the notes of the line around it.
    path: Vec<usize>,
    /// The moves played in the innermost line. In a variation there is at least one.
    ply: usize,
    /// How many moves of the main line were there from the start.
    recorded: usize,
}

impl Editor {
    /// Starts before the first move.
    pub fn new(game: Game) -> Editor {
        Editor { recorded: game.line.moves.len(), game, path: Vec::new(), ply: 0 }
    }

    /// The game with all that has been added.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that lead here, from the start or from the last setup.
    pub fn history(&self) -> damier_rules::Game {
        let rules = DrawRules::of(self.game.game_type());
        let mut history = damier_rules::Game::with_rules(self.game.line.start(), rules);
        for (line, plies) in self.stretches() {
            for (ply, position) in line.positions().enumerate().take(plies + 1) {
                if *history.position() != position {
                    history = damier_rules::Game::with_rules(position, rules);
                }
                line.moves[..plies].get(ply).into_iter().for_each(|&played| history.play(played));
            }
        }
        history
    }

    /// The position here.
    pub fn position(&self) -> Position {
        self.line().positions().nth(self.ply).unwrap_or(self.line().end)
    }

    /// The plies from the start of the game to here.
    pub fn plies(&self) -> usize {
        self.stretches().iter().map(|&(_, plies)| plies).sum()
    }

    /// Whether this is off the main line.
    pub fn is_in_variation(&self) -> bool {
        !self.path.is_empty()
    }

    /// The notes on the move that led here.
    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.line().notes(self.ply)
    }

    /// The moves that are recorded from here: the line's own, then those of its variations.
    pub fn continuations(&self) -> Vec<Move> {
        branches(self.line(), self.ply).into_iter().map(|(played, _)| played).collect()
    }

    /// Follows a legal move, and records it if it is new. Says whether it was.
    pub fn play(&mut self, played: Move) -> bool {
        let known = branches(self.line(), self.ply).into_iter().find(|branch| branch.0 == played);
        let is_new = known.is_none();
        let (position, ply) = (self.position(), self.ply);
        let line = self.line_mut();
        let turns = match known {
            Some((_, turns)) => turns,
            None if ply == line.moves.len() => {
                line.push(played);
                Vec::new()
            }
            None => {
                let variation = Line::with_moves(position, vec![played]);
                line.annotate(ply + 1, Note::Variation(variation.into()));
                vec![line.notes.partition_point(|&(at, _)| at <= ply + 1) - 1]
            }
        };
        self.ply = if turns.is_empty() { ply + 1 } else { 1 };
        self.path.extend(turns);
        is_new
    }

    /// Goes on by one move of this line, if it has one.
    pub fn forward(&mut self) -> bool {
        let goes_on = self.ply < self.line().moves.len();
        self.ply += usize::from(goes_on);
        goes_on
    }

    /// Goes back by one move, if there is one.
    pub fn back(&mut self) -> bool {
        let Some(before) = self.ply.checked_sub(1) else { return false };
        self.ply = before;
        while self.ply == 0
            && let Some(note) = self.path.pop()
        {
            self.ply = self.line().notes[note].0.saturating_sub(1);
        }
        true
    }

    /// Goes back to where the main line was left.
    pub fn leave_variations(&mut self) {
        while self.is_in_variation() {
            self.back();
        }
    }

    /// Adds a comment to the move that led here.
    pub fn comment(&mut self, text: &str) {
        let ply = self.ply;
        self.line_mut().annotate(ply, Note::Comment(text.to_owned()));
    }

    /// Removes the move that led here and the rest of its line, unless it is of the game itself.
    pub fn delete(&mut self) -> bool {
        let (ply, innermost) = (self.ply, self.path.last().copied());
        match innermost {
            None if ply <= self.recorded => return false,
            Some(note) if ply == 1 => {
                self.path.pop();
                let replaced = self.line_mut().notes.remove(note).0;
                // From the move that it replaced, one step back is where it branched off.
                self.ply = replaced;
            }
            _ => {
                let line = self.line_mut();
                line.moves.truncate(ply - 1);
                line.notes.retain(|&(at, _)| at < ply);
                line.end = line.positions().last().unwrap_or(line.start());
            }
        }
        self.back();
        true
    }

    fn line(&self) -> &Line {
        self.stretches().last().map_or(&self.game.line, |&(line, _)| line)
    }

    fn line_mut(&mut self) -> &mut Line {
        self.path.iter().fold(&mut self.game.line, |line, &note| match &mut line.notes[note].1 {
            Note::Variation(variation) => variation,
            _ => unreachable!("the path holds variations alone"),
        })
    }

    /// Each line on the way here, with the number of its moves that are played.
    fn stretches(&self) -> Vec<(&Line, usize)> {
        let (mut line, mut stretches) = (&self.game.line, Vec::new());
        for &note in &self.path {
            if let (replaced, Note::Variation(variation)) = &line.notes[note] {
                stretches.push((line, replaced.saturating_sub(1)));
                line = variation;
            }
        }
        stretches.push((line, self.ply));
        stretches
    }
}

/// The moves recorded after so many of a line, each with the variations that lead into it.
fn branches(line: &Line, plies: usize) -> Vec<(Move, Vec<usize>)> {
    let mut found = Vec::from_iter(line.moves.get(plies).map(|&own| (own, Vec::new())));
    let position = line.positions().nth(plies);
    for (note, (replaced, written)) in line.notes.iter().enumerate() {
        if let Note::Variation(variation) = written
            && *replaced == plies + 1
            && variation.positions().next() == position
        {
            let inner = branches(variation, 0).into_iter();
            found.extend(inner.map(|(played, turns)| (played, [vec![note], turns].concat())));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor(moves: &str) -> Editor {
        let text = format!("[GameType \"20\"] {moves} *");
        Editor::new(crate::read(&text, &Default::default()).next().unwrap().into_game().unwrap())
    }

    fn play(editor: &mut Editor, names: &str) -> Vec<bool> {
        let play = |name| editor.play(editor.position().parse_move(name).unwrap());
        names.split(' ').map(play).collect()
    }

    #[test]
    fn a_new_move_becomes_a_variation_and_a_known_one_is_followed() {
        let mut walked = editor("1. 32-28 {a} 19-23 (1... 18-23 (1... 17-22)) 2. 28x19");
        assert_eq!(play(&mut walked, "32-28 17-22 28x17"), [false, false, true]);
        assert_eq!((walked.plies(), walked.history().moves().len()), (3, 3));
        walked.leave_variations();
        assert_eq!(walked.continuations().len(), 3);
        assert_eq!(play(&mut walked, "20-25 37-32"), [true, true]);
        walked.comment("b");
        let expected = "1. 32-28 {a} 19-23 (1... 18-23 (1... 17-22 2. 28x17)) (1... 20-25 2. 37-32 {b}) 2. 28x19";
        assert_eq!(walked.game().to_string(), editor(expected).game().to_string());
    }

    #[test]
    fn only_what_is_not_the_game_can_be_deleted() {
        let mut walked = editor("1. 32-28 19-23");
        let before = walked.game().clone();
        play(&mut walked, "32-28 18-23 37-32");
        assert!(walked.delete() && walked.delete() && !walked.delete());
        assert_eq!(walked.plies(), 1);
        play(&mut walked, "19-23 28x19");
        assert!(walked.delete() && !walked.delete());
        assert_eq!(*walked.game(), before);
    }
}
