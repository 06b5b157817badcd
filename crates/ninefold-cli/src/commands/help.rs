//! The help of `ninefold` itself, which lists the commands by job.

use clap::Command;

const GROUPS: [(&str, &[&str]); 6] = [
    ("Play and learn", &["gui", "hint", "explain"]),
    ("Solve and check", &["solve", "check", "count", "rate"]),
    ("Watch a search", &["trace", "compare"]),
    ("Make and print", &["generate", "minimize", "print"]),
    ("Files and data sets", &["convert", "dedupe", "shuffle", "minlex"]),
    ("Other", &["completions", "help"]),
];

/// clap has no headings for commands, so this writes their list into its template.
pub(super) fn grouped(cli: Command) -> Command {
    // Building adds the command `help`.
    let mut built = cli.clone();
    built.build();
    let (header, literal) = (built.get_styles().get_header(), built.get_styles().get_literal());
    let width = built.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (heading, names) in GROUPS {
        template += &format!("\n{header}{heading}:{header:#}\n");
        for name in names {
            let about = built.find_subcommand(name).and_then(Command::get_about);
            let about = about.expect("a group has only commands, and each has a doc comment");
            template += &format!("  {literal}{name:width$}{literal:#}  {about}\n");
        }
    }
    cli.help_template(format!("{template}\n{header}Options:{header:#}\n{{options}}{{after-help}}"))
}
