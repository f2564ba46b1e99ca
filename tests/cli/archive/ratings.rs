//! `stats ratings`.

use crate::support::{Row, Sandbox};

/// A beats B and B beats C, so many times in each year. A and C never meet.
fn games(years: &[u16], times: u8) -> Vec<String> {
    let game = |year, day, white, black| {
        format!(
            "[Date \"{year}.01.{day:02}\"] [White \"{white}\"] [Black \"{black}\"] [GameType \"20\"] 1. 32-28 2-0\n"
        )
    };
    let days = years.iter().flat_map(|year| (1..=times).map(move |day| (year, day)));
    days.flat_map(|(year, day)| [game(year, day, "A", "B"), game(year, day, "B", "C")]).collect()
}

fn ratings(games: &[String], flags: &str) -> (Vec<Row>, String) {
    let run = Sandbox::new()
        .run_with_input(&format!("stats ratings - --format csv {flags}"), games.concat());
    let run = run.succeeds();
    (run.rows(), run.stderr)
}

#[test]
fn one_win_between_newcomers_gives_the_figures_of_glicko_2() {
    let (rows, said) = ratings(&games(&[2000], 1)[..1], "");
    let cells: Vec<_> =
        rows.iter().map(|row| ["player", "rating", "deviation"].map(|it| &row[it])).collect();
    assert_eq!(cells, [["A", "1662", "290"], ["B", "1338", "290"]]);
    assert!(said.contains("too few"), "{said}");
}

#[test]
fn the_order_of_the_file_does_not_matter_and_the_latest_games_are_foretold() {
    let mut all = games(&[2000], 10);
    let (rows, said) = ratings(&all, "");
    assert_eq!(rows.iter().map(|row| &*row["player"]).collect::<String>(), "ABC");
    assert!(said.contains("the favourite won 4 of the 4"), "{said}");
    all.reverse();
    assert_eq!(ratings(&all, "").0, rows);
}

#[test]
fn each_year_has_its_row_and_a_pause_adds_uncertainty() {
    let last = |years| ratings(&games(years, 5), "--by year").0;
    let (soon, late) = (last(&[2000, 2001]), last(&[2000, 2030]));
    let cells: Vec<_> = soon
        .iter()
        .map(|row| format!("{} {} {}", row["year"], row["player"], row["games"]))
        .collect();
    assert_eq!(cells, ["2000 A 5", "2000 B 10", "2000 C 5", "2001 A 5", "2001 B 10", "2001 C 5"]);
    assert!(soon[4]["deviation"].parse::<u32>().unwrap() < late[4]["deviation"].parse().unwrap());
}
