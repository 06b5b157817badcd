//! Puzzles, and ways to run the binary.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{self, Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Wikipedia's example.
pub(crate) const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// [`SOLUTION`] without a rectangle of 1s and 3s, which can go back either way.
pub(crate) const TWO_SOLUTIONS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
/// [`PUZZLE`] with a second 5 in its first row.
pub(crate) const CLASH: &str =
    "53..7.5..6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Inkala's puzzle of 2012, on which every method has to take guesses back.
pub(crate) const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The usual example of an X-Wing, where no single is left.
pub(crate) const X_WING: &str =
    "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";
/// It has no solution, and every method but random guessing soon proves that.
pub(crate) const DEAD: &str =
    "1...5.2.9..7.......6.......2...........5.1..2....2.39.3.4.9...15...1...3...8...4.";
/// Norvig's "impossible" grid.
pub(crate) const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// Norvig's grid with 17 clues and many solutions.
pub(crate) const MANY_SOLUTIONS: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
pub(crate) const BLANK: &str =
    ".................................................................................";

pub(crate) const FORMATS: [&str; 4] = ["grid", "line", "json", "csv"];
pub(crate) const LESSON_FORMATS: [&str; 4] = ["grid", "text", "line", "json"];
pub(crate) const METHODS: [&str; 4] = ["backtrack", "random", "tree", "guided"];
pub(crate) const THREADS: [&str; 3] = ["1", "2", "7"];

/// Far more than any test needs. It only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

pub(crate) fn rows(puzzle: &str) -> Vec<&str> {
    (0..9).map(|row| &puzzle[row * 9..][..9]).collect()
}

/// Runs the binary in a folder of its own, with `input` on standard input.
pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let folder = Folder::new();
    finish(folder.command(arguments), input)
}

/// The JSON result of `solve` for the one puzzle among `arguments`.
pub(crate) fn solved(arguments: &[&str]) -> Value {
    object(&[&["solve"], arguments].concat())
}

/// The JSON result of a command for the one puzzle among its `arguments`.
pub(crate) fn object(arguments: &[&str]) -> Value {
    run(&[arguments, &["--format=json"]].concat(), "").json().remove(0)
}

pub(crate) fn finish(command: process::Command, input: impl AsRef<[u8]>) -> Finished {
    let mut command = assert_cmd::Command::from_std(command);
    command.timeout(PATIENCE).write_stdin(input.as_ref()).output().unwrap().into()
}

#[derive(Debug, PartialEq)]
pub(crate) struct Finished {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Finished {
    /// Checks the exit code, and that standard error has nothing.
    #[track_caller]
    pub(crate) fn quiet(self, code: i32) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(code), ""));
        self.out
    }

    /// Checks for exit code 2, with `cause` on standard error.
    #[track_caller]
    pub(crate) fn failed(self, cause: &str) -> String {
        assert!(self.code == Some(2) && self.err.contains(cause), "{:?} {}", self.code, self.err);
        self.out
    }

    /// Checks for exit code 1, with `cause` on standard error.
    #[track_caller]
    pub(crate) fn unsolved(self, cause: &str) -> Self {
        assert!(self.code == Some(1) && self.err.contains(cause), "{:?} {}", self.code, self.err);
        self
    }

    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<process::Output> for Finished {
    fn from(output: process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let err = text(output.stderr);
        let err = err.split_inclusive('\n').filter(|line| !tells_only_of_slowness(line)).collect();
        Self { code: output.status.code(), out: text(output.stdout), err }
    }
}

/// A few puzzles get a tally only if they took a second, which depends on the machine.
fn tells_only_of_slowness(line: &str) -> bool {
    let count = line.split_once(" puzzles in ").map(|(count, _)| count.replace(',', ""));
    let is_few = count.is_some_and(|count| count.parse().is_ok_and(|count: u64| count < 10_000));
    is_few && !line.contains("wrong solution")
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments).current_dir(self.0.path());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Finished {
        finish(self.command(arguments), "")
    }
}

/// The binary while it runs, with its standard input held open.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(mut command: process::Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().unwrap())
    }

    pub(crate) fn send(&mut self, text: &str) {
        self.0.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The next `count` lines of output, after which the pipe is closed.
    pub(crate) fn answers(&mut self, count: usize) -> Answers {
        let stdout = BufReader::new(self.0.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || stdout.lines().take(count).try_for_each(|l| sender.send(l.unwrap())));
        Answers(receiver)
    }

    /// Waits for it to end by itself.
    pub(crate) fn wait(mut self) -> Finished {
        let start = Instant::now();
        while self.0.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "it did not end");
            thread::sleep(Duration::from_millis(2));
        }
        let err = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        Finished { code: self.0.wait().unwrap().code(), out: String::new(), err }
    }

    /// A number from the kernel's account of the process.
    #[cfg(target_os = "linux")]
    pub(crate) fn statistic(&self, key: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        line.split_whitespace().next().unwrap().parse().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Answers(Receiver<String>);

impl Answers {
    #[track_caller]
    pub(crate) fn next(&self) -> String {
        self.0.recv_timeout(PATIENCE).expect("no answer")
    }
}
