//! Elo differences and the sequential test.
//!
//! The two games of an opening are not independent, so the unit of every sum is the pair.

use super::Standing;

/// The standard errors on either side of a 95% interval.
const Z_95: f64 = 1.959_964;

/// A difference in logistic Elo with its 95% interval. An end that the games do not bound is
/// infinite, and so is the difference after a clean sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The estimate.
    pub difference: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Elo {
    /// Half the width of the interval.
    pub fn error(&self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

/// A sequential probability ratio test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    /// The first player's lead under the null hypothesis.
    pub null: f64,
    /// Its lead under the alternative, which is greater.
    pub alternative: f64,
    /// The chance of accepting either when the other is true.
    pub error_rate: f64,
}

/// What a [`Sprt`] can conclude.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The lead is nearer the smaller difference.
    Null,
    /// The lead is nearer the greater difference.
    Alternative,
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(&self, standing: &Standing) -> f64 {
        let pairs = &standing.pairs;
        let [null, alternative] = [self.null, self.alternative].map(expected_score);
        let evidence = (alternative - null) * (2.0 * pairs.mean() - null - alternative);
        pairs.count() * evidence / (2.0 * pairs.variance())
    }

    /// The test ends when the ratio is this far from zero.
    pub fn bound(&self) -> f64 {
        ((1.0 - self.error_rate) / self.error_rate).ln()
    }

    /// The hypothesis accepted, once the games suffice.
    pub fn verdict(&self, standing: &Standing) -> Option<Hypothesis> {
        let ratio = self.ratio(standing);
        let favoured = if ratio > 0.0 { Hypothesis::Alternative } else { Hypothesis::Null };
        (ratio.abs() >= self.bound()).then_some(favoured)
    }
}

/// How many pairs gave the first player 0, 1, 2, 3 and 4 half points.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PairCounts(pub [u32; 5]);

impl PairCounts {
    fn count(&self) -> f64 {
        self.0.iter().copied().map(f64::from).sum()
    }

    fn shares(&self) -> impl Iterator<Item = (f64, f64)> {
        [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.0.map(f64::from))
    }

    pub fn mean(&self) -> f64 {
        let points: f64 = self.shares().map(|(share, count)| share * count).sum();
        if self.count() == 0.0 { 0.5 } else { points / self.count() }
    }

    /// One imagined pair, spread over all results, keeps a run of draws from looking certain.
    fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 =
            self.shares().map(|(share, count)| (count + 0.2) * (share - mean).powi(2)).sum();
        squares / (self.count() + 1.0)
    }

    pub fn elo(&self) -> Elo {
        let (mean, margin) = (self.mean(), Z_95 * (self.variance() / self.count()).sqrt());
        let [difference, low, high] = [mean, mean - margin, mean + margin].map(elo_of_score);
        Elo { difference, low, high }
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo_of_score(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEST: Sprt = Sprt { null: 0.0, alternative: 20.0, error_rate: 0.05 };

    /// Adds a pair in which 60% of games are drawn and the first player leads by `elo`.
    fn add_pair(pairs: &mut PairCounts, elo: f64, random: &mut fastrand::Rng) {
        let mut half_points = || match random.f64() - (expected_score(elo) - 0.3) {
            ..0.0 => 2,
            ..0.6 => 1,
            _ => 0,
        };
        pairs.0[half_points() + half_points()] += 1;
    }

    #[test]
    fn three_points_in_four_is_191_elo() {
        assert_eq!(PairCounts([0, 0, 10, 30, 10]).elo().difference.round(), 191.0);
    }

    #[test]
    fn a_few_draws_prove_nothing() {
        let standing = Standing { pairs: PairCounts([0, 0, 3, 0, 0]), ..Standing::default() };
        assert!(standing.elo().error() > 100.0);
        assert_eq!(TEST.verdict(&standing), None);
    }

    #[test]
    fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut covers = || {
            let mut pairs = PairCounts::default();
            (0..200).for_each(|_| add_pair(&mut pairs, 30.0, &mut random));
            (pairs.elo().low..pairs.elo().high).contains(&30.0)
        };
        assert!((930..=970).contains(&(0..1_000).filter(|_| covers()).count()));
    }

    #[test]
    fn the_test_errs_about_as_often_as_it_promises() {
        let mut random = fastrand::Rng::with_seed(4);
        for (elo, truth) in [(0.0, Hypothesis::Null), (20.0, Hypothesis::Alternative)] {
            let mut verdict = || {
                let mut standing = Standing::default();
                while TEST.verdict(&standing).is_none() {
                    add_pair(&mut standing.pairs, elo, &mut random);
                }
                TEST.verdict(&standing)
            };
            let errors = (0..1_000).filter(|_| verdict() != Some(truth)).count();
            assert!((20..=70).contains(&errors), "{errors} errors at {elo} Elo");
        }
    }
}
