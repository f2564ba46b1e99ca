//! Running the binary in a scratch folder, and reading what it wrote.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
};

use flate2::{Compression, write::GzEncoder};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The binary under test.
pub const DAMIER: &str = env!("CARGO_BIN_EXE_damier");

/// A CSV row by column name.
pub type Row = BTreeMap<String, String>;

/// A path from the root of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path within the folder of real files that `DAMIER_CORPUS` names, for ignored tests.
pub fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("DAMIER_CORPUS").expect("DAMIER_CORPUS is set")).join(path)
}

/// Runs a command line, split as a shell would, in a folder that is then thrown away.
pub fn damier(line: &str) -> Run {
    Sandbox::new().run(line)
}

/// A scratch folder that is the working directory and the home of the commands run in it.
/// A second folder is their cache of searches.
pub struct Sandbox(TempDir, TempDir);

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    pub fn cache(&self) -> &Path {
        self.1.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that lead to it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The names in the folder, hidden ones too, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The binary with a command line, ready to run. Its tablebase folder is `tables`.
    pub fn command(&self, line: &str) -> Command {
        self.prepare(Command::new(DAMIER), line)
    }

    /// The same, started by a shell once it has run `setup`, such as a `ulimit`.
    #[cfg(unix)]
    pub fn command_after(&self, setup: &str, line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh", DAMIER]);
        self.prepare(shell, line)
    }

    fn prepare(&self, mut command: Command, line: &str) -> Command {
        command.args(shlex::split(line).expect("balanced quotes")).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env("DAMIER_TABLEBASES", self.path("tables"));
        command.env("DAMIER_DATA_DIR", self.path("data")).env("DAMIER_CACHE", self.cache());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("DAMIER_LANG");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.run_with_input(line, "")
    }

    pub fn run_with_input(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        Run::from(command.write_stdin(input).output().unwrap())
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
        }
    }
}

/// A finished command.
#[derive(Debug)]
#[must_use = "check its status"]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Checked {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        Checked { stdout: self.stdout, stderr: self.stderr }
    }

    /// Asserts that all went well.
    #[track_caller]
    pub fn succeeds(self) -> Checked {
        self.exits(0)
    }

    /// Asserts that the command could not run, and said why.
    #[track_caller]
    pub fn fails_with(self, message: &str) {
        let stderr = self.exits(2).stderr;
        assert!(stderr.contains(message), "no {message:?} in:\n{stderr}");
    }
}

/// The output of a command that ended as expected.
#[derive(Debug)]
pub struct Checked {
    pub stdout: String,
    pub stderr: String,
}

impl Checked {
    /// Standard output as CSV.
    pub fn rows(&self) -> Vec<Row> {
        csv_rows(&self.stdout)
    }

    /// Standard output as JSON lines.
    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn csv_rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
