//! The first line is read as a FEN, and the others as moves. What is read is written and read again.

#![no_main]

use damier_rules::{Material, Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (text.parse::<Material>(), text.parse::<Variant>());
    let (fen, moves) = text.split_once('\n').unwrap_or((text, ""));
    for variant in Variant::ALL {
        let position = match Position::from_fen(variant, fen) {
            Ok(position) => position,
            Err(error) => {
                assert!(!error.to_string().is_empty());
                continue;
            }
        };
        assert_eq!(Position::from_fen(variant, &position.fen()), Ok(position));
        for legal in position.legal_moves().into_iter().take(4) {
            assert_eq!(position.parse_move(&position.move_name(legal).to_string()), Ok(legal));
        }
        for written in moves.lines().take(4) {
            match position.parse_move(written) {
                Ok(played) => assert!(position.legal_moves().contains(&played)),
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    }
});
