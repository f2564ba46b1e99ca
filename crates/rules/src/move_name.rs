//! Writing moves.

use std::fmt;

use crate::{Move, Notation, Position};

/// How much of a capture is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteStyle {
    /// The ends, with the route only when they are ambiguous. This is strict PDN.
    WhereNeeded,
    /// Every stop.
    Full,
    /// The ends, then the victims, as the Hub protocol has it.
    Victims,
}

/// A legal move as text.
#[derive(Clone, Copy, Debug)]
pub struct MoveName {
    position: Position,
    named: Move,
    notation: Notation,
    style: RouteStyle,
    /// Whether another capture has the same ends, if that is known already.
    is_ambiguous: Option<bool>,
}

impl MoveName {
    /// The same move in a chosen notation.
    #[must_use]
    pub fn notation(self, notation: Notation) -> MoveName {
        MoveName { notation, ..self }
    }

    /// The same move with more or less of its route.
    #[must_use]
    pub fn style(self, style: RouteStyle) -> MoveName {
        MoveName { style, ..self }
    }

    /// Appends the name. This is several times faster than formatting it.
    pub fn push_to(&self, text: &mut String) {
        let MoveName { position, named, notation, style, .. } = *self;
        let variant = position.variant();
        let sign = match (named.is_capture(), style) {
            (false, _) => '-',
            (true, RouteStyle::Victims) => 'x',
            (true, _) => variant.rules().capture_sign,
        };
        variant.square_name(named.from).notation(notation).push_to(text);
        let mut push = |square| {
            text.push(sign);
            variant.square_name(square).notation(notation).push_to(text);
        };
        match self.needs_route().then(|| position.route(named)).filter(|route| !route.is_empty()) {
            Some(route) => route.iter().for_each(|jump| push(jump.landing)),
            None => push(named.to),
        }
        if style == RouteStyle::Victims && named.is_capture() {
            variant.squares().filter(|&square| named.captured.contains(square)).for_each(push);
        }
    }

    fn needs_route(&self) -> bool {
        // A single jump has no stop between its ends, so its route says nothing more.
        self.named.captured.len() > 1
            && match self.style {
                RouteStyle::WhereNeeded => self.is_ambiguous.unwrap_or_else(|| {
                    self.position.captures_between(self.named.from, self.named.to).len() > 1
                }),
                RouteStyle::Full => true,
                RouteStyle::Victims => false,
            }
    }
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.pad(&text)
    }
}

impl Position {
    /// A legal move as strict PDN in the variant's notation.
    pub fn move_name(&self, named: Move) -> MoveName {
        let notation = self.variant().notation();
        MoveName {
            position: *self,
            named,
            notation,
            style: RouteStyle::WhereNeeded,
            is_ambiguous: None,
        }
    }

    /// Legal moves played one after another from here, separated by spaces.
    pub fn line_name(&self, line: &[Move]) -> String {
        self.line_name_with(line, |name| name)
    }

    /// [`Position::line_name`], with each move's notation or style changed by `restyle`.
    pub fn line_name_with(&self, line: &[Move], restyle: impl Fn(MoveName) -> MoveName) -> String {
        let mut text = String::new();
        let mut position = *self;
        for &played in line {
            if !text.is_empty() {
                text.push(' ');
            }
            restyle(position.move_name(played)).push_to(&mut text);
            position = position.play(played);
        }
        text
    }

    /// The name of every legal move, in the order of their squares' numbers.
    pub fn legal_move_names(&self) -> Vec<String> {
        self.move_names(&self.legal_moves())
    }

    /// The names of some legal moves, in the order of their squares' numbers. This lists the legal
    /// moves once, and not once for each name.
    pub fn move_names(&self, moves: &[Move]) -> Vec<String> {
        let (variant, legal) = (self.variant(), self.legal_moves());
        let ends = |named: &Move| (variant.number(named.from), variant.number(named.to));
        let mut sorted = moves.to_vec();
        sorted.sort_by_key(ends);
        let name = |named: Move| {
            let is_ambiguous = legal.iter().filter(|other| ends(other) == ends(&named)).count() > 1;
            MoveName { is_ambiguous: Some(is_ambiguous), ..self.move_name(named) }.to_string()
        };
        sorted.into_iter().map(name).collect()
    }
}
