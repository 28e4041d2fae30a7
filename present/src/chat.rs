//! An answer as a few short lines of plain text, for a game's chat.

use crate::{Bar, Language, Presentation};

const MOST_LINES: usize = 8;
const MOST_INPUT_LINES: usize = 3;
const LONGEST_INPUTS: usize = 80;
const LONGEST_LINE: usize = 130;

impl Presentation {
    /// The title and the verdict, then what was asked, and then as many results as there is room for.
    pub fn as_text(&self, inputs: &[String], language: Language) -> String {
        let details = self.chat_lines.clone().unwrap_or_else(|| {
            // Bars name what is compared, which says most of what was asked.
            let most = if self.chart.bars.is_empty() { MOST_INPUT_LINES } else { 1 };
            asked(inputs).into_iter().take(most).chain(self.results(language)).collect()
        });
        let details = details.iter().map(|line| opening(line));
        let lines =
            [self.title.clone(), self.verdict.clone()].into_iter().chain(self.caveat.clone()).chain(details);
        plain(&lines.take(MOST_LINES).collect::<Vec<_>>().join("\n"))
    }

    fn results(&self, language: Language) -> Vec<String> {
        if self.chart.bars.is_empty() || self.is_card {
            return self.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.value)).collect();
        }
        let line = |bar: &Bar| format!("{}: {}", bar.name, self.chart.y.format(bar.value, language));
        self.chart.bars.iter().map(line).collect()
    }
}

/// Short inputs share a line.
fn asked(inputs: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for input in inputs {
        match lines.last_mut() {
            Some(line) if line.chars().count() + input.chars().count() + 2 <= LONGEST_INPUTS => {
                *line = format!("{line}; {input}");
            }
            _ => lines.push(input.clone()),
        }
    }
    lines
}

/// As many whole parts of a list as fit in a line.
fn opening(line: &str) -> String {
    let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) else { return line.to_owned() };
    let last_part = ["; ", " · ", ", "]
        .iter()
        .find_map(|separator| line[..end].rfind(separator).filter(|&at| 2 * at > end));
    format!("{}…", &line[..last_part.unwrap_or(end)])
}

/// The fonts of game chats lack typographic signs, and show boxes for them.
fn plain(text: &str) -> String {
    let spaces = [("\u{a0}", " "), ("\u{202f}", " "), ("\u{2060}", "")];
    let signs = [("−", "-"), ("–", "-"), ("→", "->"), ("★", "*"), ("≈", "~")];
    spaces.iter().chain(&signs).fold(text.to_owned(), |text, (sign, plain)| text.replace(sign, plain))
}
