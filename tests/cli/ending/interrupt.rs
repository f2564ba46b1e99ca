//! Ctrl-C at a terminal, and other signals.

use std::{
    fs::File,
    io::{self, Read, Write},
    os::{
        fd::{AsRawFd, FromRawFd},
        unix::process::CommandExt,
    },
    process::{Child, Command, Stdio},
    ptr::null_mut,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use super::files_in;
use crate::{
    every::furnished,
    support::{DAMIER, Sandbox},
};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A command in a terminal of its own.
struct Terminal {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    display: vt100::Parser,
}

impl Terminal {
    fn run(mut command: Command) -> Terminal {
        let mut size = libc::winsize { ws_row: 30, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        let (mut near, mut far) = (0, 0);
        // SAFETY: the pointers are valid or null, and the two new descriptors have no other owner.
        let ends = unsafe {
            assert_eq!(
                libc::openpty(&mut near, &mut far, null_mut(), null_mut(), &raw mut size),
                0
            );
            [near, far].map(|end| File::from_raw_fd(end))
        };
        // Unlike the originals, copies are not inherited by the commands of other tests.
        let [keyboard, far] = ends.map(|end| end.try_clone().unwrap());
        command.env("TERM", "xterm").stdin(far.try_clone().unwrap());
        command.stdout(far.try_clone().unwrap()).stderr(far);
        // SAFETY: both calls are safe between fork and exec.
        unsafe {
            command.pre_exec(|| match (libc::setsid(), libc::ioctl(0, libc::TIOCSCTTY as _, 0)) {
                (-1, _) | (_, -1) => Err(io::Error::last_os_error()),
                _ => Ok(()),
            });
        }
        let (child, output) = (command.spawn().unwrap(), forward(keyboard.try_clone().unwrap()));
        let [rows, columns] = [size.ws_row, size.ws_col].map(|side| side.try_into().unwrap());
        Terminal { child, keyboard, output, display: vt100::Parser::new(rows, columns, 0) }
    }

    /// Shows what comes next, unless the command has ended.
    fn advance(&mut self) -> bool {
        let received = self.output.recv_timeout(PATIENCE);
        assert_ne!(received, Err(RecvTimeoutError::Timeout), "{}", self.text());
        received.map(|bytes| self.display.process(&bytes)).is_ok()
    }

    fn wait_for(&mut self, text: &str) {
        while !self.text().contains(text) {
            assert!(self.advance(), "no {text:?} in:\n{}", self.text());
        }
    }

    fn text(&self) -> String {
        self.display.screen().contents()
    }

    /// The exit status, once the terminal has been found as it was.
    fn finish(&mut self) -> Option<i32> {
        while self.advance() {}
        let screen = self.display.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        // SAFETY: a termios is plain numbers, and the descriptor is open.
        let modes = unsafe {
            let mut modes: libc::termios = std::mem::zeroed();
            libc::tcgetattr(self.keyboard.as_raw_fd(), &mut modes);
            modes.c_lflag
        };
        assert!(modes & libc::ECHO != 0 && modes & libc::ICANON != 0);
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// What a reader gives, until all its writers have gone.
fn forward(mut reader: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut bytes)
            && sender.send(bytes[..count].to_vec()).is_ok()
        {}
    });
    receiver
}

fn terminate(child: &Child) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn ctrl_c_leaves_no_file_and_no_bar() {
    let sandbox = furnished();
    let before = sandbox.files();
    for (line, bar) in [
        ("validate - -o out.csv", "Validating"),
        ("stats games - -o out.xlsx", "Listing"),
        ("stats summary - -o out.html", "Counting"),
        ("convert - -o out.pdn --dedupe --rejects rejects.pdn --log log.csv", "Converting"),
        ("convert - -o out --split-by year", "Converting"),
        ("search - -o out.csv", "Searching"),
        ("explore - -o out.csv", "Exploring"),
        ("show -", "Reading"),
        ("analyze --fen W:W31-50:B1-20 --time 1000 -o out.html", "Analysing"),
        ("tablebase probe --variant english - -o out.csv", "Probing"),
        ("puzzles generate --self-play 100000 -o out.csv", "Playing"),
        ("puzzles endgames --variant english --count 100000 -o out.csv", "Searching"),
        ("puzzles check - -o out.csv", "Checking"),
        ("engine match --time 100 -o out.csv --pdn out.pdn", "Playing"),
        ("engine bench --depth 99 -o out.csv", "Searching"),
    ] {
        let mut terminal = Terminal::run(sandbox.command(line));
        terminal.wait_for(bar);
        terminal.keyboard.write_all(b"\x03").unwrap();
        assert_eq!(terminal.finish(), Some(130), "{line}");
        let text = terminal.text();
        assert!(!text.contains(bar) && !text.contains("error"), "{line}:\n{text}");
        assert_eq!(sandbox.files(), before, "{line}");
    }
}

#[test]
fn ctrl_c_keeps_only_what_the_next_run_goes_on_from() {
    for (line, bar, kept) in [
        ("analyze - -o out.csv", "Analysing", &[][..]),
        ("tablebase build --pieces 5 --dir .", "Building", &["dtb", "part", "slices"]),
        ("engine learn --dir . -o out.bin", "Self-play", &["games", "partial"]),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::run(sandbox.command(line));
        terminal.wait_for(bar);
        terminal.keyboard.write_all(b"\x03").unwrap();
        assert_eq!(terminal.finish(), Some(130), "{line}");
        assert!(!terminal.text().contains(bar), "{line}:\n{}", terminal.text());
        for file in files_in(&sandbox.path("")) {
            let is_hidden = file.file_name().unwrap().to_string_lossy().starts_with('.');
            assert!(
                !is_hidden && kept.iter().any(|ending| file.extension().unwrap() == *ending),
                "{file:?}"
            );
        }
    }
}

#[test]
fn the_trainer_gives_the_terminal_back() {
    let sandbox = furnished();
    for line in ["train", "train endgame --variant english"] {
        for is_typed in [true, false] {
            let mut terminal = Terminal::run(sandbox.command(line));
            terminal.wait_for("type your move");
            assert!(terminal.display.screen().alternate_screen());
            if is_typed {
                terminal.keyboard.write_all(b"\x03").unwrap()
            } else {
                terminate(&terminal.child)
            }
            assert_eq!(terminal.finish(), Some(if is_typed { 0 } else { 130 }), "{line}");
        }
    }
}

#[test]
fn no_engine_outlives_a_run_that_is_told_to_end() {
    let sandbox = furnished();
    // The engine holds the test's pipe as descriptor 3, and copies there what it is told.
    sandbox.write(
        "engine.sh",
        format!("while read -r line; do echo \"$line\"; echo \"$line\" >&3; done | '{DAMIER}' hub"),
    );
    for line in [
        "analyze games.pdn --engine 'sh engine.sh'",
        "engine match --first 'sh engine.sh' --second 'sh engine.sh'",
    ] {
        let mut command =
            sandbox.command_after("exec 3>&1", &format!("{line} --time 1000 --quiet"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (told, mut text) = (forward(child.stdout.take().unwrap()), String::new());
        while !text.contains("\ngo ") {
            text += &String::from_utf8_lossy(&told.recv_timeout(PATIENCE).unwrap());
        }
        terminate(&child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        let end = std::iter::repeat_with(|| told.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "{line}");
    }
}

#[test]
fn a_job_under_nohup_outlives_a_hang_up() {
    let mut command = Command::new("nohup");
    command.args([DAMIER, "hub"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut pong = [0; 5];
    for _ in 0..3 {
        child.stdin.as_mut().unwrap().write_all(b"ping\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut pong).unwrap();
        Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    }
    assert!(child.wait().unwrap().success());
}
