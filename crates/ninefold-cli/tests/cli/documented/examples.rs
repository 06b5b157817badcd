//! Finds the commands in a Markdown page.

/// The ways in which a line begins that runs the command.
const OPENINGS: [&str; 2] = ["ninefold ", "cargo run --release -- "];

pub(super) struct Example {
    pub(super) line: usize,
    /// As a shell splits them, with the page's variables filled in.
    pub(super) words: Vec<String>,
    /// What a `console` block has below it.
    pub(super) shown: Option<String>,
}

/// `stand_ins` are values to use for variables in place of the page's own.
pub(super) fn find(page: &str, stand_ins: &[(&str, &str)]) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut variables = Vec::new();
    let mut language = None;
    let mut lines = page.lines().zip(1..).peekable();
    while let Some((text, line)) = lines.next() {
        if let Some(name) = text.trim().strip_prefix("```") {
            language = language.is_none().then_some(name);
        }
        if !matches!(language, Some("" | "sh" | "bash" | "console")) {
            continue;
        }
        let text = text.trim_start().trim_start_matches("$ ");
        variables.extend(assignment(text));
        let Some(rest) = OPENINGS.iter().find_map(|it| text.strip_prefix(it)) else { continue };
        if rest.starts_with("COMMAND") {
            continue;
        }
        let mut command = format!("ninefold {rest}");
        while let Some(start) = command.strip_suffix('\\') {
            command = format!("{start}{}", lines.next().expect("the command goes on").0);
        }
        for &(name, value) in &variables {
            let stand_in = stand_ins.iter().find(|it| it.0 == name);
            command = command.replace(&format!("${name}"), stand_in.map_or(value, |it| it.1));
        }
        let mut shown = String::new();
        while let Some((text, _)) =
            lines.next_if(|it| language == Some("console") && is_output(it.0))
        {
            shown.extend([text, "\n"]);
        }
        let words = shlex::split(&command).expect(&command);
        examples.push(Example { line, words, shown: (!shown.is_empty()).then_some(shown) });
    }
    examples
}

fn is_output(line: &str) -> bool {
    !line.starts_with("$ ") && !line.starts_with("```")
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_whitespace().next()?.split_once('=')?;
    let is_name = !name.is_empty() && name.chars().all(|it| it.is_ascii_uppercase() || it == '_');
    is_name.then_some((name, value))
}
