//! The parts of a report, in words.

use std::cmp::Reverse;

use damier_archive::Results;
use damier_engine::review::Tally;
use damier_language::{Language, say};
use damier_rules::Side;
use serde::Serialize;

use super::{
    accuracy::{self, Chart},
    advice::{Advice, Weaknesses},
    causes::{self, Cause},
    endings,
    games::{Played, Slip, percent},
    openings,
};
use crate::{Diagram, phrases::capitalised, review::ReviewedGame};

/// With fewer games the report says that it can tell little.
const ENOUGH_GAMES: usize = 10;
const SHOWN_CAUSES: usize = 3;
const SHOWN_ENDINGS: usize = 4;

/// What a player's games show.
#[derive(Serialize)]
pub struct PlayerReport {
    #[serde(skip)]
    pub(super) language: Language,
    pub(super) title: String,
    pub(super) subtitle: String,
    /// What limits all the rest.
    pub(super) warnings: Vec<String>,
    pub(super) accuracy: Section<Chart>,
    /// A table, with its heading first.
    pub(super) phases: Section<Vec<Vec<String>>>,
    pub(super) openings: Section<Vec<Vec<String>>>,
    pub(super) causes: Section<Vec<Example>>,
    /// What happened, and in which game.
    pub(super) endings: Section<Vec<[String; 2]>>,
    pub(super) advice: Section<Vec<Advice>>,
}

#[derive(Serialize)]
pub(super) struct Section<T> {
    pub heading: String,
    pub remark: String,
    pub contents: T,
}

/// One error that stands for its cause.
#[derive(Serialize)]
pub(super) struct Example {
    pub heading: String,
    #[serde(skip)]
    pub diagram: Diagram,
    pub played: String,
    pub sentence: String,
    pub game: String,
}

impl PlayerReport {
    /// The report on the games of the variant that the player has most of, each with the player's
    /// side. There is none without a game that has moves.
    pub fn new(
        name: &str,
        games: &[(ReviewedGame, Side)],
        language: Language,
    ) -> Option<PlayerReport> {
        let all = games.iter().filter(|(reviewed, _)| reviewed.lone_step().is_none());
        let mut games: Vec<_> =
            all.map(|(reviewed, side)| Played { reviewed, side: *side }).collect();
        let (total, variant_of) = (games.len(), |game: &Played| game.reviewed.game.variant());
        let count = |variant| games.iter().filter(|game| variant_of(game) == variant).count();
        let variant =
            damier_rules::Variant::ALL.into_iter().min_by_key(|&it| Reverse(count(it)))?;
        games.retain(|game| variant_of(game) == variant);
        games.first()?;
        games.sort_by_key(|game| game.reviewed.game.tags.date());

        let tally: Tally = games.iter().map(Played::tally).sum();
        let results: Results = games.iter().map(Played::results).sum();
        let (causes, openings) = (causes::recurring(&games), openings::of(&games));
        let endings: Vec<_> = games.iter().copied().filter_map(endings::thrown_away).collect();
        let weaknesses = Weaknesses {
            variant,
            errors: tally.errors(),
            causes: &causes,
            endings: endings.len(),
            opening: openings::weakest(&openings, results),
            phase: accuracy::weakest_phase(&tally),
        };
        let Results { games: count, wins, draws, losses } = results;
        let results = say!(
            language,
            "report-results",
            count = count,
            wins = wins,
            draws = draws,
            losses = losses
        );
        let words = Words(language);
        Some(PlayerReport {
            language,
            title: say!(language, "report-title", player = name),
            subtitle: format!("{}. {results}", language.name("variant", variant.name())),
            warnings: words.warnings(games.len(), total),
            accuracy: words.accuracy(&games, &tally),
            phases: words.section("report-by-phase", None, accuracy::by_phase(&tally, language)),
            openings: words.openings(&openings),
            causes: words.causes(&causes),
            endings: words.endings(&endings),
            advice: words.section("report-next", None, weaknesses.advice(language)),
        })
    }
}

struct Words(Language);

impl Words {
    fn section<T>(&self, heading: &str, remark: Option<String>, contents: T) -> Section<T> {
        Section { heading: say!(self.0, heading), remark: remark.unwrap_or_default(), contents }
    }

    fn warnings(&self, counted: usize, total: usize) -> Vec<String> {
        let too_few = (counted < ENOUGH_GAMES)
            .then(|| say!(self.0, "report-too-few", count = counted, enough = ENOUGH_GAMES));
        let left_out =
            (counted < total).then(|| say!(self.0, "report-left-out", count = total - counted));
        too_few.into_iter().chain(left_out).collect()
    }

    fn accuracy(&self, games: &[Played], tally: &Tally) -> Section<Chart> {
        let overall = tally
            .accuracy()
            .map(|it| say!(self.0, "report-accuracy", accuracy = percent(it)) + " ");
        let remark = overall.unwrap_or_default() + &accuracy::trend(games, self.0);
        self.section("report-accuracy-over-time", Some(remark), Chart::of(games))
    }

    fn openings(&self, found: &[openings::Opening]) -> Section<Vec<Vec<String>>> {
        let remark = match found {
            [] => Some(say!(self.0, "report-no-openings")),
            _ => (!openings::are_telling(found)).then(|| say!(self.0, "report-few-openings")),
        };
        self.section("report-openings", remark, openings::table(found, self.0))
    }

    fn causes(&self, causes: &[Cause]) -> Section<Vec<Example>> {
        let example = |&Cause { reason, count, costliest: slip, .. }: &Cause| {
            let (reason, step) = (capitalised(&self.0.name("reason", reason.name())), slip.step);
            Example {
                heading: say!(self.0, "report-cause", reason = reason, count = count),
                diagram: Diagram::new(*step.position())
                    .seen_by(slip.game.side)
                    .with_last_move(step.played()),
                played: slip.name(),
                sentence: step.explanation().map(|it| it.sentence(self.0)).unwrap_or_default(),
                game: slip.game.name(),
            }
        };
        let remark = match causes {
            [] => say!(self.0, "report-no-causes"),
            _ => say!(self.0, "report-causes-legend"),
        };
        self.section(
            "report-causes",
            Some(remark),
            causes.iter().take(SHOWN_CAUSES).map(example).collect(),
        )
    }

    /// The latest ones.
    fn endings(&self, slips: &[Slip]) -> Section<Vec<[String; 2]>> {
        let (unshown, shown) = slips.split_at(slips.len().saturating_sub(SHOWN_ENDINGS));
        let remark = match (unshown.len(), shown) {
            (_, []) => Some(say!(self.0, "report-no-endings")),
            (0, _) => None,
            (more, _) => Some(say!(self.0, "report-more", count = more)),
        };
        let rows = shown.iter().map(|slip| [endings::sentence(slip, self.0), slip.game.name()]);
        self.section("report-endings", remark, rows.collect())
    }
}
