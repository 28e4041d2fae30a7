//! How many of a battle's equally likely courses lead somewhere.

use dashu_int::UBig;

pub(super) trait Weight: Clone {
    fn of(small: u32) -> Self;
    fn scale(&mut self, factor: u32);
    fn absorb(&mut self, other: &Self);
    fn whole(&self) -> UBig;
}

/// Digits of 32 bits, the lowest first. Unlike `UBig` it never allocates, and WebAssembly multiplies
/// such digits in one instruction. The caller picks enough of them.
#[derive(Clone)]
pub(super) struct Digits<const N: usize>([u32; N]);

impl<const N: usize> Digits<N> {
    pub const BITS: usize = 32 * N;

    /// Replaces each digit by a value of it and its place, and carries what is too much.
    fn carry(&mut self, value: impl Fn(u64, usize) -> u64) {
        let mut carried = 0;
        for (place, digit) in self.0.iter_mut().enumerate() {
            carried = (carried >> 32) + value(u64::from(*digit), place);
            *digit = carried as u32;
        }
    }
}

impl<const N: usize> Weight for Digits<N> {
    fn of(small: u32) -> Self {
        Self(std::array::from_fn(|place| if place == 0 { small } else { 0 }))
    }

    fn scale(&mut self, factor: u32) {
        self.carry(|digit, _| digit * u64::from(factor));
    }

    fn absorb(&mut self, other: &Self) {
        self.carry(|digit, place| digit + u64::from(other.0[place]));
    }

    fn whole(&self) -> UBig {
        UBig::from_le_bytes(self.0.map(u32::to_le_bytes).as_flattened())
    }
}

impl Weight for UBig {
    fn of(small: u32) -> Self {
        small.into()
    }

    fn scale(&mut self, factor: u32) {
        *self *= factor;
    }

    fn absorb(&mut self, other: &Self) {
        *self += other;
    }

    fn whole(&self) -> UBig {
        self.clone()
    }
}
