use std::ops::{Deref, DerefMut};

use serde_json::Value;

use super::error::InputError;
use super::reader::{Field, Reader};

/// From `MIN` to `MAX` items. A change that would leave those bounds is not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T, const MIN: usize, const MAX: usize>(Vec<T>);

impl<T, const MIN: usize, const MAX: usize> List<T, MIN, MAX> {
    pub fn of<const N: usize>(items: [T; N]) -> Self {
        const { assert!(MIN <= N && N <= MAX) };
        Self(items.into())
    }

    /// `None` if there are too few or too many.
    pub fn fitted(items: Vec<T>) -> Option<Self> {
        (MIN..=MAX).contains(&items.len()).then_some(Self(items))
    }

    pub fn can_grow(&self) -> bool {
        self.len() < MAX
    }

    pub fn can_shrink(&self) -> bool {
        self.len() > MIN
    }

    pub fn insert(&mut self, index: usize, item: T) {
        if self.can_grow() {
            self.0.insert(index.min(self.0.len()), item);
        }
    }

    pub fn push(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        if self.iter().filter(|item| keep(item)).count() >= MIN {
            self.0.retain(keep);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if self.can_shrink() && index < self.len() {
            self.0.remove(index);
        }
    }
}

impl<T, const MAX: usize> Default for List<T, 0, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MIN: usize, const MAX: usize> Deref for List<T, MIN, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MIN: usize, const MAX: usize> DerefMut for List<T, MIN, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<E: From<InputError>, T: Field<E> + Default, const MIN: usize, const MAX: usize> Field<E>
    for List<T, MIN, MAX>
{
    fn read(&mut self, node: &Value, reader: &mut Reader<E>) -> bool {
        let Some(nodes) = reader.items(node, MAX) else { return false };
        let offered = nodes.len();
        let mut items = Vec::new();
        for (place, node) in nodes {
            let mut item = T::default();
            if reader.field(place.map(Into::into), node, &mut item) {
                items.push(item);
            }
        }
        if offered < MIN {
            reader.report("", "", InputError::TooFew { limit: MIN });
        }
        let enough = items.len() >= MIN;
        if enough {
            self.0 = items;
        }
        enough
    }

    fn write(&self) -> Value {
        self.iter().map(T::write).collect()
    }
}
