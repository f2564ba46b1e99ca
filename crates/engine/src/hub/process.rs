//! An engine's process, and its pipes.

use std::{
    fs,
    io::{self, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::message::{Message, Received, receive};

/// How long an engine has to end by itself before it is killed.
const GRACE: Duration = Duration::from_millis(500);
const QUEUED_LINES: usize = 64;

pub(super) struct Process {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
    /// The last line on its standard error, which usually says why it ended.
    last_words: Arc<Mutex<String>>,
}

impl Process {
    pub fn spawn(command: &str, folder: Option<&Path>) -> io::Result<Process> {
        let mut command = parse_command(command)?;
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, lines) = mpsc::sync_channel(QUEUED_LINES);
        let (input, output, errors) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let process = Process { child, input, lines, last_words: Arc::default() };
        let last_words = process.last_words.clone();
        read_lines(output, move |line| sender.send(line).is_ok())?;
        read_lines(errors, move |line| {
            *last_words.lock().unwrap_or_else(PoisonError::into_inner) = line;
            true
        })?;
        Ok(process)
    }

    /// A failure to write means that the engine has ended, which the next read reports.
    pub fn send(&mut self, messages: &[Message]) {
        let text: String = messages.iter().map(|message| format!("{message}\n")).collect();
        if let Some(input) = &mut self.input {
            let _ = input.write_all(text.as_bytes());
        }
    }

    pub fn receive(&self, deadline: Instant) -> Result<Message, RecvTimeoutError> {
        let left =
            deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        self.lines.recv_timeout(left).map(|line| Message::parse(&line))
    }

    /// Ends the process, and says how it ended.
    pub fn end(&mut self) -> String {
        self.send(&[Message::new("quit")]);
        self.input = None;
        let deadline = Instant::now() + GRACE;
        // The thread that reads its standard error lets go of `last_words` when it has read all.
        while (matches!(self.child.try_wait(), Ok(None)) || Arc::strong_count(&self.last_words) > 1)
            && Instant::now() < deadline
        {
            thread::sleep(Duration::from_millis(2));
        }
        let _ = self.child.kill();
        let status =
            self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        let words = self.last_words.lock().unwrap_or_else(PoisonError::into_inner);
        match words.trim().chars().take(200).collect::<String>() {
            words if words.is_empty() => status,
            words => format!("{status}; it last said: {words}"),
        }
    }

    /// The processor time of the engine and of the processes that it started, on Linux.
    pub fn cpu_time(&self) -> Option<Duration> {
        // The kernel reports in hundredths of a second on every common architecture.
        cpu_ticks(self.child.id()).map(|ticks| Duration::from_millis(10 * ticks))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Splits a command as a shell would, unless all of it names a file.
fn parse_command(text: &str) -> io::Result<Command> {
    let words = match cfg!(windows) {
        _ if text.contains(' ') && Path::new(text).is_file() => Some(vec![text.to_owned()]),
        true => shlex::split(&text.replace('\\', "/")),
        false => shlex::split(text),
    };
    let Some([program, arguments @ ..]) = words.as_deref() else {
        return Err(io::Error::other("the command is empty or has an unclosed quote"));
    };
    // A relative path must not change its meaning with the engine's folder.
    let is_path = Path::new(program).components().count() > 1;
    let mut command =
        Command::new(if is_path { std::path::absolute(program)? } else { program.into() });
    command.args(arguments);
    Ok(command)
}

/// Hands each line that is not blank to `take`, on a new thread, until it declines one.
fn read_lines(
    pipe: Option<impl Read + Send + 'static>,
    mut take: impl FnMut(String) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut reader = BufReader::new(pipe.ok_or(io::ErrorKind::BrokenPipe)?);
    let read = move || {
        while let Ok(Received::Line(line)) = receive(&mut reader)
            && (line.trim().is_empty() || take(line))
        {}
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn cpu_ticks(id: u32) -> Option<u64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // User and system time, then the same for children that have ended.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let mut ticks = times.map(|field| field.parse::<u64>().ok()).sum::<Option<u64>>()?;
    for task in fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
        let children = fs::read_to_string(task.path().join("children")).unwrap_or_default();
        ticks += children
            .split_whitespace()
            .filter_map(|child| cpu_ticks(child.parse().ok()?))
            .sum::<u64>();
    }
    Some(ticks)
}
