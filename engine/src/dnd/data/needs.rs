//! What a feature or a rule asks of an attack.

/// Each need is a fact, or several with `|` between them, of which one is enough.
pub(super) fn all_hold(needs: &[String], facts: &[&str]) -> bool {
    needs.iter().all(|need| need.split('|').any(|fact| facts.contains(&fact)))
}
