//! How true the default review is, against a search of three million nodes a position.
//!
//! `DAMIER_CORPUS=DIR cargo bench --bench review [international | english | tinsley | length] [GAMES]`
//!
//! The deep results are kept under cargo's target folder, and made again when the engine changes.
//! The moves on which the two disagree are listed on standard error.

use std::{
    collections::BTreeMap,
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use damier_archive::GameReader;
use damier_engine::{
    Engine, Limits,
    hub::Level,
    review::{Effort, Judgement, Preset, Reason, Review, Reviewer, Step},
};
use damier_pdn::{Game, Line};
use damier_rules::{Position, Side, Variant};
use rayon::prelude::*;

const ENGLISH: &str = "english/open-checker-archive.pdn.gz";
const INTERNATIONAL: [&str; 3] = [
    "international/leman-open.pdn",
    "international/suriname-2025.pdn",
    "international/dutch-championship-2003.pdn",
];
const DEEP_NODES: u64 = 3_000_000;
/// A mark is a false alarm if the deep search finds a smaller loss than this.
const HARMLESS: f64 = 0.025;
const MISTAKE: f64 = 0.10;
const FALL: f64 = 0.15;

fn main() -> Result<()> {
    let Some(corpus) = env::var_os("DAMIER_CORPUS").map(PathBuf::from) else {
        println!("review: set DAMIER_CORPUS to a folder of real games");
        return Ok(());
    };
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let count = |usual| words.iter().find_map(|word| word.parse().ok()).unwrap_or(usual);
    let is_wanted = |part: &str| words.first().is_none_or(|chosen| chosen == part);
    if is_wanted("international") {
        agreement("international", &sample(&corpus, &INTERNATIONAL, count(40), |_| true)?)?;
    }
    if is_wanted("english") {
        agreement("english", &sample(&corpus, &[ENGLISH], count(100), |_| true)?)?;
    }
    if is_wanted("tinsley") {
        tinsley(&sample(&corpus, &[ENGLISH], count(100), |game| side_of_tinsley(game).is_some())?)?;
    }
    if is_wanted("length") {
        length()?;
    }
    Ok(())
}

/// Games drawn by lot. A larger sample holds every smaller one.
fn sample(
    corpus: &Path,
    files: &[&str],
    count: usize,
    is_wanted: fn(&Game) -> bool,
) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    let read = GameReader::open(files.iter().map(|file| corpus.join(file)))?.each_game(
        |entry| entry.game,
        |game| {
            games
                .extend(Some(game).filter(|game| is_wanted(game) && !game.line.moves().is_empty()));
            anyhow::Ok(())
        },
    )?;
    ensure!(read.unreadable_files == 0, "the corpus lacks a file");
    fastrand::Rng::with_seed(1).shuffle(&mut games);
    games.truncate(count);
    Ok(games)
}

/// The review that `damier analyze --no-tablebases` makes, and its seconds of CPU time.
fn review(game: &Game, effort: Effort) -> Result<(Review, f64)> {
    let started = ThreadTime::now();
    let segments = game.line.segments(usize::MAX, effort.draw_rules(game.variant()));
    let engine = Engine::new(game.variant()).with_hash(effort.hash_megabytes());
    let reviewed = Reviewer::new(effort, None).review(&segments, engine, |_| {})?;
    Ok((reviewed.review, started.elapsed().as_secs_f64()))
}

fn nodes(nodes: u64) -> Effort {
    Effort::new(Level { nodes: Some(nodes), ..Level::default() })
}

/// The loss of each move by the deep search, and the seconds that it took.
fn deep_losses(game: &Game) -> Result<(Vec<f64>, f64)> {
    let start = damier_rules::Game::new(game.line.start());
    let (mut engine, mut hasher) = (Engine::new(game.variant()), DefaultHasher::new());
    let signature = engine.search(&start, &Limits::default().depth(12))?.nodes;
    (signature, engine.evaluation().to_bytes(), game.line.moves()).hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("deep-reviews");
    let path = folder.join(format!("{:x}.json", hasher.finish()));
    if !path.exists() {
        let (review, seconds) = review(game, nodes(DEEP_NODES))?;
        let losses: Vec<f64> = review.steps().iter().filter_map(Step::loss).collect();
        fs::create_dir_all(folder)?;
        fs::write(&path, serde_json::to_vec(&(losses, seconds))?)?;
    }
    serde_json::from_slice(&fs::read(&path)?).with_context(|| path.display().to_string())
}

