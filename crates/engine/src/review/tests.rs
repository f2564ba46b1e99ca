use std::convert::Infallible;

use damier_rules::{Game, Move, Position, Side, Variant};
use damier_tablebase::Verdict;

use super::{appraisal::Appraisal, query::Query, walk::Walk, *};
use crate::{Analysis, Engine, Evaluation, Limits, Line, Phase, Score};

const TRAP: &str = "32-28 18-23 37-32";
const SHOT: &str = "23-29 33x24 20x29 34x23 17-22 28x17 19x26";

fn played(mut game: Game, moves: &str) -> Game {
    for name in moves.split_whitespace() {
        game.play(game.position().parse_move(name).unwrap());
    }
    game
}

fn opening(moves: &str) -> Game {
    played(Game::new(Position::start(Variant::International)), moves)
}

fn from_fen(fen: &str, moves: &str) -> Game {
    played(Game::new(Position::from_fen(Variant::International, fen).unwrap()), moves)
}

fn reviewed(game: &Game) -> Review {
    let mut engine = Engine::new(game.position().variant()).with_hash(1);
    Review::by_engine(game, &mut engine, &Limits::default().nodes(30_000)).unwrap()
}

/// The position in which the first move of `actual` is played instead of that of `best`.
fn appraisal(game: &Game, best: (Score, &str), actual: (Score, &str)) -> Appraisal {
    let position = *game.position();
    let lines = [best, actual].map(|(score, moves)| {
        Line::new(score, played(Game::new(position), moves).moves().to_vec())
    });
    let first = lines[1].moves[0];
    let analysis = Analysis { lines: lines.to_vec(), ..Analysis::default() };
    Appraisal::new(position, analysis, Some(first), &Evaluation::built_in(position.variant()))
}

fn step(game: &Game, best: (Score, &str), actual: (Score, &str)) -> Step {
    Step::new(appraisal(game, best, actual), false, Vec::new())
}

/// The sentence for an error after which a level game is lost.
fn sentence(game: &Game, best: &str, actual: &str) -> String {
    step(game, (Score::DRAW, best), (Score::estimate(-600), actual)).sentence().unwrap()
}

/// A review in which White's score for a move comes from `score`, given the ply, the nodes and
/// whether it is the move played. With it come the nodes of every search of each ply.
fn scripted(
    game: &Game,
    first_nodes: Option<u64>,
    score: impl Fn(usize, u64, bool) -> i32,
) -> (Review, Vec<Vec<u64>>) {
    let mut searches = vec![Vec::new(); game.positions().len()];
    let mut search = |now: &Game, query| {
        let Query::Compare { played, nodes, .. } = query else {
            return Ok::<_, Infallible>(Analysis::default());
        };
        let (ply, nodes, position) = (now.moves().len(), nodes.unwrap_or(0), now.position());
        searches[ply].push(nodes);
        let other = position.legal_moves().into_iter().find(|&other| Some(other) != played);
        let line = |first: Move| {
            let score = Score::estimate(score(ply, nodes, Some(first) == played));
            Line::new(if position.turn() == Side::White { score } else { -score }, vec![first])
        };
        let mut lines: Vec<_> = played.into_iter().chain(other).map(line).collect();
        lines.sort_by_key(|line| -line.score);
        Ok(Analysis { lines, ..Analysis::default() })
    };
    let (book, evaluation) =
        (&Book::default().plies(game), &Evaluation::built_in(Variant::International));
    let walk = Walk { game, book, evaluation, first_nodes, draw_moves: None };
    (Review::by_walk(&walk, &mut search, &mut |_| {}).unwrap(), searches)
}

fn marked(review: &Review) -> Vec<usize> {
    review.turning_points(usize::MAX)
}

const QUIET: &str = "31-26 20-25 36-31 15-20 41-36 10-15 46-41 5-10";

#[test]
fn a_lead_within_the_noise_of_the_search_is_no_loss_however_steep_the_curve() {
    let game = Game::new(Position::start(Variant::English));
    let evaluation = Evaluation::built_in(Variant::English);
    let expected = |score| evaluation.expected_result(Score::estimate(score), game.position());
    let loss = |best, actual| {
        step(&game, (Score::estimate(best), "11-15"), (Score::estimate(actual), "9-13")).loss()
    };
    let steepest = (0..100).find(|&score| expected(score + 6) - expected(score) > 0.05).unwrap();
    assert_eq!(loss(steepest + 6, steepest), Some(0.0));
    assert!(loss(steepest + 12, steepest) >= Some(0.05));
}

#[test]
fn nodes_go_only_where_the_verdict_is_in_doubt() {
    // The first search takes ply 2 for a blunder, and deeper ones do not.
    let (review, searches) = scripted(&opening(QUIET), Some(10), |ply, nodes, is_played| {
        if (ply, nodes, is_played) == (2, 10, true) { -300 } else { 900 }
    });
    assert!(marked(&review).is_empty());
    assert!(searches[2].len() > 1 && searches[2].is_sorted());
    assert_eq!(searches[5..], [[10]; 4]);
}

