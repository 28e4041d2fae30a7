//! The rules of `docs/genshin-data.md` that the types cannot state. The engine trusts content to keep them.

mod amounts;
mod effects;
mod entries;
mod hits;
mod place;
mod sample;
mod sources;
mod tests;