fn agreement(name: &str, games: &[Game]) -> Result<()> {
    let both = |game| Ok((review(game, Effort::of(Preset::Normal))?, deep_losses(game)?));
    let reviews = games.par_iter().map(both).collect::<Result<Vec<_>>>()?;
    let (mut moves, mut seconds, mut deep_seconds, mut bare_falls) = (Vec::new(), 0.0, 0.0, 0);
    for ((review, own), (losses, deep)) in &reviews {
        moves.extend(review.steps().iter().zip(losses.iter().copied()));
        (seconds, deep_seconds) = (seconds + own, deep_seconds + deep);
        let is_bare_fall = |[step, next]: &&[Step; 2]| {
            step.expected() + next.expected() - 1.0 >= FALL
                && step.judgement().is_none()
                && !step.is_book()
        };
        bare_falls += review.steps().array_windows().filter(is_bare_fall).count();
    }
    let (marked, unmarked): (Vec<_>, Vec<_>) =
        moves.iter().partition(|(step, _)| step.judgement().is_some());
    let serious =
        |moves: &[&(&Step, f64)]| moves.iter().filter(|(_, deep)| *deep >= MISTAKE).count();
    for &(step, deep) in &moves {
        let is_wrong = if step.judgement().is_some() { deep < HARMLESS } else { deep >= MISTAKE };
        if is_wrong {
            let (position, analysis) = (step.position(), step.analysis());
            let played = step.played_line().context("a move without a line")?;
            eprintln!(
                "{position} {}: {} against {}, loss {:.3} after {} nodes, deep loss {deep:.3}",
                position.move_name(played.moves[0]),
                played.score,
                analysis.score(),
                step.loss().unwrap_or_default(),
                analysis.nodes
            );
        }
    }
    let mut reasons = BTreeMap::<_, usize>::new();
    for explanation in marked.iter().filter_map(|(step, _): &&(&Step, f64)| step.explanation()) {
        *reasons.entry(explanation.reason).or_default() += 1;
    }
    println!("{name}: {} games, {} moves", games.len(), moves.len());
    println!(
        "  CPU time: {seconds:.0} s, which is 1/{:.1} of the deep search's",
        deep_seconds / seconds
    );
    share("false alarms", marked.iter().filter(|(_, deep)| *deep < HARMLESS).count(), marked.len());
    share(
        "deep mistakes and blunders unmarked",
        serious(&unmarked),
        serious(&unmarked) + serious(&marked),
    );
    share(
        "marks with a cause",
        marked.len() - reasons.get(&Reason::Other).unwrap_or(&0),
        marked.len(),
    );
    println!("  {reasons:?}\n  falls of the graph without a mark: {bare_falls}");
    Ok(())
}

fn share(what: &str, part: usize, whole: usize) {
    println!("  {what}: {part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64);
}

fn side_of_tinsley(game: &Game) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| game.tags.player(side).contains("Tinsley"))
}

fn tinsley(games: &[Game]) -> Result<()> {
    let tally = |game| {
        Ok(review(game, Effort::of(Preset::Normal))?
            .0
            .tally(side_of_tinsley(game).context("not his game")?))
    };
    let tally: damier_engine::review::Tally = games.par_iter().map(tally).sum::<Result<_>>()?;
    let [inaccuracies, mistakes, blunders] = Judgement::ALL.map(|kind| tally.count(kind));
    println!(
        "Tinsley: {blunders} blunders, {mistakes} mistakes and {inaccuracies} inaccuracies in {} games",
        games.len()
    );
    Ok(())
}

/// Kings walk about without a capture, which is the worst case for the search's memory of the game.
fn length() -> Result<()> {
    let start = Position::from_fen(Variant::International, "W:WK46,K47,K48:BK3,K4,K5")?;
    let (mut walk, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for plies in [1_000, 4_000, 16_000] {
        while walk.len() < plies {
            let end = walk.last().map_or(start, |&(_, position)| position);
            let steps = end.legal_moves().into_iter().map(|played| (played, end.play(played)));
            let quiet: Vec<_> = steps.filter(|(_, after)| !after.can_capture()).collect();
            match random.choice(quiet) {
                Some(step) => walk.push(step),
                None => walk.truncate(walk.len().saturating_sub(2)),
            }
        }
        let mut line = Line::new(start);
        walk.iter().for_each(|&(played, _)| line.push(played));
        let seconds = review(&Game::from_line(line), nodes(2_000))?.1;
        println!("a game of {plies} plies: {:.0} µs a ply", 1e6 * seconds / plies as f64);
    }
    Ok(())
}
