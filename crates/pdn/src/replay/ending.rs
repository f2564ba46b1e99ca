//! Whether a game stops where the rules end it, and with their result.

use std::ops::Range;

use damier_rules::{Draw, DrawClock, DrawRules, Position};

use crate::{
    Game, GameResult, Kind, Line,
    finding::Findings,
    header::describe,
    syntax::{Item, outermost},
};

/// How far back a repetition is looked for in the variants that set no limit on king moves.
const MEMORY: usize = 400;

pub(crate) fn check_ending(
    game: &Game,
    rules: DrawRules,
    items: &[Item],
    result_span: Range<usize>,
    findings: &mut Findings,
) {
    let (end, draw) = end_and_first_draw(&game.line, rules);
    let unplayed = draw.map_or(0, |(ply, _)| game.line.moves.len() - ply);
    if let Some((_, draw)) = draw.filter(|_| unplayed > 0) {
        let moves: Vec<_> = outermost(items).filter(|item| item.written().is_some()).collect();
        let span = moves.iter().rev().nth(unplayed - 1).map_or(0..0, |item| item.span());
        findings.say(Kind::PlayAfterDraw, span, || format!("play goes on after a draw: {draw}"));
    }
    let given = describe(game.result);
    if !end.can_move() {
        let due = GameResult::Win(!end.turn());
        if game.result != due && !game.result.winner().is_empty() {
            findings.say(Kind::ResultMismatch, result_span, || {
                format!(
                    "the result is {given}, but {} has no move and has lost",
                    end.turn().title()
                )
            });
        }
    } else if let (GameResult::Win(_), Some((_, draw)), 0) = (game.result, draw, unplayed) {
        findings.say(Kind::ResultMismatch, result_span, || {
            format!("the result is {given}, but the game ends in a draw: {draw}")
        });
    }
}

/// The last position, and the first draw that could be claimed with the plies before it.
fn end_and_first_draw(line: &Line, rules: DrawRules) -> (Position, Option<(usize, Draw)>) {
    let mut clock = DrawClock::default();
    let mut recent: Vec<Position> = Vec::new();
    let (mut end, mut first_draw) = (line.start(), None);
    for (ply, position) in line.positions().enumerate() {
        let before = std::mem::replace(&mut end, position);
        // Every draw rule needs a king.
        if before.all_kings().is_empty() || ply == 0 || first_draw.is_some() {
            continue;
        }
        let played = line.moves[ply - 1];
        let follows = before.play(played) == position;
        clock = if follows { rules.advance(clock, &before, played) } else { DrawClock::default() };
        match clock.king_plies() {
            0 => recent.clear(),
            _ => recent.push(before),
        }
        let earlier = recent.iter().rev().skip(1).take(MEMORY).step_by(2);
        let is_third = recent.len() >= 8 && earlier.filter(|e| e.repeats(&position)).count() >= 2;
        let draw = if is_third { Some(Draw::Repetition) } else { rules.expired(clock) };
        first_draw = draw.map(|draw| (ply, draw));
    }
    (end, first_draw)
}
