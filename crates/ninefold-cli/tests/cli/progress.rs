//! Long work shows life on a terminal.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};

use crate::support::*;

#[test]
fn before_the_first_result_and_then_with_advice() {
    let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    unlockpt(&terminal).unwrap();
    let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
    let screen = rustix::fs::open(ptsname(&terminal, []).unwrap(), flags, Mode::empty()).unwrap();
    let folder = Folder::new();
    // The timeout only turns a hang into a failure.
    let mut command = folder.command(&["count", BLANK, "--limit=9999999999999", "--timeout=60"]);
    command.env("TERM", "xterm").stdout(Stdio::null()).stderr(screen);
    let _running = Running(command.spawn().unwrap());
    drop(command);
    let (mut terminal, mut seen, mut buffer) = (File::from(terminal), String::new(), [0; 4096]);
    while !seen.contains("--timeout") {
        let length = terminal.read(&mut buffer).unwrap_or_else(|_| panic!("it ended: {seen}"));
        seen += &String::from_utf8_lossy(&buffer[..length]);
    }
    assert!(seen.find("0 puzzles").is_some_and(|at| Some(at) < seen.find("--timeout")), "{seen}");
}
