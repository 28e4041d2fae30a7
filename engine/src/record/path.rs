use std::fmt;

/// Where a field is in a scenario. It prints as a link spells it: `options.0.name`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Segment {
    Key(String),
    /// A place in a list, from zero.
    Index(usize),
}

impl Path {
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// If the path leads into the list `key`: the item's place, and the path within that item.
    pub fn in_list(&self, key: &str) -> Option<(usize, Self)> {
        match self.segments() {
            [Segment::Key(first), Segment::Index(place), rest @ ..] if first == key => {
                Some((*place, Self(rest.to_vec())))
            }
            _ => None,
        }
    }

    pub(crate) fn join(&self, deeper: impl Into<Self>) -> Self {
        Self([&self.0[..], &deeper.into().0].concat())
    }

    pub(super) fn push(&mut self, segment: Segment) {
        self.0.push(segment);
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }
}

impl From<&str> for Segment {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Segment {
    fn from(place: usize) -> Self {
        Self::Index(place)
    }
}

/// Reads the dotted spelling. The empty text is the empty path.
impl From<&str> for Path {
    fn from(dotted: &str) -> Self {
        let is_index = |part: &str, place: &usize| place.to_string() == part;
        let segment = |part: &str| {
            part.parse().ok().filter(|place| is_index(part, place)).map_or(part.into(), Segment::Index)
        };
        dotted.split('.').filter(|_| !dotted.is_empty()).map(segment).collect()
    }
}

impl FromIterator<Segment> for Path {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        Self(segments.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, segment)| {
            let dot = if depth == 0 { "" } else { "." };
            match segment {
                Segment::Key(key) => write!(formatter, "{dot}{key}"),
                Segment::Index(place) => write!(formatter, "{dot}{place}"),
            }
        })
    }
}
