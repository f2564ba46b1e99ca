//! Every sentence, read as a pupil would and replayed on the lines of its own row.

use std::collections::{BTreeMap, BTreeSet};

use damier_engine::{Engine, Limits};
use damier_pdn::{Game, Line};
use damier_rules::{Move, Position, Side, Square, Variant};

use crate::support::{Row, Sandbox};

const NUMBERS: &str =
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";

/// A line with the position before each move, and after the last.
struct Replay {
    names: Vec<String>,
    moves: Vec<Move>,
    positions: Vec<Position>,
}

impl Replay {
    fn new(start: Position, line: &str) -> Replay {
        let names: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
        let (mut moves, mut positions) = (Vec::new(), vec![start]);
        for name in &names {
            let position = positions[moves.len()];
            moves.push(position.parse_move(name).unwrap());
            positions.push(position.play(moves[moves.len() - 1]));
        }
        Replay { names, moves, positions }
    }

    fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The first number of plies from `plies` on that leaves no capture pending, or else the last.
    fn pause(&self, plies: usize) -> usize {
        let pauses =
            || (1..=self.moves.len()).filter(|&plies| !self.positions[plies].can_capture());
        pauses().find(|&pause| pause >= plies).or(pauses().next_back()).unwrap_or(self.moves.len())
    }

    /// The pieces that a side takes in so many plies, less those that it gives.
    fn gain(&self, side: Side, plies: usize) -> i32 {
        let sign = |ply: usize| if self.positions[ply].turn() == side { 1 } else { -1 };
        (0..plies).map(|ply| sign(ply) * self.moves[ply].captured.len() as i32).sum()
    }

    fn plies_of(&self, side: Side, end: usize) -> impl Iterator<Item = usize> {
        (0..end).filter(move |&ply| self.positions[ply].turn() == side)
    }

    fn takes_king(&self, ply: usize) -> bool {
        (self.moves[ply].captured & self.positions[ply].all_kings()).any()
    }

    fn plies_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.names.len()).filter(move |&ply| self.names[ply] == name)
    }

    fn is_sacrifice(&self, ply: usize) -> bool {
        !self.moves[ply].is_capture() && self.positions[ply + 1].can_capture()
    }

    fn is_attack(&self, ply: usize) -> bool {
        self.positions[ply + 1].with_turn(self.positions[ply].turn()).can_capture()
    }
}

/// The most that the side to move can win with captures and sacrifices.
fn forced_gain(position: &Position, [own, other]: [u8; 2], mut least: i32, most: i32) -> i32 {
    if !position.can_capture() {
        least = least.max(0);
    }
    for played in position.legal_moves() {
        let (after, taken) = (position.play(played), played.captured.len() as i32);
        if least < most && (taken > 0 || (own > 0 && after.can_capture())) {
            let left = [other, own - u8::from(taken == 0)];
            least = least.max(taken - forced_gain(&after, left, taken - most, taken - least));
        }
    }
    least
}

fn safe_moves(position: &Position) -> Vec<Move> {
    let is_safe = |played: &Move| forced_gain(&position.play(*played), [3, 3], 0, 1) <= 0;
    position.legal_moves().into_iter().filter(is_safe).collect()
}

/// A marked move's row.
struct Claim<'a> {
    sentence: &'a str,
    mover: Side,
    played: Replay,
    best: Replay,
}

