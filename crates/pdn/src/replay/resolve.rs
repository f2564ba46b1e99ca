//! Moves that need a closer look: routes, wrong signs, split or ambiguous captures, and errors.

use std::ops::Range;

use damier_rules::{Move, MoveList, Position, excerpt};

use super::{Progress, Replay, lookahead::steps};
use crate::{
    Finding, Kind, Note,
    syntax::{Code, Element, Item, Written, codes_of, outermost},
};

impl Replay<'_> {
    /// Plays the move that is the first item, and says how many items that used.
    pub(super) fn unusual_move(
        &mut self,
        progress: &mut Progress,
        written: Written,
        items: &[Item],
    ) -> Result<usize, Box<Finding>> {
        let (position, span) = (progress.line.end, items[0].span());
        let codes = codes_of(self.text, span.clone(), written);
        let (played, end) = match self.lookahead.squares.moves(&position, &codes)[..] {
            [only] => (only, span.end),
            _ => self.read_with_later_moves(&position, items)?,
        };
        if written.captures.is_some_and(|captures| captures != played.is_capture()) {
            self.findings.say(Kind::WrongSign, span.clone(), || {
                let kind = if played.is_capture() { "the capture" } else { "the quiet move" };
                let (text, name) = (excerpt(&self.text[span]), position.move_name(played));
                format!("{text} is read as {kind} {name}")
            });
        }
        progress.advance(played);
        let used = items.iter().take_while(|item| item.start < end).count();
        for between in outermost(&items[..used]).filter(|item| item.written().is_none()) {
            if !matches!(between.element, Element::Strength | Element::Nag(_)) {
                progress.note(Note::Comment(super::as_comment(&self.text[between.span()])));
            }
        }
        Ok(used)
    }

    /// The move, and where its text ends.
    #[cold]
    fn read_with_later_moves(
        &mut self,
        position: &Position,
        items: &[Item],
    ) -> Result<(Move, usize), Box<Finding>> {
        // No reading is settled by moves further off than a long game.
        let steps = steps(self.text, &items[..items.len().min(4096)]);
        let (moves, used) = self.lookahead.readings(position, &steps);
        if moves.is_empty() {
            return Err(self.illegal(position, &steps[0].codes, steps[0].span.clone()));
        }
        let span = steps[0].span.start..steps[used - 1].span.end;
        let mut best = moves.clone();
        if moves.len() > 1 {
            let reach =
                |&played: &Move| self.lookahead.reach(position.play(played), &steps[used..]);
            let reaches: Vec<usize> = moves.iter().map(reach).collect();
            let furthest = reaches.iter().max().filter(|_| self.lookahead.budget > 0);
            let mut reaches = reaches.iter();
            best.retain(|_| furthest.is_none() || reaches.next() == furthest);
        }
        let [played] = best[..] else { return Err(self.ambiguous(position, &best, span)) };
        let (kind, how) = match moves.len() {
            1 => (Kind::SplitCapture, "is read as one capture:"),
            _ => (Kind::SettledCapture, "is ambiguous, and the moves after it leave only"),
        };
        self.findings.say(kind, span.clone(), || {
            format!("{} {how} {}", excerpt(&self.text[span.clone()]), position.move_name(played))
        });
        Ok((played, span.end))
    }

    fn illegal(&self, position: &Position, codes: &[Code], span: Range<usize>) -> Box<Finding> {
        if self.is_trial || self.findings.is_full(Kind::IllegalMove) {
            return Box::new(Finding::new(Kind::IllegalMove, span));
        }
        let squares = self.lookahead.squares;
        let text = excerpt(&self.text[span.clone()]);
        let why = match codes[0].file_alone() {
            Some(_) => position.parse_move(&text).err().map(|error| error.to_string()),
            None => squares.with_all(codes, |squares| position.why_illegal(squares).to_string()),
        };
        let why = why.unwrap_or_else(|| {
            let lacking = format!("a square that the {} board does not have", position.variant());
            match self.runs_into_number(codes, &span) {
                true => format!("it ends on {lacking}; is a space missing before a move number?"),
                false => format!("it names {lacking}"),
            }
        });
        let mut finding =
            Finding::new(Kind::IllegalMove, span).saying(format!("{text} is illegal: {why}"));
        finding.notes.push(format!("position: {position}"));
        let legal = position.legal_move_names();
        if !legal.is_empty() {
            finding.notes.push(format!("legal moves: {}", legal.join(" ")));
        }
        Box::new(finding)
    }

    fn runs_into_number(&self, codes: &[Code], span: &Range<usize>) -> bool {
        let is_off_board = |&last: &Code| self.lookahead.squares.get(last).is_none();
        self.text[span.end..].starts_with('.') && codes.last().is_some_and(is_off_board)
    }

    fn ambiguous(&self, position: &Position, moves: &MoveList, span: Range<usize>) -> Box<Finding> {
        if self.is_trial || self.findings.is_full(Kind::AmbiguousMove) {
            return Box::new(Finding::new(Kind::AmbiguousMove, span));
        }
        let names = position.move_names(moves);
        let text = excerpt(&self.text[span.clone()]);
        let mut finding = Finding::new(Kind::AmbiguousMove, span)
            .saying(format!("{text} is ambiguous: it could be {}", names.join(" or ")));
        finding.notes.push(format!("position: {position}"));
        Box::new(finding)
    }
}
