//! The words that stand for the values of an enum, in every front end.

/// The longest list of names that an error gives whole.
const LONGEST_LIST: usize = 10;

/// A text is not the name of a technique, a symmetry or the like.
///
/// Each such enum displays as its name, and parses from it. Case, hyphens, underscores and spaces
/// do not matter.
///
/// ```
/// use ninefold::logic::Technique;
///
/// assert_eq!("X Wing".parse(), Ok(Technique::XWing));
/// let error = "swordfsih".parse::<Technique>().unwrap_err();
/// assert_eq!(error.to_string(), "no such technique; the nearest is swordfish");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such {noun}; {advice}")]
pub struct NameError {
    noun: &'static str,
    advice: String,
}

/// Makes an enum with a `name` method display as that name, and parse from it.
macro_rules! written_as_name {
    ($type:ident :: $all:ident, $noun:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::NameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::support::names::find(text, Self::$all, Self::name, $noun)
            }
        }
    };
}

pub(crate) use written_as_name;

pub(crate) fn find<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    noun: &'static str,
) -> Result<T, NameError> {
    let wanted = plain(text);
    let exact = all.iter().find(|&&it| name(it) == text);
    exact.or_else(|| all.iter().find(|&&it| plain(name(it)) == wanted)).copied().ok_or_else(|| {
        let names = Vec::from_iter(all.iter().copied().map(name));
        let advice = match nearest(&wanted, &names).filter(|_| names.len() > LONGEST_LIST) {
            Some(nearest) => format!("the nearest is {nearest}"),
            None => format!("choose from {}", names.join(", ")),
        };
        NameError { noun, advice }
    })
}

fn nearest<'a>(wanted: &str, names: &[&'a str]) -> Option<&'a str> {
    // Comparing takes time in proportion to the length, and no name is this long.
    let wanted = String::from_iter(wanted.chars().take(64));
    let likeness = |name: &str| {
        let known = plain(name);
        // A part of a name, such as `kite`, is nearer than any slip of the fingers.
        f64::from(known.contains(&wanted)) + strsim::normalized_damerau_levenshtein(&wanted, &known)
    };
    // Backwards, so that a tie goes to the first.
    names.iter().copied().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color")
}

#[cfg(test)]
mod tests {
    use std::fmt::{Debug, Display};
    use std::str::FromStr;

    use crate::Symmetry;
    use crate::format::write::Target;
    use crate::format::{Alphabet, Family};
    use crate::logic::{Difficulty, Logic, Technique};
    use crate::search::Method;

    fn assert_read_back<T: FromStr + Display + Debug + Copy + PartialEq>(all: &[T]) {
        for &value in all {
            let shouted = value.to_string().to_uppercase().replace('-', "_");
            assert_eq!(shouted.parse().ok(), Some(value));
        }
    }

    #[test]
    fn each_name_reads_back_as_its_own_value() {
        assert_read_back(Alphabet::ALL);
        assert_read_back(Difficulty::ALL);
        assert_read_back(Family::ALL);
        assert_read_back(Logic::LEVELS);
        assert_read_back(Method::ALL);
        assert_read_back(Symmetry::ALL);
        assert_read_back(Target::ALL);
        assert_read_back(Technique::ALL);
    }

    #[test]
    fn a_short_list_is_given_whole() {
        let error = "".parse::<Logic>().unwrap_err().to_string();
        assert_eq!(error, "no such level of logic; choose from none, singles, basic, all");
    }
}
