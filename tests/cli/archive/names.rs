//! `stats names`. The surnames here are ordinary words.

use crate::support::{Sandbox, corpus, csv_rows};

fn game(event: &str, year: u16, round: usize, [white, black]: [&str; 2]) -> String {
    let tags = format!("[Event \"{event}\"] [Date \"{year}\"] [Round \"{round}\"]");
    format!("{tags} [White \"{white}\"] [Black \"{black}\"] [GameType \"20\"] 1. 32-28 1-1\n")
}

/// Everyone meets everyone. A player's spellings are separated by `|`, and change from round to round.
fn round_robin(players: &[&str]) -> String {
    let (last, mut games) = (players.len() - 1, String::new());
    for round in 0..last {
        let name = |seat: usize| {
            let player = players[if seat == last { last } else { (seat + round) % last }];
            player.split('|').nth(round).unwrap_or(player.split('|').next().unwrap())
        };
        games.extend(
            (0..players.len() / 2)
                .map(|seat| game("Cup", 2000, round + 1, [name(seat), name(last - seat)])),
        );
    }
    games
}

/// Each plays once, in an event of its own.
fn strangers(players: &[(&str, u16)]) -> String {
    players.iter().map(|&(name, year)| game(name, year, 1, [name, "Opponent"])).collect()
}

/// The proposed pairs and the doubtful ones, each sorted within itself.
fn pairs(games: &str) -> [Vec<String>; 2] {
    let sandbox = Sandbox::new();
    sandbox
        .write("games.pdn", games)
        .run("stats names games.pdn -o a.csv --doubtful d.csv")
        .succeeds();
    ["a.csv", "d.csv"].map(|file| {
        let pair = |row: &crate::support::Row| {
            assert!(!row["reason"].is_empty());
            format!(
                "{} = {}",
                row["alias"].as_str().min(&row["name"]),
                row["alias"].as_str().max(&row["name"])
            )
        };
        csv_rows(&sandbox.read(file)).iter().map(pair).collect()
    })
}

#[test]
fn a_round_robin_comes_to_its_true_number_and_the_file_is_one_for_aliases() {
    let games = round_robin(&[
        "Shashistov, A.|Sjasjistow,A.|Шашистов А.|Schaschistow, A.|A. Chachistoff",
        "Crowner, B.|Crowner, X.",
        "Jumper, C.|Jumper, C. - ronde 2|GMI Jumper, C. (2310)",
        "Blocker, D.|Blokcer, D.",
        "Brother, E.",
        "Brother, F.",
        "Player Gé|GE Player",
        "Winger, H.",
        "Tempo, I.",
        "Tempo, I.J.",
        "Centre, K.",
        "Outpost, L.",
    ]);
    let sandbox = Sandbox::new();
    let said =
        sandbox.write("games.pdn", games).run("stats names games.pdn -o a.csv").succeeds().stderr;
    assert!(said.contains("21 spellings for 12 players"), "{said}{}", sandbox.read("a.csv"));
    let players =
        sandbox.run("stats players games.pdn --aliases a.csv --format csv").succeeds().rows();
    assert_eq!(players.iter().map(|row| &*row["games"]).collect::<Vec<_>>(), ["11"; 12]);
}

#[test]
fn initials_and_transliterations_join_names_across_events() {
    let games = strangers(&[("Damkov, J.", 1990), ("Damkow, Jay", 1992), ("Damkova, J.", 1991)]);
    assert_eq!(pairs(&games), [vec!["Damkov, J. = Damkow, Jay"], vec![]]);
}

#[test]
fn relatives_stay_apart() {
    let doubtful = |players: &[_]| {
        let [proposed, doubtful] = pairs(&strangers(players));
        assert_eq!(proposed, [""; 0]);
        doubtful.len()
    };
    assert_eq!(doubtful(&[("Crowner, P.", 1950), ("Crowner, Pawn", 2000)]), 1);
    assert_eq!(doubtful(&[("Crowner, P.", 2000), ("Crowner Jr., P.", 2000)]), 1);
    assert_eq!(doubtful(&[("Crowner Sr., P.", 2000), ("Crowner Jr., P.", 2000)]), 0);
    assert_eq!(
        doubtful(&[("Crowner, P.", 2000), ("Crowner, Pawn", 2000), ("Crowner, Piece", 2000)]),
        2
    );
    assert_eq!(doubtful(&[("Crowner", 2000), ("Crowner, A.", 2000), ("Crowner, B.", 2000)]), 2);
    assert_eq!(doubtful(&[("Player 11", 2000), ("Player 12", 2000)]), 0);
}

#[test]
fn names_that_met_or_played_in_one_round_are_two_people() {
    let (short, full) = ("Crowner, P.", "Crowner, Pawn");
    let in_rounds =
        |other| game("Open", 2000, 1, [short, "A"]) + &game("Open", 2000, other, [full, "B"]);
    assert_eq!(pairs(&in_rounds(2))[0].len(), 1);
    assert!(pairs(&in_rounds(1)).concat().is_empty());
    assert!(pairs(&game("Open", 2000, 1, [short, full])).concat().is_empty());
}

#[test]
fn a_substitute_in_a_round_robin_is_only_doubtful() {
    let games =
        round_robin(&["Crowner|Substitute", "Jumper", "Blocker", "Winger", "Tempo", "Outpost"]);
    assert_eq!(pairs(&games), [vec![], vec!["Crowner = Substitute"]]);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_tournaments_come_to_their_true_numbers() {
    for (file, players) in [
        ("world-championship-2003", 20),
        ("leman-open", 35),
        ("dutch-championship-2003", 14),
        ("allinges-2007", 15),
        ("montpellier-open-serie-a", 16),
    ] {
        let path = corpus(&format!("international/{file}.pdn"));
        let said = Sandbox::new().run(&format!("stats names '{}'", path.display())).stderr;
        assert!(said.contains(&format!("for {players} players")), "{file}: {said}");
    }
}
