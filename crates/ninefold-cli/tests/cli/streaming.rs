use crate::support::*;

/// `grid` with its digits renamed in a way that depends on `index`.
fn relabel(grid: &str, index: usize) -> String {
    let mut digits = *b"123456789";
    digits.rotate_left(index % 9);
    digits[1..].rotate_left(index / 9 % 8);
    digits[2..].rotate_left(index / 72 % 7);
    let rename = |byte: u8| if byte == b'.' { byte } else { digits[usize::from(byte - b'1')] };
    grid.bytes().map(rename).map(char::from).collect()
}

#[test]
fn results_and_messages_keep_input_order_and_end_with_a_tally() {
    let (mut input, mut results, mut messages) = (Vec::new(), String::new(), String::new());
    for line in 1..=12_000 {
        let (puzzle, result) = match line % 1000 {
            0 => {
                messages += &format!("in:{line}:3: unreadable: expected 81 cells, found 2\n");
                ("12".into(), "unreadable".into())
            }
            500 => (IMPOSSIBLE.into(), "none".into()),
            _ => (relabel(PUZZLE, line), relabel(SOLUTION, line)),
        };
        input.push(puzzle);
        results += &lines(&[&result]);
    }
    let folder = Folder::new().with("in", input.join("\n"));
    for threads in THREADS {
        let finished = folder.run(&["solve", "in", "--threads", threads]);
        assert!(finished.out == results);
        let tally = finished.err.strip_prefix(&messages).unwrap();
        assert!(tally.starts_with("12,000 puzzles in ") && tally.lines().count() == 1, "{tally}");
        assert!(tally.ends_with(" s: 11,976 unique, 12 none, 12 unreadable\n"), "{tally}");
    }
}

#[test]
fn a_program_that_waits_gets_each_answer() {
    let folder = Folder::new();
    let exchanges = [
        (lines(&[PUZZLE]), SOLUTION),
        (lines(&["123"]), "unreadable"),
        (lines(&rows(PUZZLE)), SOLUTION),
        (format!("{CLASH}\r\n"), "invalid"),
    ];
    for threads in THREADS {
        let mut running = Running::start(folder.command(&["solve", "--threads", threads]));
        let answers = running.answers(usize::MAX);
        for (question, answer) in exchanges.iter().cycle().take(20) {
            running.send(question);
            assert_eq!(answers.next(), *answer);
        }
        drop(running.0.stdin.take());
        running.wait().failed("unreadable");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new().with("in", lines(&[PUZZLE; 20_000]));
    for threads in THREADS {
        let mut running = Running::start(folder.command(&["solve", "in", "--threads", threads]));
        assert_eq!(running.answers(1).next(), SOLUTION);
        running.wait().quiet(0);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_while_input_is_awaited() {
    let folder = Folder::new();
    for threads in THREADS {
        // One endless list, so that a write is sure to come after the pipe has closed.
        let arguments = ["count", "--list", "--limit=999999999999", "--threads", threads];
        let mut running = Running::start(folder.command(&arguments));
        drop(running.0.stdout.take());
        running.send(&lines(&[BLANK]));
        running.wait().quiet(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn threads_and_memory_are_bounded() {
    const BLOCKS: usize = 40;
    const BLOCK: usize = 10_000;
    let (folder, block) = (Folder::new(), lines(&[SOLUTION]).repeat(BLOCK));
    // With workers, the first thread only waits for them.
    for (threads, expected) in [("1", 1), ("3", 4)] {
        let mut running = Running::start(folder.command(&["count", "--threads", threads]));
        let answers = running.answers(usize::MAX);
        (0..BLOCKS).for_each(|_| running.send(&block));
        (0..BLOCKS * BLOCK).for_each(|_| assert_eq!(answers.next(), "1"));
        assert_eq!(running.statistic("Threads:"), expected);
        assert!(running.statistic("VmHWM:") * 1024 < (BLOCKS * block.len()) as u64);
    }
}
