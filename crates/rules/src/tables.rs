//! One type per variant, each with its table of rules.

use crate::{
    Board, Ending, FarRow, Notation, Priority, RuleSet, Rules, Side, numbering::Numbering,
};

macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl Rules for $name {
            const TABLE: RuleSet = RuleSet { variant: crate::Variant::$name, $($fields)* };
        }
    };
}

table! {
    /// FMJD Annex 1; draws in its article 6.
    International {
        names: &["international", "normal", "standard", "polish", "10x10"],
        game_types: &[20],
        board: Board::Ten,
        first_player: Side::White,
        notation: Notation::Numeric,
        numbering: Numbering::Standard,
        capture_sign: 'x',
        men_take_backwards: true,
        men_take_kings: true,
        flying_kings: true,
        orthogonal_captures: false,
        far_row: FarRow::StaysMan,
        priority: Priority::MostPieces,
        king_streak_limit: None,
        king_move_limit: Some(25),
        endings: &[(Ending::ThreeAgainstKing, 16), (Ending::TwoAgainstKing, 5)],
    }
}

table! {
    /// The Draughts-64 rules, with international captures; draws in their section 7.2.
    Brazilian {
        names: &["brazilian"],
        game_types: &[26],
        board: Board::Eight,
        notation: Notation::Lettered,
        king_move_limit: Some(15),
        endings: &[
            (Ending::ThreeKingsAgainstKing, 15),
            (Ending::FourOrFivePieces, 30),
            (Ending::SixOrSevenPieces, 60),
            (Ending::TwoAgainstKing, 5),
            (Ending::ThreeAgainstLongDiagonal, 5),
        ],
        ..International::TABLE
    }
}

table! {
    /// The Draughts-64 rules.
    Russian {
        names: &["russian", "shashki"],
        game_types: &[25],
        capture_sign: ':',
        far_row: FarRow::CrownsAtOnce,
        priority: Priority::Free,
        ..Brazilian::TABLE
    }
}

table! {
    /// The WCDF rules; draws in their rule 1.32.
    English {
        names: &["english", "checkers", "american", "straight"],
        game_types: &[21],
        board: Board::Eight,
        first_player: Side::Black,
        men_take_backwards: false,
        flying_kings: false,
        priority: Priority::Free,
        king_move_limit: Some(40),
        endings: &[],
        ..International::TABLE
    }
}

table! {
    /// English rules with White first and kings that land anywhere behind their victim.
    German {
        names: &["german"],
        game_types: &[],
        first_player: Side::White,
        notation: Notation::Lettered,
        flying_kings: true,
        ..English::TABLE
    }
}

table! {
    /// Russian captures, but a man passes the far row uncrowned.
    Pool {
        names: &["pool", "american pool"],
        game_types: &[23],
        men_take_backwards: true,
        flying_kings: true,
        king_move_limit: None,
        ..English::TABLE
    }
}

table! {
    /// German moves, but a king must capture before a man does.
    Czech {
        names: &["czech"],
        game_types: &[29],
        priority: Priority::KingFirst,
        king_move_limit: None,
        ..German::TABLE
    }
}

table! {
    /// German moves on a mirrored board, taking most pieces and then most kings.
    Spanish {
        names: &["spanish", "portuguese"],
        game_types: &[24, 28],
        notation: Notation::Numeric,
        numbering: Numbering::MirroredFromWhite,
        priority: Priority::MostPiecesThenKings,
        king_move_limit: None,
        ..German::TABLE
    }
}

table! {
    /// English moves on a mirrored board, where men cannot take kings.
    Italian {
        names: &["italian"],
        game_types: &[22],
        first_player: Side::White,
        numbering: Numbering::Mirrored,
        men_take_kings: false,
        priority: Priority::Italian,
        ..English::TABLE
    }
}

table! {
    /// International moves, with captures along ranks and files too.
    Frisian {
        names: &["frisian"],
        game_types: &[40],
        orthogonal_captures: true,
        priority: Priority::HighestValue,
        king_streak_limit: Some(3),
        king_move_limit: None,
        endings: &[(Ending::TwoKingsAgainstKing, 7), (Ending::KingAgainstKing, 2)],
        ..International::TABLE
    }
}
