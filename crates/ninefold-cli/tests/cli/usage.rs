use crate::support::*;

/// The names of the commands, in order, from a script that does not depend on the help's groups.
pub(crate) fn commands() -> Vec<String> {
    let script = run(&["completions", "bash"], "").quiet(0);
    let cases = script.lines().filter_map(|line| line.trim().strip_prefix("ninefold,"));
    let mut names = Vec::from_iter(cases.map(|case| case.trim_end_matches(')').to_string()));
    names.sort();
    names
}

#[test]
fn every_command_is_in_one_group_of_the_help() {
    let help = run(&["--help"], "").quiet(0);
    let (groups, _) = help.split_once("\nOptions:").unwrap();
    let entries = groups.lines().filter_map(|line| line.strip_prefix("  ")?.split_once("  "));
    let mut listed = Vec::from_iter(entries.map(|(name, _)| name));
    listed.sort();
    assert_eq!(listed, commands());
    assert!(groups.contains("\nSolve and check:\n  solve  "), "{groups}");
}

#[test]
fn each_way_to_ask_gives_the_same_help() {
    let help = run(&["--help"], "").quiet(0);
    assert_eq!(run(&["-h"], "").quiet(0), help);
    assert_eq!(run(&["help"], "").quiet(0), help);
    run(&[], "").failed(&help);
}

#[test]
fn help_has_examples() {
    for command in commands().iter().filter(|&name| name != "help") {
        let example = format!("ninefold {command}");
        let help = run(&[command, "-h"], "").quiet(0);
        assert!(help.split_once("Examples:\n  ").unwrap().1.contains(&example), "{command}");
    }
}

#[test]
fn the_puzzles_in_the_help_can_be_run() {
    for command in ["solve", "count", "hint", "explain", "rate", "trace", "compare"] {
        let help = run(&[command, "--help"], "").quiet(0);
        let puzzle = help.split_whitespace().find(|word| word.starts_with("53..")).unwrap();
        run(&[command, puzzle], "").quiet(0);
    }
}

#[test]
fn the_version_names_the_back_end() {
    let folder = Folder::new();
    let mut command = folder.command(&["--version"]);
    command.env("NINEFOLD_SIMD", "portable");
    let expected = format!("ninefold {} (SIMD: portable)\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(finish(command, "").quiet(0), expected);
}

#[test]
fn an_unusable_back_end_is_an_error_before_any_work() {
    let folder = Folder::new();
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for arguments in [&["--version"][..], &["solve", PUZZLE, "-o", "out"], &["count", PUZZLE]] {
        for name in ["mmx", foreign] {
            let mut command = folder.command(arguments);
            command.env("NINEFOLD_SIMD", name);
            assert_eq!(finish(command, "").failed("NINEFOLD_SIMD"), "");
        }
    }
    assert!(folder.names().is_empty());
}

#[test]
fn completions_are_written_for_each_shell() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell], "").quiet(0).contains("timeout"), "{shell}");
    }
}

#[test]
fn bad_usage_is_exit_code_2() {
    run(&[], "").failed("Usage");
    run(&["slove"], "").failed("solve");
    run(&["solve", "--threads", "0"], "").failed("--threads");
    run(&["solve", "--format", "xml"], "").failed("json");
    run(&["count", "--limit", "0"], "").failed("--limit");
    for timeout in ["--timeout=soon", "--timeout=-1", "--timeout=inf", "--timeout=nan"] {
        run(&["solve", timeout], "").failed("such as 10s");
    }
}
