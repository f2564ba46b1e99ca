//! `damier hub`, by scripted exchanges.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use crate::support::{Sandbox, damier};

const START: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

struct Session {
    child: Child,
    lines: Receiver<String>,
    _sandbox: Sandbox,
}

impl Session {
    fn new() -> Session {
        let sandbox = Sandbox::new();
        let mut child =
            sandbox.command("hub").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Session { child, lines, _sandbox: sandbox }
    }

    /// Sends lines, and gives the answers up to the one that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        let mut answers = String::new();
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60)).expect("an answer");
            answers += &format!("{line}\n");
            if line.starts_with(last) {
                return answers;
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A 10×10 position from the letters on some squares.
fn position(turn: char, pieces: &[(usize, char)]) -> String {
    let letter =
        |square| pieces.iter().find(|piece| piece.0 == square).map_or('e', |piece| piece.1);
    std::iter::once(turn).chain((1..=50).map(letter)).collect()
}

#[test]
fn introduces_itself_and_ignores_what_it_does_not_know() {
    let mut session = Session::new();
    let greeting = session.ask("hub", "wait");
    assert!(greeting.starts_with("id name=damier version="));
    assert!(
        greeting.contains("param name=variant value=normal type=enum values=\"normal english ")
    );
    assert_eq!(
        session.ask("dance\n\nset-param name=book value=true\ninit now=1\r", "ready"),
        "ready\n"
    );
}

#[test]
fn a_capture_is_its_ends_and_then_its_victims() {
    let script = format!("pos pos={START} moves=\"32-28 19-23\"\nlevel depth=4\ngo think");
    let answers = Session::new().ask(&script, "done");
    assert!(
        answers.contains("info depth=4 score=") && answers.contains(" pv=\"28x19x23 "),
        "{answers}"
    );
    assert!(answers.contains("done move=28x19x23 ponder="), "{answers}");
}

#[test]
fn small_boards_have_32_numbered_squares() {
    let script = "set-param name=variant value=russian\ninit\n\
        pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"22-18 11-15\"\nlevel nodes=500\ngo think";
    assert!(Session::new().ask(script, "done").contains("done move=18x11x15"));
}

#[test]
fn a_win_counts_down_from_a_hundred_men() {
    let script =
        format!("pos pos={}\nlevel depth=3\ngo analyze", position('W', &[(28, 'w'), (23, 'b')]));
    assert!(Session::new().ask(&script, "done").contains("score=99.99"));
}

#[test]
fn ping_and_stop_work_during_a_search() {
    let mut session = Session::new();
    session.ask(&format!("pos pos={START}\nlevel infinite\ngo analyze"), "info");
    assert!(!session.ask("ping", "pong").contains("done"));
    assert!(session.ask("stop", "done").contains("done move=3"));
}

#[test]
fn pondering_starts_the_clock_only_at_the_hit() {
    let mut session = Session::new();
    // A depth is reported only after longer than this move time.
    session.ask(&format!("pos pos={START}\nlevel move-time=0.001\ngo ponder"), "info");
    assert!(!session.ask("ping", "pong").contains("done"));
    assert!(session.ask("ponder-hit", "done").contains("done move=3"));
}

#[test]
fn every_kind_of_clock_gives_a_move() {
    let mut session = Session::new();
    for level in ["time=0.2", "time=0.1 moves=10", "time=-0.5 inc=0.05", "move-time=0"] {
        let answers =
            session.ask(&format!("new-game\npos pos={START}\nlevel {level}\ngo think"), "done");
        assert!(answers.contains("done move=3"), "{level}: {answers}");
    }
}

#[test]
fn moves_even_when_a_draw_could_be_claimed() {
    let kings = position('W', &[(47, 'W'), (5, 'B')]);
    let moves = "47-42 5-10 42-47 10-5 ".repeat(3);
    let script = format!("pos pos={kings} moves=\"{moves}\"\nlevel depth=2\ngo think");
    assert!(Session::new().ask(&script, "done").contains("done move=47-"));
}

#[test]
fn a_bad_position_is_refused_and_no_other_is_searched() {
    let mut session = Session::new();
    for (command, cause) in [
        ("pos pos=Wbbb".to_owned(), "then 50 of"),
        (format!("pos pos={START} moves=\"32-28 19-23 31-27\""), "move 3 cannot be played"),
        (format!("pos pos={}", position('W', &[(5, 'b')])), "no legal move"),
        (format!("pos pos={START}\nset-param name=weights value=missing"), "missing"),
    ] {
        let answers = session.ask(&format!("{command}\ngo think"), "done");
        assert!(answers.starts_with("error message=") && answers.contains(cause), "{answers}");
        assert!(answers.ends_with("done\n"), "{answers}");
    }
    assert!(session.ask("level depth=deep", "error").contains("depth"));
    assert!(session.ask("set-param name=hash value=0", "error").contains("hash"));
}

#[test]
fn ends_when_its_input_does_even_in_a_search() {
    let run = Sandbox::new().run_with_input("hub", "level infinite\ngo analyze\n").succeeds();
    assert!(run.stdout.contains("done move="));
    assert_eq!(damier("hub").succeeds().stdout, "");
}

#[test]
fn random_commands_get_one_done_for_each_go() {
    let commands =
        ["pos", "level", "set-param", "init", "new-game", "stop", "ponder-hit", "hub", ""];
    let arguments = [
        "pos=",
        "pos=Wé",
        &format!("pos={START}"),
        "moves=\"32-28 0x0",
        "moves=999999999999-1x",
        "depth=0",
        "depth=-1",
        "nodes=99999999999999999999",
        "time=nan",
        "time=inf",
        "inc=1e300",
        "moves=0",
        "move-time=-1",
        "infinite",
        "=",
        "\"",
        "name=variant value=italian",
        "name=variant value=normal",
        "name=draw-moves value=1",
        "name=tablebases value=.",
    ];
    let mut random = fastrand::Rng::with_seed(5);
    let mut script = String::new();
    for _ in 0..200 {
        for _ in 0..3 {
            let [first, second] = [(); 2].map(|()| random.choice(arguments).unwrap());
            script += &format!("{} {first} {second}\n", random.choice(commands).unwrap());
        }
        script += "go think\nstop\n";
    }
    let run = Sandbox::new().run_with_input("hub --hash 1", script).succeeds();
    assert_eq!(run.stdout.lines().filter(|line| line.starts_with("done")).count(), 200);
    assert_eq!(run.stderr, "");
}
