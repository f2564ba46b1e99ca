//! One test per rule that sets a variant apart.

use damier_rules::{Position, Variant, Variant::*};

use crate::position;

fn moves(variant: Variant, fen: &str) -> String {
    position(variant, fen).legal_move_names().join(" ")
}

#[test]
fn each_variant_opens_with_its_own_side_and_squares() {
    let first = |variant| Position::start(variant).legal_move_names()[0].clone();
    let expected =
        ["31-26", "9-13", "a3-b4", "a3-b4", "a3-b4", "9-13", "a3-b4", "21-17", "9-13", "31-26"];
    assert_eq!(Variant::ALL.map(first), expected);
}

#[test]
fn mirrored_boards_have_a_playing_square_in_each_right_hand_corner() {
    assert_eq!(Italian.parse_square("h1"), Italian.square(32));
    assert_eq!(Italian.parse_square("a8"), Italian.square(1));
    assert_eq!(Spanish.parse_square("h1"), Spanish.square(1));
    assert_eq!(Russian.parse_square("a1"), Russian.square(29));
    assert_eq!(Italian.parse_square("a1"), None);
}

#[test]
fn names_and_aliases_are_read_in_any_case() {
    assert_eq!("Checkers".parse(), Ok(English));
    assert_eq!("American Pool Checkers".parse(), Ok(Pool));
    assert_eq!("Russian draughts".parse(), Ok(Russian));
    assert!("turkish".parse::<Variant>().unwrap_err().to_string().contains("frisian"));
    for variant in Variant::ALL {
        assert_eq!(variant.name().parse(), Ok(variant));
    }
}

#[test]
fn only_a_russian_man_is_crowned_in_mid_capture() {
    assert_eq!(moves(Russian, "W:Wb6:Bc7,f6"), "b6:g5 b6:h4");
    assert_eq!(moves(Brazilian, "W:Wb6:Bc7,f6"), "b6xd8");
    let passing = position(Brazilian, "W:Wb6:Bc7,e7");
    assert_eq!(passing.play(passing.legal_moves()[0]).fen(), "B:Wf6:B");
}

#[test]
fn a_czech_king_captures_before_a_man() {
    assert_eq!(moves(Czech, "W:Wa3,Kh2:Bb4,d6,g3,e5"), "h2xf4");
}

#[test]
fn frisian_pieces_capture_along_ranks_and_files() {
    assert_eq!(moves(Frisian, "W:W38:B28"), "38x18");
    assert_eq!(moves(Frisian, "W:W38:B39"), "38x40");
}

#[test]
fn a_frisian_king_rests_after_three_moves_while_its_side_has_men() {
    let after = |fen| {
        let line = ["46-41", "3-8", "41-47", "8-12", "47-36", "1-6"];
        line.iter()
            .fold(position(Frisian, fen), |now, text| now.play(now.parse_move(text).unwrap()))
    };
    assert_eq!(after("W:WK46,45:B1,3").legal_move_names(), ["45-40"]);
    assert!(after("W:WK46:B1,3").parse_move("36-41").is_ok());
    let error = after("W:WK46,45:B1,3").parse_move("36-41").unwrap_err();
    assert!(error.to_string().contains("three moves in a row"));
}
