//! The search, through the engine's public interface.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use damier_engine::{Analysis, Engine, Evaluation, Limits, Openings, Score};
use damier_rules::{DrawRules, Game, Outcome, Position, Side, Variant, Variant::*};
use damier_tablebase::{Build, Ruling, Scope, Selection, Tablebases, Value, Verdict};

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

fn search(game: &Game, limits: Limits) -> Analysis {
    Engine::new(game.position().variant()).with_hash(1).search(game, &limits).unwrap()
}

fn best_name(game: &Game, analysis: &Analysis) -> String {
    game.position().move_name(analysis.best_move().unwrap()).to_string()
}

#[test]
fn the_beginners_shot_is_found() {
    let game = game(International, "B:W28,31-36,38-50:B1-17,19,20,23");
    let analysis = search(&game, Limits::default().nodes(50_000));
    assert_eq!(best_name(&game, &analysis), "23-29");
    assert!(analysis.score() > Score::MAN, "{}", analysis.score());
}

#[test]
fn a_forced_win_is_counted_in_plies() {
    let game = game(English, "W:WK14,K15:B5");
    let analysis = search(&game, Limits::default().depth(20));
    let line = analysis.best().unwrap();
    assert_eq!(line.proven, Some(Verdict::Win));
    assert_eq!(line.score.plies_to_end(), Some(line.moves.len()));
    let end = line.moves.iter().fold(*game.position(), |now, &played| now.play(played));
    assert!(!end.can_move());
}

#[test]
fn a_side_without_a_move_has_lost() {
    let analysis = search(&game(Russian, "W:W:Bh8"), Limits::default().depth(5));
    assert_eq!((analysis.best(), analysis.score()), (None, Score::loss_in(0)));
}

#[test]
fn lines_are_legal_ordered_and_repeatable_in_every_variant() {
    for variant in Variant::ALL {
        let game = Openings::new(variant, 3).next_game();
        let last = *game.position().legal_moves().last().unwrap();
        let limits = Limits::default().nodes(20_000).lines(3).comparing(last);
        let mut engine = Engine::new(variant).with_hash(1).with_threads(2);
        let analysis = engine.search(&game, &limits).unwrap();
        assert!(
            analysis.lines.is_sorted_by_key(|line| -line.score) && analysis.line_of(last).is_some()
        );
        assert!(analysis.nodes < 21_000, "{variant}: {}", analysis.nodes);
        for line in &analysis.lines {
            line.moves.iter().fold(*game.position(), |now, played| {
                assert!(now.legal_moves().contains(played), "{now:?}");
                now.play(*played)
            });
        }
        engine.clear();
        assert_eq!(engine.search(&game, &limits).unwrap().lines, analysis.lines);
    }
}

#[test]
fn the_draw_counters_are_known() {
    let start = Position::from_fen(English, "W:WK29,K30,K31,K32:BK1").unwrap();
    let score = |king_moves| {
        let rules = DrawRules::official(English).with_king_moves(king_moves);
        search(&Game::with_rules(start, rules), Limits::default().depth(8)).score()
    };
    assert_eq!(score(2), Score::DRAW);
    assert!(score(40) > Score::MAN);
}

fn after(mut game: Game, moves: &str) -> Game {
    moves.split(' ').for_each(|text| game.play(game.position().parse_move(text).unwrap()));
    game
}

#[test]
fn the_losing_side_draws_by_a_third_occurrence_but_not_by_a_second() {
    let once = after(game(English, "W:WK29,K30,K31,K32:BK1"), "32-28 1-5 28-32");
    assert!(search(&once, Limits::default().depth(6)).score() < -Score::MAN);

    let twice = after(once, "5-1 32-28 1-5 28-32");
    let analysis = search(&twice, Limits::default().depth(6));
    assert_eq!((best_name(&twice, &analysis).as_str(), analysis.score()), ("5-1", Score::DRAW));
}

#[test]
fn a_slower_win_that_passes_through_an_earlier_position_is_still_a_win() {
    let start = game(International, "W:W15,26,27,K47:B16,K19");
    let limits = Limits::default().nodes(300_000);
    assert!(search(&start, limits.clone()).score() > Score::MAN);
    assert!(search(&after(start, "47-36"), limits).score() < -Score::MAN);
}

#[test]
fn even_a_search_that_is_stopped_at_once_gives_a_move() {
    let game = Game::new(Position::start(Frisian));
    let stopped = Limits::default().stopped_by(Arc::new(AtomicBool::new(true)));
    for limits in [stopped, Limits::default().nodes(0), Limits::default().time(Duration::ZERO)] {
        let mut engine = Engine::new(Frisian).with_hash(1).with_threads(2);
        assert!(engine.search(&game, &limits).unwrap().best_move().is_some());
    }
}