#[test]
fn the_mark_goes_on_the_move_that_lost_and_not_where_the_search_noticed() {
    // From ply 5 on, the search sees that White is lost. Ply 4 has no better move, and ply 2 has.
    let score = |ply, _, is_played: bool| match ply {
        5.. => -400,
        4 if !is_played => -400,
        3 if !is_played => 100,
        _ => 0,
    };
    for first_nodes in [None, Some(10)] {
        let (review, _) = scripted(&opening(QUIET), first_nodes, score);
        assert_eq!(marked(&review), [2]);
        assert!(review.steps()[2].expected() > 0.4 && review.steps()[4].expected() < 0.1);
    }
}

#[test]
fn a_deep_verdict_is_not_overruled_by_a_shallow_search_of_the_next_position() {
    let (review, searches) =
        scripted(&opening(QUIET), Some(10), |ply, nodes, is_played| match ply {
            2 if is_played => -400,
            3.. if nodes > 10 => -400,
            _ => 0,
        });
    assert_eq!(marked(&review), [2]);
    assert!(searches[3..].iter().all(|searches| searches.len() > 1), "{searches:?}");
}

#[test]
fn however_the_searches_disagree_every_fall_of_the_graph_has_a_mark() {
    let mut random = fastrand::Rng::with_seed(14);
    for round in 0..60 {
        let mut game = opening("");
        while let Some(played) =
            random.choice(game.position().legal_moves()).filter(|_| game.moves().len() < 70)
        {
            game.play(played);
        }
        let seed = random.u64(..);
        let (review, _) =
            scripted(&game, (round % 2 == 0).then_some(10), |ply, nodes, is_played| {
                fastrand::Rng::with_seed(
                    seed ^ (ply as u64 * 10_000 + nodes * 2 + u64::from(is_played)),
                )
                .i32(-150..150)
            });
        for [step, next] in review.steps().array_windows() {
            let fall = step.expected() - (1.0 - next.expected());
            assert!(
                fall > -0.15 && (fall < 0.15 || step.judgement().is_some()),
                "{fall} in {}",
                step.position()
            );
        }
    }
}

#[test]
fn no_search_of_a_long_game_is_given_all_its_past() {
    let game = from_fen("W:WK46,K47,35:BK4,K3,16", &"47-42 4-9 42-47 9-4 ".repeat(300));
    let recent = query::up_to(&game, 1_100, None);
    assert_eq!((recent.moves().len(), recent.position()), (200, &game.positions()[1_100]));
    assert_eq!(query::up_to(&game, 1_100, Some(300)).moves().len(), 600);
}

#[test]
fn dropping_two_men_is_marked_unless_the_game_is_decided() {
    let (game, line) = (opening("32-28 18-23"), format!("37-32 {SHOT} 41-37 11x22"));
    let judgement = |best| {
        step(&game, (Score::estimate(best), "38-32"), (Score::estimate(best - 200), &line))
            .judgement()
    };
    assert!((-199..200).all(|best| judgement(best).is_some()));
    assert_eq!([-900, 900].map(judgement), [None, None]);
}

#[test]
fn a_move_that_loses_two_men_is_a_blunder_and_is_explained() {
    let review = reviewed(&opening(&format!("{TRAP} {SHOT}")));
    assert_eq!(review.steps()[2].judgement(), Some(Judgement::Blunder));
    let sentence = review.steps()[2].sentence().unwrap();
    assert!(
        sentence.starts_with("37-32 allows the shot 23-29, and Black wins two men with "),
        "{sentence}"
    );
    assert_eq!(review.steps()[2].explanation().unwrap().pieces_lost, 2);
    let good = review.steps()[2].good_moves();
    assert!(good.len() > 1 && !good.contains(&review.steps()[2].played().unwrap()));
    assert_eq!(review.turning_points(1), [2]);
    let white = review.tally(Side::White);
    assert_eq!(white.in_phase(Phase::Opening).count(Judgement::Blunder), 1);
    assert_eq!(white.in_phase(Phase::Endgame).accuracy(), None);
    assert!(white.accuracy() < review.tally(Side::Black).accuracy());
}

#[test]
fn a_shot_that_is_not_played_is_missed() {
    let review = reviewed(&opening(&format!("{TRAP} 12-18")));
    let sentence = review.steps()[3].sentence().unwrap();
    assert!(sentence.starts_with("12-18 misses the shot 23-29, which wins two men"), "{sentence}");
    assert_eq!(Side::BOTH.map(|side| review.tally(side).missed_shots()), [0, 1]);
}

#[test]
fn forced_moves_are_neither_searched_nor_judged_nor_counted() {
    let game = from_fen("W:W32,45:B6,22", "32-28 22x33");
    let mut searched = Vec::new();
    let mut engine = Engine::new(Variant::International).with_hash(1);
    let review = Review::by(&game, &engine.evaluation().clone(), |game, played| {
        searched.push(game.moves().len());
        engine.search(game, &played.into_iter().fold(Limits::default().depth(4), Limits::comparing))
    })
    .unwrap();
    assert_eq!(searched, [2, 0]);
    let forced = &review.steps()[1];
    assert!(forced.is_forced());
    assert_eq!((forced.loss(), forced.judgement()), (Some(0.0), None));
    assert_eq!(review.tally(Side::Black).moves(), 0);
}

