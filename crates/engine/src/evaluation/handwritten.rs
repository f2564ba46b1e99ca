//! A plain evaluation: material, advancement, the centre, the back row and balance.

use damier_rules::{Position, Side};

pub(super) fn hundredths(position: &Position) -> i32 {
    worth(position, position.turn()) - worth(position, !position.turn())
}

fn worth(position: &Position, side: Side) -> i32 {
    let rules = position.variant().rules();
    let last = i32::from(rules.board.size()) - 1;
    let is_late = position.occupied().len() as i32 <= 2 * last - 2;
    let centrality = |line: u8| i32::from(line).min(last - i32::from(line));
    let mut total = 0;
    let mut lean = 0;
    for man in position.men(side) {
        let row = i32::from(man.row());
        let advance = if side == Side::White { last - row } else { row };
        total += 100 + 2 * centrality(man.column());
        total += if is_late { 3 * advance } else { advance + if advance == 0 { 8 } else { 0 } };
        total += if advance >= last - 2 { 15 } else { 0 };
        lean += 2 * i32::from(man.column()) - last;
    }
    for king in position.kings(side) {
        total += match rules.flying_kings {
            true => 280 + 20 * i32::from(rules.board.long_diagonal().contains(king)),
            false => 135 + 3 * (centrality(king.row()) + centrality(king.column())),
        };
    }
    total - i32::abs(lean) / 2
}
