//! Players' names, made safe to show on any screen.

use crate::{Refusal, limits};

/// Control characters, and the marks that hide or reorder the text around them.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The name with single spaces and nothing invisible, or `None` if nothing is left.
pub fn clean_name(name: Option<&str>) -> Result<Option<String>, Refusal> {
    let words = name.unwrap_or_default().split_whitespace().map(|word| word.replace(is_invisible, ""));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > limits::NAME {
        Err(Refusal::NameTooLong)
    } else {
        Ok(Some(name).filter(|name| !name.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_lose_what_could_steer_a_terminal() {
        assert_eq!(clean_name(Some(" Ana\r\n\x1b[2J\u{202e}Lú\0 ")), Ok(Some("Ana [2JLú".into())));
        assert_eq!(clean_name(Some("\x07 \t")), Ok(None));
        assert_eq!(clean_name(Some(&"é".repeat(40))), Ok(Some("é".repeat(40))));
        assert_eq!(clean_name(Some(&"é".repeat(41))), Err(Refusal::NameTooLong));
    }
}