impl Claim<'_> {
    fn after(&self, phrase: &str) -> Option<&str> {
        let word = self.sentence.split_once(phrase)?.1.split_whitespace().next()?;
        Some(word.trim_end_matches([',', ';', '.', ':']))
    }

    fn square_after(&self, phrase: &str) -> Square {
        self.played.end().variant().parse_square(self.after(phrase).unwrap()).unwrap()
    }

    /// The number before the first of these phrases that the sentence has.
    fn number_before(&self, phrases: &[&str]) -> Option<usize> {
        let ends = phrases.iter().flat_map(|phrase| self.sentence.match_indices(phrase));
        ends.filter_map(|(end, _)| number(self.sentence[..end].rsplit(' ').next()?)).next()
    }

    fn later(&self) -> Option<usize> {
        self.number_before(&[" move later", " moves later"])
    }

    fn pieces(&self) -> i32 {
        self.number_before(&[" man", " men", " piece"]).unwrap() as i32
    }

    fn other_count(&self) -> i32 {
        self.after(" only ").map_or(0, |word| number(word).unwrap() as i32)
    }

    /// If a shot, a sacrifice or an attack is named, the line has it, and at the time stated.
    fn check_means(&self, line: &Replay) {
        for (phrase, is_so) in [
            ("the shot ", Replay::is_sacrifice as fn(&Replay, usize) -> bool),
            ("the sacrifice ", Replay::is_sacrifice),
            ("the attack ", Replay::is_attack),
            ("attacks it with ", Replay::is_attack),
            ("again with ", Replay::is_attack),
        ] {
            let Some(name) = self.after(phrase) else { continue };
            let is_in_time = |&ply: &usize| self.later().is_none_or(|moves| ply / 2 == moves);
            assert!(line.plies_named(name).filter(is_in_time).any(|ply| is_so(line, ply)));
        }
    }

    /// Whether a side is this many pieces up at a pause, and they are men if the sentence says so.
    fn shows_gain(&self, line: &Replay, side: Side, plies: usize, pieces: i32) -> bool {
        let is_about_men = !self.sentence.contains(" piece");
        line.pause(plies) == plies
            && line.gain(side, plies) == pieces
            && !(is_about_men && (0..plies).any(|ply| line.takes_king(ply)))
    }

    fn check_loss(&self) {
        let end = self.played.moves.len();
        assert!(self.shows_gain(&self.played, !self.mover, end, self.pieces()));
        assert_eq!(self.best.gain(!self.mover, self.best.pause(end)).max(0), self.other_count());
        self.check_means(&self.played);
    }

    fn check_missed_gain(&self) {
        assert!((1..=self.best.moves.len()).any(|plies| self.shows_gain(
            &self.best,
            self.mover,
            plies,
            self.pieces()
        )));
        self.check_means(&self.best);
        let start = &self.best.positions[0];
        let behind = start.opposing().len() as i32 - start.own().len() as i32;
        if !self.sentence.contains("the shot") {
            assert_eq!(self.sentence.contains("wins back"), behind >= self.pieces());
        }
    }

    fn check_king(&self, line: &Replay, side: Side) {
        let square = self.square_after("the king on ");
        let takes_it = |ply: usize| {
            (line.moves[ply].captured & line.positions[ply].kings(!side)).contains(square)
        };
        assert!(
            line.plies_of(side, line.moves.len())
                .any(|ply| takes_it(ply) && self.sentence.contains(&line.names[ply]))
        );
    }

    fn check_breakthrough(&self, line: &Replay, side: Side) {
        let mut square = self.square_after("the man on ");
        assert!(line.positions[0].men(side).contains(square));
        let crowning = line.plies_of(side, line.moves.len()).find(|&ply| {
            let played = line.moves[ply];
            square = if played.from == square { played.to } else { square };
            played.crowns && played.to == square
        });
        assert_eq!(
            (square, crowning.map(|ply| ply.div_ceil(2))),
            (self.square_after("crowns on "), self.later())
        );
    }

    /// The safe moves at the end of the refutation, and at the same time in the better line.
    fn room(&self) -> [usize; 2] {
        let end = self.played.moves.len();
        let other = &self.best.positions[self.best.pause(end)];
        assert_eq!([self.played.end().turn(), other.turn()], [self.mover; 2]);
        assert!(self.later().is_none_or(|moves| moves == end / 2));
        [self.played.end(), other].map(|position| safe_moves(position).len())
    }

    fn check_lock(&self) {
        let names =
            self.sentence.split_once("the men on ").unwrap().1.split_once(" be locked").unwrap().0;
        let names = names.split([' ', ',']).filter(|name| !["", "and"].contains(name));
        let men: Vec<_> =
            names.map(|name| self.played.end().variant().parse_square(name).unwrap()).collect();
        let turns = self
            .played
            .positions
            .iter()
            .rev()
            .filter(|at| at.turn() == self.mover && !at.can_capture());
        let turns: Vec<_> = turns.take(self.number_before(&[" turns"]).unwrap()).collect();
        assert_eq!(Some(turns.len()), self.number_before(&[" turns"]));
        for position in turns {
            assert!(men.iter().all(|&man| position.men(self.mover).contains(man)));
            assert!(safe_moves(position).iter().all(|played| !men.contains(&played.from)));
        }
    }

    fn check_failing_replies(&self) {
        let ([safe, other], position) = (self.room(), self.played.end());
        let counts = [" of the ", " replies", " safe moves"]
            .map(|phrase| self.number_before(&[phrase]).unwrap());
        let legal = position.legal_moves().len();
        assert_eq!(counts, [legal - safe, legal, other]);
        let example = self.sentence.split_once("such as ").unwrap().1.split_once(';').unwrap().0;
        let example = Replay::new(*position, &example.replace("to the shot", ""));
        assert!(example.is_sacrifice(1) && example.gain(self.mover, example.moves.len()) < 0);
    }
}

fn number(word: &str) -> Option<usize> {
    NUMBERS
        .split(' ')
        .position(|name| name == word)
        .or((word == "a").then_some(1))
        .or(word.parse().ok())
}

