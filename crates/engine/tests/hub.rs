//! Both ends of the Hub protocol, when the other end misbehaves.

use damier_engine::hub::{Settings, serve};

#[test]
fn a_command_that_needs_the_engine_ends_a_search_that_would_take_years() {
    for command in ["new-game", "init", "set-param name=hash value=1", "go think"] {
        let (script, mut answers) =
            (format!("level depth=99\ngo think\n{command}\nquit\n"), vec![]);
        serve(script.as_bytes(), &mut answers, Settings::default()).unwrap();
        let moves = String::from_utf8(answers).unwrap().matches("done move=3").count();
        assert_eq!(moves, script.matches("go think").count(), "{command}");
    }
}

/// The engines here are shell scripts.
#[cfg(unix)]
mod client {
    use std::time::Duration;

    use damier_engine::hub::{Client, ClientError, Fault, Launch, Level, Reply};
    use damier_rules::{Game, Position, Variant};

    const PATIENT: Duration = Duration::from_secs(120);
    const HASTY: Duration = Duration::from_millis(200);
    const TWO_MEGABYTES: &str = "head -c 2000000 /dev/zero | tr '\\0' x";

    fn start(on_hub: &str, on_init: &str, on_go: &str, patience: Duration) -> Client {
        let script = format!(
            "while read -r word rest; do case $word in hub) {on_hub}; echo wait;; \
             init) echo ready; {on_init};; go) {on_go};; quit) exit;; esac; done"
        );
        let mut launch = Launch::new(format!("sh -c {}", shlex::try_quote(&script).unwrap()));
        launch.patience = patience;
        Client::start(&launch, Variant::International).unwrap()
    }

    fn ask(on_go: &str, patience: Duration) -> Result<Reply, ClientError> {
        let game = Game::new(Position::start(Variant::International));
        start(":", ":", on_go, patience).think(&game, &Level::default())
    }

    #[test]
    fn a_line_that_is_too_long_is_passed_over_on_either_pipe() {
        let noise = format!("{TWO_MEGABYTES}; echo");
        let script = format!("{noise}; ({noise}) >&2; ({noise}) >&2 || exit; echo done move=32-28");
        let expected = Position::start(Variant::International).parse_move("32-28").unwrap();
        assert_eq!(ask(&script, PATIENT).unwrap().chosen, expected);
    }

    #[test]
    fn a_flood_or_an_endless_line_does_not_put_off_the_deadline() {
        for on_go in ["exec yes info depth=1", "exec cat /dev/zero"] {
            let fault = ask(on_go, HASTY).unwrap_err().fault;
            assert!(matches!(fault, Fault::Hung { .. }), "{on_go}: {fault}");
        }
    }

    #[test]
    fn an_engine_that_stops_reading_is_hung_even_if_the_question_fills_the_pipe() {
        let mut game = Game::new(Position::from_fen(Variant::International, "W:WK47:BK5").unwrap());
        for name in ["47-42", "5-10", "42-47", "10-5"].repeat(5_000) {
            game.play(game.position().parse_move(name).unwrap());
        }
        let mut client = start(":", "exec sleep 100000", ":", HASTY);
        let fault = client.think(&game, &Level::default()).unwrap_err().fault;
        assert!(matches!(fault, Fault::Hung { .. }), "{fault}");
    }

    #[test]
    fn a_name_or_a_complaint_is_cut_to_a_readable_length() {
        let long = "x".repeat(5_000);
        assert_eq!(start(&format!("echo id name={long}"), ":", ":", PATIENT).name(), &long[..500]);
        let fault = ask(&format!("echo error message={long}"), PATIENT).unwrap_err().fault;
        assert!(matches!(fault, Fault::Reported(text) if text == long[..500]));
    }
}
