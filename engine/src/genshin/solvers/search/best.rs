use crate::genshin::solvers::objective::{TIE, UNFIT};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FoundBuild {
    pub value: f64,
    pub weapon: usize,
    /// Places among the candidates' pieces of each slot, which are in the file's order.
    pub pieces: [usize; 5],
}

/// The best builds so far.
pub(crate) struct BestBuilds {
    /// Best first.
    pub found: Vec<FoundBuild>,
    pub size: usize,
    /// What a build must exceed to get in.
    pub to_beat: f64,
    pub log_to_beat: f64,
}

impl BestBuilds {
    pub fn new(size: usize) -> Self {
        Self { found: Vec::with_capacity(size + 1), size, to_beat: UNFIT, log_to_beat: UNFIT }
    }

    /// Only a build that exceeds `value` gets in.
    pub fn above(value: f64, size: usize) -> Self {
        Self { to_beat: value, log_to_beat: value.max(0.0).ln(), ..Self::new(size) }
    }

    pub fn offer(&mut self, new: FoundBuild) {
        if self.found.iter().any(|old| (old.weapon, old.pieces) == (new.weapon, new.pieces)) {
            return;
        }
        let is_ahead = |old: &FoundBuild| {
            old.value > new.value
                || (old.value == new.value && (old.pieces, old.weapon) < (new.pieces, new.weapon))
        };
        self.found.insert(self.found.partition_point(is_ahead), new);
        self.found.truncate(self.size);
        if let Some(last) = self.found.get(self.size - 1) {
            self.to_beat = last.value * (1.0 + TIE);
            self.log_to_beat = self.to_beat.ln();
        }
    }
}
