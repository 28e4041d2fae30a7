//! Fits text into a width.

/// Breaks at spaces, and inside a word only if it is too long for a line by itself.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => *line = format!("{line} {word}"),
            _ if fits(word) => lines.push(word.to_owned()),
            _ => {
                let mut piece = String::new();
                for letter in word.chars() {
                    if !fits(&format!("{piece}{letter}")) {
                        lines.push(std::mem::take(&mut piece));
                    }
                    piece.push(letter);
                }
                lines.push(piece);
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn wraps_at_spaces_and_splits_only_overlong_words() {
        let lines = super::wrap("to hit 1d6+1d6+1d6 or not", |line| line.len() <= 6);
        assert_eq!(lines, ["to hit", "1d6+1d", "6+1d6", "or not"]);
    }
}
