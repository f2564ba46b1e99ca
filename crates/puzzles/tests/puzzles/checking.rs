//! Checking composed problems.

use damier_puzzles::{Branch, Claim, Problem, Report, Soundness, Truth};
use damier_rules::{Side, Variant::*};

use crate::{MAZETTE, ONE_SHOT, TWO_SHOTS, engine, position, puzzle, russian_tables};

const NODES: u64 = 30_000;
/// White wins by taking the opposition with c3-d4, and only so.
const OPPOSITION: &str = "W:Wc3:Bd6";

fn composed(fen: &str, line: &str, claim: Claim) -> Problem {
    Problem { claim, ..Problem::from(&puzzle(Russian, fen, line)) }
}

fn check_with_tables(problem: &Problem) -> Report {
    let (tables, _folder) = russian_tables();
    problem.check(&mut engine(Russian).with_tablebases(Some(tables)), NODES).unwrap()
}

fn first_move(problem: &Problem, branch: &Branch) -> String {
    problem
        .position
        .line_name(&[&problem.solution[..branch.shared_plies], &branch.moves[..1]].concat())
}

#[test]
fn a_sound_problem_is_proved_exactly() {
    let report = check_with_tables(&composed(OPPOSITION, "c3-d4 d6-c5 d4:b6", Claim::Win));
    assert_eq!((report.soundness(), report.is_exact), (Soundness::Sound, true));
}

#[test]
fn a_solution_that_needs_a_poor_defence_is_refuted_though_the_result_holds() {
    let problem = composed(OPPOSITION, "c3-b4 d6-c5 b4:d6", Claim::Win);
    let report = check_with_tables(&problem);
    assert_eq!((report.result, report.solution), (Truth::Holds, Some(Truth::Fails)));
    assert_eq!(first_move(&problem, &report.refutation.unwrap()), "c3-b4 d6-e5");
}

#[test]
fn a_piece_up_in_a_dead_draw_is_refuted_with_tables_and_unproven_without() {
    let problem = composed("W:WKc1,Kg1:BKh8", "c1-a3", Claim::Win);
    assert_eq!(check_with_tables(&problem).result, Truth::Fails);
    let unaided = problem.check(&mut engine(Russian), NODES).unwrap();
    assert_eq!(unaided.soundness(), Soundness::Unproven);
}

#[test]
fn a_stated_draw_holds_and_has_duals() {
    let report = check_with_tables(&composed("W:WKa1:BKh6,Kg1", "a1-h8", Claim::Draw));
    assert_eq!((report.result, report.soundness()), (Truth::Holds, Soundness::Dual));
}

#[test]
fn a_second_shot_is_named_as_a_dual() {
    let check = |fen, line| {
        let problem = Problem::from(&puzzle(International, fen, line));
        let report = problem.check(&mut engine(International), NODES).unwrap();
        (report.soundness(), report.duals.iter().map(|dual| first_move(&problem, dual)).collect())
    };
    assert_eq!(check(ONE_SHOT, MAZETTE), (Soundness::Sound, vec![]));
    let (soundness, duals): (_, Vec<String>) = check(TWO_SHOTS, "34-30 25x34 39x19");
    assert_eq!(soundness, Soundness::Dual);
    assert!(duals.contains(&"27-21".to_owned()), "{duals:?}");
}

#[test]
fn a_bare_position_claims_a_win_for_the_side_that_has_one() {
    let lost = position(Russian, "B:Wd4:Bd6");
    let problem = Problem::unstated(&mut engine(Russian), lost, NODES).unwrap();
    assert_eq!(problem.solver, Side::White);
    assert_eq!(problem.check(&mut engine(Russian), NODES).unwrap().soundness(), Soundness::Sound);
}
