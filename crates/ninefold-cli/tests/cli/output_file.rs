use std::fs::{self, File};

use crate::support::*;

const FORMER: &str = "a former result, which is rather longer than one line of eighty-one digits and so \
                      would show if it were only overwritten\n";

fn folder() -> Folder {
    Folder::new().with("in", lines(&[PUZZLE])).with("out", FORMER)
}

#[test]
fn creates_or_replaces_the_file() {
    let folder = folder();
    for name in ["new", "out"] {
        assert_eq!(folder.run(&["solve", "in", "-o", name]).quiet(0), "");
        assert_eq!(folder.read(name), lines(&[SOLUTION]));
    }
    assert_eq!(folder.run(&["solve", "in", "-o", "-"]).quiet(0), lines(&[SOLUTION]));
    assert_eq!(folder.names(), ["in", "new", "out"]);
}

#[test]
fn unreadable_records_do_not_keep_the_result_from_being_written() {
    let folder = folder();
    folder.run(&["solve", "123", "in", "-o", "out"]).failed("unreadable");
    assert_eq!(folder.read("out"), lines(&["unreadable", SOLUTION]));
}

#[test]
fn a_failed_run_leaves_everything_as_it_was() {
    let folder = folder().with("empty", "").with("binary", [0; 100]);
    for (bad, threads) in ["missing", "empty", "binary"].into_iter().zip(THREADS) {
        for name in ["out", "new"] {
            folder.run(&["solve", "in", bad, "-o", name, "--threads", threads]).failed(bad);
        }
    }
    for place in ["nowhere/out", "nowhere/", "."] {
        folder.run(&["solve", "in", "-o", place]).failed("cannot write to");
    }
    assert_eq!(folder.read("out"), FORMER);
    assert_eq!(folder.names(), ["binary", "empty", "in", "out"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = folder();
    let refusal = "same file as the input";
    fs::hard_link(folder.path("in"), folder.path("hard")).unwrap();
    for name in ["in", "./in", "hard"] {
        folder.run(&["solve", PUZZLE, "in", "-o", name]).failed(refusal);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in", folder.path("soft")).unwrap();
        folder.run(&["solve", "in", "-o", "soft"]).failed(refusal);
        folder.run(&["solve", "soft", "-o", "in"]).failed(refusal);
    }
    let mut redirected = folder.command(&["solve", "-o", "in"]);
    redirected.stdin(File::open(folder.path("in")).unwrap());
    Finished::from(redirected.output().unwrap()).failed(refusal);
    let mut appending = folder.command(&["solve", "in"]);
    appending.stdout(File::options().read(true).append(true).open(folder.path("in")).unwrap());
    Finished::from(appending.output().unwrap()).failed(refusal);
    assert_eq!(folder.read("in"), lines(&[PUZZLE]));
}

#[test]
fn the_ending_chooses_the_format() {
    let folder = folder();
    let generate = "generate --seed=1";
    for (command, name, format) in [
        (generate, "x.csv", "csv"),
        (generate, "x.JSON", "json"),
        (generate, "x.txt", "line"),
        ("solve in", "x.csv", "csv"),
        ("count in", "x.jsonl", "json"),
        ("rate in", "x.csv", "csv"),
        ("check in", "x.json", "json"),
        ("hint in", "x.json", "json"),
        ("explain in", "x.ndjson", "json"),
        ("trace in", "x.svg", "svg"),
        ("trace in", "x.dot", "dot"),
        ("convert in", "x.opensudoku", "opensudoku"),
        ("convert in", "x.sdk", "sdk"),
        ("compare in", "x.csv", "csv"),
        ("solve in --format=line", "x.csv", "line"),
    ] {
        let words = Vec::from_iter(command.split(' '));
        folder.run(&[&words[..], &["-o", name]].concat()).quiet(0);
        let told = folder.run(&[&words[..2], &["--format", format]].concat()).quiet(0);
        assert_eq!(folder.read(name).lines().next(), told.lines().next(), "{command} {name}");
    }
}

#[test]
fn an_ending_that_would_lie_is_refused() {
    let folder = folder();
    for (command, name) in [
        ("solve", "x.parquet"),
        ("convert", "x.xlsx"),
        ("hint", "x.csv"),
        ("solve", "x.svg"),
        ("rate", "x.csv.zst"),
        ("print", "x.csv.gz"),
    ] {
        folder.run(&[command, "in", "-o", name]).failed(" file: ");
    }
    assert_eq!(folder.names(), ["in", "out"]);
}

#[test]
fn gz_is_packed() {
    let folder = folder();
    folder.run(&["solve", "in", "-o", "x.csv.gz"]).quiet(0);
    let unpacked = flate2::read::GzDecoder::new(File::open(folder.path("x.csv.gz")).unwrap());
    assert_eq!(
        std::io::read_to_string(unpacked).unwrap(),
        folder.run(&["solve", "in", "--format=csv"]).out
    );
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn links_and_permissions_are_kept() {
        let folder = folder();
        let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
        fs::set_permissions(folder.path("out"), PermissionsExt::from_mode(0o640)).unwrap();
        for (link, target) in [("link", "out"), ("dangling", "new")] {
            symlink(target, folder.path(link)).unwrap();
            folder.run(&["solve", "in", "-o", link]).quiet(0);
            assert!(folder.path(link).is_symlink());
            assert_eq!(folder.read(target), lines(&[SOLUTION]));
        }
        assert_eq!((mode("out"), mode("new")), (0o640, mode("in")));
    }

    #[test]
    fn a_fifo_is_written_directly() {
        let folder = folder();
        assert!(Command::new("mkfifo").arg(folder.path("fifo")).status().unwrap().success());
        let running = Running::start(folder.command(&["solve", "in", "-o", "fifo"]));
        assert_eq!(folder.read("fifo"), lines(&[SOLUTION]));
        running.wait().quiet(0);
        assert!(fs::metadata(folder.path("fifo")).unwrap().file_type().is_fifo());
    }

    #[test]
    fn standard_output_by_name_is_appended_to() {
        let folder = folder();
        let mut command = folder.command(&["solve", "in", "-o", "out"]);
        command.stdout(File::options().append(true).open(folder.path("out")).unwrap());
        Finished::from(command.output().unwrap()).quiet(0);
        assert_eq!(folder.read("out"), format!("{FORMER}{SOLUTION}\n"));
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_former_result() {
        let folder = folder().with("in", lines(&[PUZZLE; 1000]));
        let mut limited = Command::new("sh");
        limited.current_dir(folder.path("")).args([
            "-c",
            "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve in -o out",
            env!("CARGO_BIN_EXE_ninefold"),
        ]);
        finish(limited, "").failed("cannot write to out");
        assert_eq!(folder.read("out"), FORMER);
        assert_eq!(folder.names(), ["in", "out"]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn a_full_disk_is_a_failure_even_while_input_is_awaited() {
        let folder = folder();
        let full = || File::options().write(true).open("/dev/full").unwrap();
        for arguments in [&["solve", "in"][..], &["completions", "bash"], &["--version"]] {
            let output = folder.command(arguments).stdout(full()).output().unwrap();
            Finished::from(output).failed("cannot write to standard output: No space left");
        }
        for threads in THREADS {
            let mut running =
                Running::start(folder.command(&["solve", "-o", "/dev/full", "--threads", threads]));
            running.send(&lines(&[PUZZLE]));
            running.wait().failed("cannot write to /dev/full: No space left");
        }
    }

    #[test]
    fn a_descriptor_is_written_directly() {
        for script in [
            "\"$0\" solve in -o /dev/stderr 2>>out; cat out",
            "\"$0\" solve in -o /dev/fd/3 3>>out; cat out",
            "exec 3>>out 4<out; rm out; \"$0\" solve in -o /proc/self/fd/3; cat <&4",
        ] {
            let (folder, mut shell) = (folder(), std::process::Command::new("sh"));
            shell.current_dir(folder.path("")).args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]);
            assert_eq!(finish(shell, "").quiet(0), format!("{FORMER}{SOLUTION}\n"), "{script}");
        }
    }

    #[test]
    fn an_access_control_list_is_neither_lost_nor_gained() {
        use rustix::fs::{XattrFlags, getxattr, setxattr};
        // The owner and user 1234 may read and write; the group and the others may not.
        let entries = [(1_u16, 6_u16, !0_u32), (2, 6, 1234), (4, 0, !0), (16, 6, !0), (32, 0, !0)];
        let mut acl = 2_u32.to_le_bytes().to_vec();
        for (tag, access, id) in entries {
            acl.extend([&tag.to_le_bytes()[..], &access.to_le_bytes(), &id.to_le_bytes()].concat());
        }
        let (folder, name) = (folder().with("plain", FORMER), "system.posix_acl_access");
        if setxattr(folder.path("out"), name, &acl, XattrFlags::empty()).is_err() {
            return eprintln!("this file system has no access control lists");
        }
        setxattr(folder.path(""), "system.posix_acl_default", &acl, XattrFlags::empty()).unwrap();
        for (file, expected) in [("out", Some(&acl[..])), ("plain", None)] {
            folder.run(&["solve", "in", "-o", file]).quiet(0);
            let mut kept = [0; 100];
            let length = getxattr(folder.path(file), name, &mut kept[..]).ok();
            assert_eq!(length.map(|length| &kept[..length]), expected, "{file}");
        }
    }

    #[test]
    fn a_killed_run_leaves_nothing_behind() {
        let folder = folder();
        let (flags, mode) = (rustix::fs::OFlags::TMPFILE | rustix::fs::OFlags::WRONLY, 0o600);
        let has_unnamed_files = rustix::fs::open(folder.path(""), flags, mode.into()).is_ok();
        let mut running = Running::start(folder.command(&["solve", "-o", "out"]));
        // More than a pipe holds, so the run is under way when this returns.
        running.send(&lines(&[PUZZLE; 5000]));
        drop(running);
        assert_eq!(folder.read("out"), FORMER);
        assert!(folder.names() == ["in", "out"] || !has_unnamed_files);
    }
}
