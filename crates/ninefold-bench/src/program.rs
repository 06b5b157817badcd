//! Runs a solver as a process, and measures it.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Error, Result, ensure};
use wait4::Wait4;

/// A command in which `{in}` and `{out}` stand for files.
#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) name: String,
    words: Vec<String>,
}

pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    pub(crate) wall_seconds: f64,
    pub(crate) peak_bytes: u64,
}

/// The least CPU microseconds a puzzle of each program, over so many `runs` in turn from `input`
/// to `output`. After each, `check` is given the run's index and the program.
pub(crate) fn race(
    programs: &[Program],
    input: &Path,
    output: &Path,
    puzzles: usize,
    runs: u32,
    mut check: impl FnMut(u32, &Program) -> Result<()>,
) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; programs.len()];
    for run in 0..runs {
        for (program, best) in programs.iter().zip(&mut best) {
            let seconds = program.measure(input, output)?.cpu_seconds;
            *best = best.min(seconds * 1e6 / puzzles as f64);
            check(run, program)?;
        }
    }
    Ok(best)
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
        let words = shlex::split(command).filter(|words| !words.is_empty());
        Ok(Self { name: name.into(), words: words.context("expected a command after the =")? })
    }
}

impl Program {
    /// The `ninefold` that was built beside this benchmark, with these `arguments`.
    pub(crate) fn ninefold(arguments: &str) -> Result<Self> {
        let path =
            env::current_exe()?.with_file_name(format!("ninefold{}", env::consts::EXE_SUFFIX));
        ensure!(path.is_file(), "{} is missing: run cargo build --release", path.display());
        let words = [path.to_string_lossy().as_ref()]
            .into_iter()
            .chain(arguments.split(' '))
            .map(String::from)
            .collect();
        Ok(Self { name: "ninefold".into(), words })
    }

    /// The same, with `value` wherever its command has `placeholder`.
    pub(crate) fn with(&self, placeholder: &str, value: &str) -> Self {
        let words = self.words.iter().map(|word| word.replace(placeholder, value)).collect();
        Self { name: self.name.clone(), words }
    }

    /// Runs it from file to file. Without `{in}` or `{out}`, standard input or output is the file.
    pub(crate) fn measure(&self, input: &Path, output: &Path) -> Result<Usage> {
        let (status, usage) = self.run(input, output)?;
        // 1 is for a puzzle that is not unique.
        ensure!(matches!(status.code(), Some(0 | 1)), "{} ended with {status}", self.name);
        Ok(usage)
    }

    /// [`measure`](Self::measure), however it ends.
    pub(crate) fn run(&self, input: &Path, output: &Path) -> Result<(ExitStatus, Usage)> {
        // Freeing the last result's pages is no part of the job.
        let _ = fs::remove_file(output);
        let mut command = self.command(input, output)?;
        command.stdout(if self.mentions("{out}") {
            Stdio::null()
        } else {
            fs::File::create(output)?.into()
        });
        let start = Instant::now();
        let used = command
            .spawn()
            .and_then(|mut child| child.wait4())
            .with_context(|| self.cannot_run())?;
        let wall_seconds = start.elapsed().as_secs_f64();
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok((used.status, Usage { cpu_seconds, wall_seconds, peak_bytes: used.rusage.maxrss }))
    }

    /// Runs a program that times itself, and reads the number that it prints.
    pub(crate) fn ask(&self, input: &Path) -> Result<f64> {
        let output =
            self.command(input, Path::new(""))?.output().with_context(|| self.cannot_run())?;
        let number = String::from_utf8_lossy(&output.stdout).trim().parse();
        number.with_context(|| format!("{} did not print just a number", self.name))
    }

    fn command(&self, input: &Path, output: &Path) -> Result<Command> {
        let (input_name, output_name) = (input.to_string_lossy(), output.to_string_lossy());
        let fill = |word: &String| word.replace("{in}", &input_name).replace("{out}", &output_name);
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(fill)).stderr(Stdio::null());
        command.stdin(if self.mentions("{in}") {
            Stdio::null()
        } else {
            fs::File::open(input)?.into()
        });
        Ok(command)
    }

    fn mentions(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    fn cannot_run(&self) -> String {
        format!("cannot run {}", self.words[0])
    }
}
