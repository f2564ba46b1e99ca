//! Proving positions and mining games.

use damier_puzzles::{Kind, Mining, Objective, Puzzle, Theme, prove, self_play};
use damier_rules::{Game, Position, Side, Variant, Variant::*};

use crate::{MAZETTE, ONE_SHOT, TWO_SHOTS, engine, position};

const NODES: u64 = 30_000;
/// The opening trap known as the coup de mazette, up to the move that allows it.
const TRAP: &str = "32-28 18-23 37-32";

fn proved(variant: Variant, fen: &str) -> Option<Puzzle> {
    prove(&mut engine(variant), &position(variant, fen), NODES).unwrap()
}

fn names(puzzle: &Puzzle) -> Vec<String> {
    puzzle.lines().iter().map(|line| puzzle.position().line_name(line)).collect()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Position::start(International));
    moves.split(' ').for_each(|text| game.play(game.position().parse_move(text).unwrap()));
    game
}

fn mining(possible_per_game: usize) -> Mining {
    let mut mining = Mining::default();
    (mining.nodes, mining.possible_per_game) = (NODES, possible_per_game);
    mining
}

fn kinds(puzzles: &[Puzzle]) -> Vec<Kind> {
    puzzles.iter().filter_map(|puzzle| puzzle.source.kind).collect()
}

#[test]
fn a_shot_ends_with_its_capture() {
    let puzzle = proved(International, ONE_SHOT).unwrap();
    assert_eq!(names(&puzzle), [MAZETTE]);
    assert_eq!(puzzle.objective(), Objective::Material);
}

#[test]
fn two_different_shots_make_no_puzzle() {
    assert_eq!(proved(International, TWO_SHOTS), None);
}

#[test]
fn a_compulsory_capture_is_no_puzzle() {
    assert_eq!(proved(International, "W:W26,32,34,35,38,39,43,44:B1,2,3,4,5,15,17,27"), None);
}

#[test]
fn a_position_that_is_won_on_material_is_no_puzzle() {
    assert_eq!(proved(International, &ONE_SHOT.replace("38-50", "38-49")), None);
}

#[test]
fn a_shot_that_only_levels_the_game_is_a_save() {
    let puzzle = proved(International, &ONE_SHOT.replace("B1-17", "B2-4,6-17")).unwrap();
    assert_eq!(puzzle.objective(), Objective::Draw);
}

#[test]
fn equally_good_landing_squares_are_alternatives() {
    let puzzle =
        proved(Russian, "W:Wa3,b2,d4,e1,e3,f2,g1,g3,h2:Ba5,b8,c7,e7,f8,g5,g7,h6,h8").unwrap();
    let mut lines = names(&puzzle);
    lines.sort();
    assert_eq!(lines, ["a3-b4 a5:a1 g3-f4 a1:g3 f2:a5", "a3-b4 a5:a1 g3-f4 a1:g3 f2:b6"]);
}

#[test]
fn a_shot_is_played_or_missed_by_what_the_game_did() {
    let mined = |rest| {
        mining(0).puzzles(&mut engine(International), &game(&format!("{TRAP} {rest}"))).unwrap()
    };
    let played = mined(MAZETTE);
    assert_eq!(kinds(&played), [Kind::Played]);
    assert_eq!((played[0].source.ply, played[0].source.lead_in.as_str()), (Some(4), "37-32"));

    let missed = mined("12-18");
    assert_eq!(kinds(&missed), [Kind::Missed]);
    assert_eq!(missed[0].source.game_move, "12-18");
    assert_eq!(missed[0].id(), played[0].id());
}

#[test]
fn a_move_that_was_not_played_gives_the_shot_it_would_have_allowed() {
    let puzzles =
        mining(9).puzzles(&mut engine(International), &game("32-28 18-23 38-32")).unwrap();
    let trap = puzzles.iter().find(|puzzle| puzzle.position() == game(TRAP).position()).unwrap();
    assert_eq!(trap.source.kind, Some(Kind::Possible));
    assert_eq!((trap.source.ply, trap.source.lead_in.as_str()), (Some(4), "37-32"));
}

#[test]
fn a_players_mistakes_are_what_they_missed_or_allowed() {
    let mistakes = |rest, side| {
        let game = game(&format!("{TRAP} {rest}"));
        kinds(&mining(3).mistakes(&mut engine(International), &game, side).unwrap())
    };
    assert_eq!(mistakes(MAZETTE, Side::White), [Kind::Played]);
    assert_eq!(mistakes(MAZETTE, Side::Black), []);
    assert_eq!(mistakes("12-18", Side::Black), [Kind::Missed]);
}

#[test]
fn a_filter_keeps_only_what_it_names() {
    let count = |theme| {
        let mut mining = mining(0);
        mining.filter.themes = vec![theme];
        mining.puzzles(&mut engine(International), &game(TRAP)).unwrap().len()
    };
    assert_eq!((count(Theme::Sacrifice), count(Theme::KingTrap)), (1, 0));
}

#[test]
fn every_variant_gives_well_formed_puzzles() {
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        let mut mined = (0..4).map(|seed| {
            let game = self_play(&mut engine, seed).unwrap();
            mining(3).puzzles(&mut engine, &game).unwrap()
        });
        let puzzles = mined.find(|puzzles| !puzzles.is_empty());
        puzzles.unwrap_or_else(|| panic!("none in {variant}")).iter().for_each(assert_well_formed);
    }
}

pub fn assert_well_formed(puzzle: &Puzzle) {
    let start = puzzle.position();
    assert!(start.legal_moves().len() > if start.can_capture() { 1 } else { 2 }, "{puzzle:?}");
    let ends_well = |line: &Vec<_>| {
        line.len() % 2 == 1 || line.last().is_some_and(|it: &damier_rules::Move| it.is_capture())
    };
    assert!(
        puzzle.lines().iter().all(ends_well),
        "only a recapture follows the solver: {puzzle:?}"
    );
    let again = Puzzle::parse(position(puzzle.variant(), &start.fen()), &names(puzzle).join("|"));
    assert_eq!(again.unwrap().lines(), puzzle.lines());
}