#[test]
fn the_move_that_ends_a_game_is_a_proven_win() {
    let review = reviewed(&from_fen("W:W28:B23", "28x19"));
    assert_eq!(review.steps()[0].analysis().score(), Score::win_in(1));
    let proven: Vec<_> = review.steps().iter().map(Step::proven).collect();
    assert_eq!(proven, [Some(Verdict::Win), Some(Verdict::Loss)]);
}

#[test]
fn a_slower_win_is_no_error() {
    let game = from_fen("W:WK46,K47,K48,K49:B6", "");
    let slower = step(&game, (Score::win_in(5), "46-28"), (Score::win_in(41), "47-42"));
    assert_eq!((slower.loss(), slower.sentence()), (Some(0.0), None));
}

#[test]
fn a_win_that_only_the_next_position_proves_is_no_error() {
    let game = from_fen("W:WK46,K47,K48,K49:B6,7", "");
    let doubted = appraisal(&game, (Score::win_in(5), "46-28"), (Score::DRAW, "47-42"));
    assert!(doubted.judgement().is_some());
    let next =
        appraisal(&played(game, "47-42"), (Score::loss_in(8), "6-11"), (Score::loss_in(8), "7-12"));
    let proven = doubted.with_proof(&next, &Evaluation::built_in(Variant::International));
    assert_eq!((proven.analysis.lines[1].score, proven.judgement()), (Score::win_in(9), None));
}

#[test]
fn a_loss_that_the_line_does_not_reach_is_not_spoken_of() {
    let game = opening("32-28 18-23");
    let whole = sentence(&game, "38-32", &format!("37-32 {SHOT} 41-37 11x22"));
    assert_eq!(
        whole,
        "37-32 allows the shot 23-29, and Black wins two men with 11x22; 38-32 loses nothing."
    );
    let cut = sentence(&game, "38-32", "37-32 23-29 33x24 20x29 34x23");
    assert_eq!(cut, "37-32 leaves White in a losing position; 38-32 keeps the balance.");
}

#[test]
fn a_king_is_never_counted_as_a_man() {
    let game = from_fen("W:WK46,45,50:B22,1,2", "");
    let caught = sentence(&game, "45-40", "46-28 22x33");
    assert_eq!(caught, "46-28 loses the king on 28 to 22x33; 45-40 loses no king.");
    let game = from_fen("W:WK46,45,50:BK22,1,2,6", "");
    let traded = sentence(&game, "45-40", "50-44 22x50");
    assert_eq!(traded, "50-44 loses a man to 22x50; 45-40 loses nothing.");
}

#[test]
fn a_breakthrough_is_named_with_its_squares() {
    let game = from_fen("W:W43,26:B35,1", "");
    let line = "26-21 35-40 21-17 40-45 43-39 45-50";
    let expected = "26-21 lets the man on 35 through: after 35-40, three moves later, it crowns on 50; \
        43-39 allows no king in that time.";
    assert_eq!(sentence(&game, "43-39", line), expected);
}

#[test]
fn a_man_that_the_opponent_gives_for_a_king_is_not_won() {
    let game = from_fen("W:W26,45:B34,36", "");
    let sentence = sentence(&game, "26-21 34-40 45x34 36-41 21-17 41-46", "45-40");
    assert!(!sentence.contains("wins a man"), "{sentence}");
}

#[test]
fn judgements_begin_at_their_thresholds() {
    use Judgement::*;
    let judged = [0.049, 0.05, 0.099, 0.1, 0.15, 1.0].map(Judgement::of_loss);
    let expected =
        [None, Some(Inaccuracy), Some(Inaccuracy), Some(Mistake), Some(Blunder), Some(Blunder)];
    assert_eq!(judged, expected);
}

#[test]
fn an_engine_with_one_line_is_asked_about_children_that_have_a_choice() {
    let game = opening("32-28 19-23 28x19 14x23");
    let mut engine = Engine::new(Variant::International).with_hash(1);
    let mut search = |game: &Game| {
        assert!(game.position().legal_moves().len() > 1);
        Ok::<_, Infallible>(engine.search(game, &Limits::default().depth(4)).unwrap())
    };
    let gift = game.position().parse_move("35-30").ok();
    for count in [1, 3] {
        let analysis = compare_children(&game, gift, count, &mut search).unwrap();
        assert!((count..=count + 1).contains(&analysis.lines.len()));
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score));
        assert!(analysis.line_of(gift.unwrap()).is_some());
    }
    let game = from_fen("W:W32,45:B22,6", "");
    let all = compare_children(&game, None, 9, &mut search).unwrap();
    assert_eq!(all.lines.len(), 3);
    let gift = all.line_of(game.position().parse_move("32-28").unwrap()).unwrap();
    assert!(game.position().line_name(&gift.moves).starts_with("32-28 22x33"));
    assert!(gift.score < Score::DRAW);
}
