//! Reading and writing moves, and explaining illegal ones.

use damier_rules::{Material, RouteStyle, Variant::*};

use crate::position;

#[test]
fn a_route_is_written_only_when_the_ends_are_ambiguous() {
    let names = position(International, "W:WK47:B14,19,29,31,42").legal_move_names();
    assert!(names.contains(&"47x38x24x13x36".to_owned()), "{names:?}");
    assert!(names.contains(&"47x38x20x9x36".to_owned()), "{names:?}");
    assert_eq!(position(International, "W:W32:B17,18,27,28").legal_move_names(), ["32x32"]);
}

#[test]
fn a_capture_may_be_given_by_its_route_a_part_of_it_or_its_victims() {
    let position = position(International, "W:WK50:B7,12,30,39");
    let capture = position.parse_move("50x17x8x35").unwrap();
    assert_eq!(position.parse_move("50x35x39x12x30"), Ok(capture));
    assert_eq!(position.parse_move("50 17 35"), Ok(capture));
    assert_eq!(
        position.move_name(capture).style(RouteStyle::Victims).to_string(),
        "50x35x12x30x39"
    );
}

#[test]
fn lettered_moves_are_read_as_people_type_them() {
    let start = damier_rules::Position::start(Russian);
    for text in ["g3-f4", "G3F4", "gf4", "g3 f4!", "24-19"] {
        assert_eq!(start.move_name(start.parse_move(text).unwrap()).to_string(), "g3-f4");
    }
    for text in ["", "g3", "z9-a1", "é", "gé", "aa", "99-1", "-"] {
        assert!(
            start.parse_move(text).unwrap_err().to_string().contains("is not a move"),
            "{text}"
        );
    }
}

#[test]
fn an_illegal_move_is_told_the_rule_that_it_breaks() {
    for (variant, fen, text, reason) in [
        (International, "W:W28,45:B23", "45-40", "a capture is compulsory: 28x19"),
        (International, "W:W32,35:B17,27,30", "35x24", "32x12 takes more pieces"),
        (International, "W:W32:B17,27", "32x21", "the capture must go on: 32x12"),
        (International, "W:W32:B17,27", "32x23x12", "the capture cannot follow that route: 32x12"),
        (International, "W:W32:B1", "33-28", "there is no piece on 33"),
        (International, "W:W32:B1", "1-6", "it is White's move, and the piece on 1 is black"),
        (International, "W:W32:B1", "32-37", "a man cannot move backwards"),
        (International, "W:W32,28:B1", "32-28", "square 28 is occupied"),
        (International, "W:WK46,37:B1", "46-28", "the piece on 37 is in the way"),
        (International, "W:W:B1", "32-28", "the game is over: White has no move"),
        (Russian, "W:WKa1:Bc3,f4", "a1:d4", "the capture must go on: a1:g3 or a1:h2"),
        (English, "W:W18:B22", "18x25", "a man cannot capture backwards"),
        (Italian, "W:W22:BK18", "22x13", "a man cannot capture a king"),
        (Czech, "W:Wa3,Kh2:Bb4,g3,e5,d6", "a3xe7", "the king must capture before a man: h2xf4"),
        (International, "W:WK47:B14,19,29,31,42", "47x36", "the move is ambiguous: "),
    ] {
        let error = position(variant, fen).parse_move(text).unwrap_err().to_string();
        assert!(error.starts_with(reason), "{text} in {fen}: {error}");
    }
}

#[test]
fn materials_are_read_and_written() {
    for text in ["2k1m-1k", "KKMvK", "1m2k - k"] {
        assert_eq!(text.parse::<Material>().unwrap().to_string(), "2k1m-1k");
    }
    for text in ["", "3k", "3k-", "3-1", "99k-1k", "2q-1k"] {
        assert!(text.parse::<Material>().is_err(), "{text}");
    }
}
