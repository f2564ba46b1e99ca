//! What a solver is told of a wrong move, and as a hint.

use damier_engine::Score;
use damier_puzzles::{Goal, Puzzle, Theme, training::Harm};

use crate::console;

pub fn harm_text(harm: Harm, goal: Goal, replies: &str) -> String {
    let after = if replies.is_empty() { String::new() } else { format!(" after {replies}") };
    match (harm, goal) {
        (Harm::Pieces(1), _) => format!("loses a piece to {replies}"),
        (Harm::Pieces(pieces), _) => {
            format!("loses {} to {replies}", console::count(pieces, "piece"))
        }
        (Harm::Game, _) => format!("loses the game{after}"),
        (Harm::Chance(score), Goal::Draw) => format!("does not hold:{after} {}", standing(score)),
        (Harm::Chance(score), _) => format!("lets the chance go:{after} {}", standing(score)),
    }
}

fn standing(score: Score) -> &'static str {
    match score.hundredths() {
        ..-150 => "you are losing",
        -150..-30 => "you stand worse",
        -30..=30 => "the game is level",
        _ => "you stand better, but there was more",
    }
}

/// The most telling of a puzzle's themes, as advice.
pub fn idea(puzzle: &Puzzle) -> Option<&'static str> {
    const IDEAS: [(Theme, &str); 16] = [
        (Theme::CoupRoyal, "this is the coup royal"),
        (Theme::CoupTurc, "a captured piece stays on the board, and can stop a king"),
        (Theme::CoupDeLaBombe, "your capturer can halt, and go on a move later"),
        (Theme::InAndOut, "let your opponent crown, then make the new king jump out"),
        (Theme::Breeches, "step between two pieces"),
        (Theme::KingTrap, "a king can be caught"),
        (Theme::FreeTempo, "while your opponent has to take, you have a move for free"),
        (Theme::MajorityRule, "your opponent must take the most pieces"),
        (Theme::Blockade, "leave your opponent without a move"),
        (Theme::Zugzwang, "leave your opponent only bad moves"),
        (Theme::KingShot, "a sacrifice lets you capture through to the far row"),
        (Theme::Breakthrough, "a sacrifice opens the way to the far row"),
        (Theme::ThreeForTwo, "give two pieces and take three"),
        (Theme::TwoForOne, "give one piece and take two"),
        (Theme::QuietMove, "one of your moves neither takes nor gives"),
        (Theme::Sacrifice, "make your opponent take"),
    ];
    IDEAS.iter().find(|(theme, _)| puzzle.themes().contains(theme)).map(|&(_, advice)| advice)
}
