use crate::support::*;

#[test]
fn help_has_examples() {
    for command in
        ["--help", "solve", "count", "hint", "explain", "rate", "trace", "compare", "completions"]
    {
        assert!(run(&[command, "-h"], "").quiet(0).contains("Examples:\n  "), "{command}");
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
