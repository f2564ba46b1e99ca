//! A match game as PDN.

use damier_engine::{arena::PlayedGame, hub::Reply};
use damier_pdn::{Game, GameResult, Line, Note};
use damier_rules::Side;

pub fn pdn(played: &PlayedGame, names: &[String; 2], round: u32) -> String {
    let moves = played.game.moves();
    let mut game = Game::from_line(Line::with_moves(played.game.positions()[0], moves.to_vec()));
    game.tags.set("Event", "Engine match");
    game.tags.set("Date", &crate::output::today());
    game.tags.set("Round", &round.to_string());
    for side in Side::BOTH {
        game.tags.set(side.title(), &names[played.player(side)]);
    }
    game.tags.set("Termination", &played.termination.to_string());
    game.result = played.termination.winner().map_or(GameResult::Draw, GameResult::Win);
    for (reply, ply) in played.replies.iter().zip(moves.len() - played.replies.len() + 1..) {
        game.line.annotate(ply, Note::Comment(comment(reply)));
    }
    game.to_string()
}

/// `+0.12/14 0.100s`: the mover's score, the depth and the time.
fn comment(reply: &Reply) -> String {
    let search = match (reply.score, reply.depth) {
        (Some(score), Some(depth)) => format!("{score}/{depth} "),
        (Some(score), None) => format!("{score} "),
        (None, _) => String::new(),
    };
    format!("{search}{:.3}s", reply.time.as_secs_f64())
}
