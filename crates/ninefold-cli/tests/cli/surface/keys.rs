//! The paths in a JSON value, each with its type.

use serde_json::Value;

use super::Surface;

/// Programs branch on the values of these keys, so those are kept too.
const VERDICTS: [&str; 4] = [".status", ".event", ".limit", ".solution_check"];

pub(super) fn gather(surface: &mut Surface, path: &str, value: &Value) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(text) => {
            if VERDICTS.iter().any(|key| path.ends_with(key)) {
                surface.insert(format!("{path} is {text}"));
            }
            "string"
        }
        Value::Array(items) => {
            items.iter().for_each(|item| gather(surface, &format!("{path}[]"), item));
            "array"
        }
        Value::Object(members) => {
            for (key, member) in members {
                // These keys are names of techniques and methods, which the flags' values hold.
                let is_map = path.ends_with(".tally") || path.ends_with(".methods");
                gather(surface, &format!("{path}.{}", if is_map { "*" } else { key }), member);
            }
            "object"
        }
    };
    surface.insert(format!("{path} {kind}"));
}