#[test]
fn a_position_of_another_variant_is_refused() {
    let game = Game::new(Position::start(Pool));
    let error = Engine::new(Russian).search(&game, &Limits::default().depth(1)).unwrap_err();
    assert!(error.to_string().contains("russian") && error.to_string().contains("pool"));
}

#[test]
fn tablebases_give_the_shortest_win_and_are_probed_from_above() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(folder.path(), English, Scope::Pieces(3)).run(&|_| {}).unwrap();
    let tables = Arc::new(Tablebases::open(folder.path(), English).unwrap());
    let mut engine = Engine::new(English).with_hash(1).with_tablebases(Some(tables.clone()));
    let limits = Limits::default().depth(3);

    let mut chase = game(English, "W:WK29,K32:BK1");
    let Some(Value::Win(plies)) = tables.value(chase.position()).unwrap() else { panic!() };
    while let Some(best) = engine.search(&chase, &limits).unwrap().best_move() {
        chase.play(best);
    }
    assert_eq!(chase.moves().len(), usize::from(plies));

    let drawn = engine.search(&game(English, "W:WK32:BK1"), &limits).unwrap();
    assert_eq!(drawn.best().unwrap().proven, Some(Verdict::Draw));
    let four_pieces = game(English, "W:WK22,K32:BK1,K18");
    assert!(engine.search(&four_pieces, &limits).unwrap().score().is_win());
    assert!(!search(&four_pieces, limits).score().is_decisive());
}

#[test]
fn wins_are_converted_with_results_alone_against_perfect_defence() {
    for (variant, fen) in [
        (English, "W:WK29,K32:BK1"),
        (English, "W:WK29,K30,32:BK1"),
        (English, "W:W29,30,31:B1"),
        (Russian, "W:WKa1,Kc1,Ke1:BKh6"),
        (Russian, "W:WKf4,Kd4,Kh8:BKd8"),
    ] {
        let mut chase = game(variant, fen);
        let [full, bare] = [false, true].map(|results_only| {
            let folder = tempfile::tempdir().unwrap();
            let selection = Selection::up_to(4).results_only(results_only);
            Build::new(folder.path(), variant, selection).run(&|_| {}).unwrap();
            let tables = Arc::new(Tablebases::open(folder.path(), variant).unwrap());
            (Engine::new(variant).with_hash(4).with_tablebases(Some(tables)), folder)
        });
        let mut players = [bare, full];
        while chase.outcome().is_none() {
            let (engine, _) = &mut players[chase.moves().len() % 2];
            let analysis = engine.search(&chase, &Limits::default().nodes(200_000)).unwrap();
            chase.play(analysis.best_move().unwrap());
        }
        assert_eq!(chase.outcome(), Some(Outcome::Win(Side::White)), "{fen}");
    }
}

#[test]
fn the_games_own_counters_decide_whether_a_win_comes_in_time() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(folder.path(), English, Scope::Pieces(3)).run(&|_| {}).unwrap();
    let tables = Arc::new(Tablebases::open(folder.path(), English).unwrap());
    let mut engine = Engine::new(English).with_hash(1).with_tablebases(Some(tables));
    let start = Position::from_fen(English, "W:WK18,K23:BK2").unwrap();
    let mut chase = Game::with_rules(start, DrawRules::official(English).with_king_moves(10));
    let mut ruled = |game: &Game| {
        let best = engine.search(game, &Limits::default().depth(1)).unwrap().lines.remove(0);
        (best.proven, best.ruling)
    };
    assert_eq!(ruled(&chase), (Some(Verdict::Win), Ruling::Stands));
    for name in ["23-27", "2-7", "27-23", "7-2"] {
        chase.play(chase.position().parse_move(name).unwrap());
    }
    assert_eq!(*chase.position(), start);
    assert_eq!(ruled(&chase), (Some(Verdict::Draw), Ruling::Drawn(10)));
}

#[test]
fn built_in_weights_see_a_level_start_and_count_a_man_as_about_a_man() {
    for variant in Variant::ALL {
        let evaluation = Evaluation::built_in(variant);
        let start = Position::start(variant);
        assert_eq!(evaluation.variant(), variant);
        assert!(evaluation.score(&start).hundredths().abs() < 30, "{variant}");
        let [white, black] = Side::BOTH.map(|side| start.pieces(side));
        let short = black - variant.board().square_at(1, 4).unwrap().set();
        let ahead = Position::new(variant, Side::White, white, short, Default::default());
        let score = evaluation.score(&ahead.unwrap());
        assert!((50..170).contains(&score.hundredths()), "{variant}: {score}");
        let expected =
            [-score, Score::DRAW, score].map(|score| evaluation.expected_result(score, &start));
        assert!(
            expected[0] < 0.4 && (expected[1] - 0.5).abs() < 1e-9 && expected[2] > 0.6,
            "{variant}: {expected:?}"
        );
    }
}
