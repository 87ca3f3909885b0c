//! How simple a formula is.

/// Which awkward steps a formula's best writing has: bit 1 a fraction, bit 0 a negative.
pub type Awkwardness = u8;
pub const FRACTION: Awkwardness = 2;
pub const NEGATIVE: Awkwardness = 1;

/// Lower is simpler: fewest cards, then least awkward, then lowest cost.
#[derive(Clone, Copy)]
pub struct Rank(u32);

impl Rank {
    pub fn new(cards: u32, awkwardness: Awkwardness, points: u16) -> Rank {
        Rank(cards << 24 | u32::from(awkwardness) << 16 | u32::from(points))
    }

    pub fn awkwardness(self) -> Awkwardness {
        (self.0 >> 16) as u8
    }

    /// Sorts by rank and then by place in the list, which can be read back from its low half.
    pub fn key(self, at: usize) -> u64 {
        u64::from(self.0) << 32 | at as u64
    }
}