fn check(row: &Row) {
    let start = Position::from_fen(row["variant"].parse().unwrap(), &row["fen"]).unwrap();
    let played = Replay::new(start, &format!("{} {}", row["move"], row["refutation"]));
    let (sentence, mover, end) = (&row["explanation"], start.turn(), played.moves.len());
    let claim = Claim { sentence, mover, played, best: Replay::new(start, &row["line"]) };
    let Claim { played, best, .. } = &claim;
    assert_eq!(row["pieces_lost"], played.gain(!mover, end).to_string());
    assert!(sentence.starts_with(&row["move"]) && sentence.contains(&row["best_move"]));
    assert_eq!(sentence.find('.'), Some(sentence.len() - 1));
    let words = sentence.split(' ').map(|word| word.trim_end_matches([',', ';', '.', ':']));
    let moves = words.filter(|word| {
        word.contains(['-', 'x', ':']) && word.ends_with(|last: char| last.is_ascii_digit())
    });
    for name in moves.filter(|_| row["reason"] != "replies-fail") {
        assert!(played.plies_named(name).chain(best.plies_named(name)).next().is_some(), "{name}");
    }
    let opponents_plies = || best.plies_of(!mover, best.pause(end));
    match row["reason"].as_str() {
        "loses-material" | "allows-shot" => claim.check_loss(),
        "weak-outpost" => {
            claim.check_loss();
            let square = claim.square_after("outpost on ");
            assert!(played.positions[1].men(mover).contains(square));
            assert!(
                played.plies_of(!mover, end).any(|ply| played.moves[ply].captured.contains(square))
            );
        }
        "misses-material" | "misses-shot" => claim.check_missed_gain(),
        "wrong-capture" => {
            let is_better_off =
                |plies| best.gain(mover, plies) - played.gain(mover, end) == claim.pieces();
            assert!(start.can_capture() && (1..=best.moves.len()).any(is_better_off));
        }
        "loses-king" => {
            claim.check_king(played, !mover);
            assert!(!opponents_plies().any(|ply| best.takes_king(ply)));
        }
        "misses-king" => claim.check_king(best, mover),
        "allows-breakthrough" => {
            claim.check_breakthrough(played, !mover);
            assert!(!opponents_plies().any(|ply| best.moves[ply].crowns));
        }
        "misses-breakthrough" if sentence.ends_with("makes a king.") => {
            assert!(best.moves[0].crowns)
        }
        "misses-breakthrough" => claim.check_breakthrough(best, mover),
        "out-of-moves" | "loses-opposition" => {
            assert!(matches!(claim.room(), [0, (1..)]));
            assert_eq!(played.end().can_move(), sentence.contains("every move gives up"));
            let rows: u32 =
                played.end().occupied().iter().map(|square| u32::from(square.row())).sum();
            assert!(
                row["reason"] == "out-of-moves"
                    || (rows.is_multiple_of(2)
                        && played.end().own().len() == played.end().opposing().len())
            );
        }
        "few-safe-moves" => {
            let stated = [&[" move is", " moves are"][..], &[" safe moves"]]
                .map(|phrases| claim.number_before(phrases).unwrap());
            assert_eq!(claim.room(), stated);
        }
        "lock" => claim.check_lock(),
        "replies-fail" => claim.check_failing_replies(),
        "changes-result" => assert!(sentence.contains(&format!("turns a {} into", row["proven"]))),
        "forced-loss" => assert!(super::number(row, "score") < -10_000.0),
        "misses-win" => assert_eq!(row["proven"], "win"),
        reason => {
            assert!(reason == "other" && !sentence.contains(" man") && !sentence.contains(" king"))
        }
    }
}

/// Checks every marked move, and counts them by their reason.
pub fn check_all(rows: &[Row]) -> BTreeMap<&str, usize> {
    let mut reasons = BTreeMap::new();
    for row in rows.iter().filter(|row| !row["judgement"].is_empty()) {
        assert!(std::panic::catch_unwind(|| check(row)).is_ok(), "{row:#?}");
        *reasons.entry(row["reason"].as_str()).or_default() += 1;
    }
    reasons
}

/// A game between players who look a little way ahead, and now and then not at all.
fn careless_game(variant: Variant, random: &mut fastrand::Rng) -> String {
    let (mut game, mut engine) =
        (damier_rules::Game::new(Position::start(variant)), Engine::new(variant).with_hash(1));
    while game.outcome().is_none() && game.moves().len() < 120 {
        let limits = Limits::default().depth(random.u8(1..=4));
        let best = engine.search(&game, &limits).unwrap().best_move();
        let any = random.choice(game.position().legal_moves());
        game.play(if random.u8(..12) == 0 { any } else { best }.unwrap());
    }
    Game::from_line(Line::with_moves(game.positions()[0], game.moves().to_vec())).to_string()
}

#[test]
fn every_claim_is_shown_by_the_lines_beside_it() {
    let mut random = fastrand::Rng::with_seed(14);
    let games: String = Variant::ALL
        .repeat(8)
        .into_iter()
        .map(|variant| careless_game(variant, &mut random))
        .collect();
    let rows =
        Sandbox::new().run_with_input("analyze - --nodes 3k --format csv", games).succeeds().rows();
    let reasons = check_all(&rows);
    println!("{reasons:?}");
    let common = [
        "loses-material",
        "allows-shot",
        "misses-material",
        "misses-shot",
        "allows-breakthrough",
        "out-of-moves",
        "other",
    ];
    assert!(BTreeSet::from(common).is_subset(&reasons.keys().copied().collect()), "{reasons:?}");
}
