//! The combinations that have a name of their own. Each needs a strict match.

use damier_rules::{Direction, Side, Square, Variant, generate, with_rules};

use super::mechanism::smaller_captures;
use crate::line::{Play, Ply};

pub(super) fn coup_turc(play: &Play) -> bool {
    play.runs(!play.solver).any(|[capture, reply]| {
        let king = capture.played.to;
        let routes = reply.before.routes(reply.played);
        capture.is_by_king()
            && capture.played.is_capture()
            && could_take_again(capture)
            && routes.iter().any(|route| route.first().is_some_and(|jump| jump.victim == king))
    })
}

/// Whether the capturer could go on, were its victims gone and its crown on at once.
fn could_take_again(capture: &Ply) -> bool {
    let again = capture.after.with_turn(capture.before.turn());
    with_rules!(again.variant(), R => generate::capturers::<R>(&again)).contains(capture.played.to)
}

pub(super) fn coup_de_la_bombe(play: &Play) -> bool {
    play.runs(play.solver).any(|[first, reply, second]| {
        let halt = first.played.to;
        first.played.is_capture()
            && smaller_captures(reply).any(|denied| denied.captured.contains(halt))
            && second.played.is_capture()
            && second.played.from == halt
    })
}

pub(super) fn coup_royal(play: &Play) -> bool {
    let variant = play.start.variant();
    let number = |square: Square| match play.solver {
        Side::White => variant.number(square),
        Side::Black => 51 - variant.number(square),
    };
    variant == Variant::International
        && play.runs(!play.solver).any(|[gift, round]| {
            let routes = round.before.routes(round.played);
            [gift.played.from, gift.played.to, round.played.from].map(number) == [23, 34, 40]
                && (gift.played.captured - gift.before.all_kings()).len() == 3
                && !round.is_by_king()
                && routes.iter().any(|route| {
                    route.iter().take(4).map(|jump| number(jump.landing)).eq([29, 20, 9, 18])
                })
        })
}

pub(super) fn in_and_out(play: &Play) -> bool {
    play.runs(!play.solver).any(|[into, free, out, shot]| {
        into.played.is_capture()
            && into.played.crowns
            && could_take_again(into)
            && !free.played.is_capture()
            && out.played.from == into.played.to
            && out.played.is_capture()
            && shot.played.is_capture()
    })
}

pub(super) fn breeches(play: &Play) -> bool {
    play.runs(play.solver).any(|[step, _, capture]| {
        let king = step.played.to;
        let is_between = |direction: Direction| {
            let legs = king.set().step(direction) | king.set().step(direction.reversed());
            (legs & step.after.own()).len() == 2 && (legs & capture.played.captured).any()
        };
        step.is_by_king()
            && step.is_quiet()
            && capture.played.from == king
            && [Direction::UpLeft, Direction::UpRight].into_iter().any(is_between)
    })
}
