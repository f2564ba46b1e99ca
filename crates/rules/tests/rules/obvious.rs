//! A slow move generator on rows and columns, which shares no table or trick with the real one.

use std::collections::BTreeSet;

use damier_rules::{Move, Position, Role, Side, Square, SquareSet, Variant, Variant::*};

type Step = (i8, i8);

const DIAGONALS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const ORTHOGONALS: [Step; 4] = [(-2, 0), (2, 0), (0, -2), (0, 2)];

#[derive(Clone)]
struct Capture {
    from: Square,
    at: Square,
    victims: Vec<Square>,
    role: Role,
}

pub fn legal_moves(position: &Position) -> BTreeSet<Move> {
    let mut captures = Vec::new();
    for from in position.own() {
        let capture = Capture { from, at: from, victims: vec![], role: role(position, from) };
        captures.extend(continuations(position, &capture));
    }
    let Some(best) = captures.iter().map(|capture| priority(position, capture)).max() else {
        return position.own().iter().flat_map(|from| steps(position, from)).collect();
    };
    captures.retain(|capture| priority(position, capture) == best);
    let as_move = |Capture { from, at, victims, role: now }| Move {
        from,
        to: at,
        captured: victims.into_iter().collect(),
        crowns: role(position, from) == Role::Man
            && (now == Role::King || is_far_row(position, at)),
    };
    captures.into_iter().map(as_move).collect()
}

fn role(position: &Position, square: Square) -> Role {
    position.piece_at(square).unwrap().role
}

fn is_far_row(position: &Position, square: Square) -> bool {
    let last = position.variant().board().size() - 1;
    square.row() == if position.turn() == Side::White { 0 } else { last }
}

fn is_forwards(position: &Position, (rows, _): Step) -> bool {
    (rows < 0) == (position.turn() == Side::White)
}

fn reach(variant: Variant, role: Role) -> usize {
    if role == Role::King && !matches!(variant, English | Italian) { 10 } else { 1 }
}

/// The squares beyond `from`, to the edge.
fn line(position: &Position, from: Square, (rows, columns): Step) -> Vec<Square> {
    let board = position.variant().board();
    let at = |n: i8| {
        board.square_at(
            (from.row() as i8 + n * rows) as u8,
            (from.column() as i8 + n * columns) as u8,
        )
    };
    (1..).map_while(at).collect()
}

fn steps(position: &Position, from: Square) -> Vec<Move> {
    let role = role(position, from);
    let mut moves = Vec::new();
    for step in
        DIAGONALS.into_iter().filter(|&step| role == Role::King || is_forwards(position, step))
    {
        let free = line(position, from, step)
            .into_iter()
            .take_while(|&to| position.piece_at(to).is_none());
        for to in free.take(reach(position.variant(), role)) {
            let crowns = role == Role::Man && is_far_row(position, to);
            moves.push(Move { from, to, captured: SquareSet::EMPTY, crowns });
        }
    }
    moves
}

/// Every complete capture that goes on from `so_far` with at least one more jump.
fn continuations(position: &Position, so_far: &Capture) -> Vec<Capture> {
    let variant = position.variant();
    let is_man = so_far.role == Role::Man;
    let forwards_only = is_man && matches!(variant, English | German | Czech | Spanish | Italian);
    let is_free = |square: &Square| *square == so_far.from || position.piece_at(*square).is_none();
    let orthogonals = ORTHOGONALS.into_iter().filter(|_| variant == Frisian);
    let mut complete = Vec::new();
    for step in DIAGONALS.into_iter().chain(orthogonals) {
        let line = line(position, so_far.at, step);
        let reach = reach(variant, so_far.role);
        let Some(distance) = line.iter().take(reach).position(|square| !is_free(square)) else {
            continue;
        };
        let victim = line[distance];
        if (forwards_only && !is_forwards(position, step))
            || !position.opposing().contains(victim)
            || so_far.victims.contains(&victim)
            || (variant == Italian && is_man && role(position, victim) == Role::King)
        {
            continue;
        }
        let land = |&at: &Square| Capture {
            from: so_far.from,
            at,
            victims: [&so_far.victims[..], &[victim]].concat(),
            role: if variant == Russian && is_far_row(position, at) {
                Role::King
            } else {
                so_far.role
            },
        };
        let stops: Vec<_> =
            line[distance + 1..].iter().take_while(|s| is_free(s)).take(reach).map(land).collect();
        let longer: Vec<_> = stops.iter().flat_map(|stop| continuations(position, stop)).collect();
        complete.extend(if longer.is_empty() { stops } else { longer });
    }
    complete
}

/// Compared as a sequence: the highest may be played.
fn priority(position: &Position, capture: &Capture) -> Vec<usize> {
    let is_king = |square: &Square| usize::from(role(position, *square) == Role::King);
    let order: Vec<usize> = capture.victims.iter().map(is_king).collect();
    let (pieces, kings, by_king) = (order.len(), order.iter().sum(), is_king(&capture.from));
    match position.variant() {
        Russian | English | German | Pool => vec![],
        International | Brazilian => vec![pieces],
        Czech => vec![by_king],
        Spanish => vec![pieces, kings],
        Italian => [vec![pieces, by_king, kings], order].concat(),
        Frisian => vec![pieces + kings, pieces, by_king],
    }
}
