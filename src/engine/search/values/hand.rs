//! Subsets of a hand, with cards of equal value treated as one kind.

/// A subset of the sorted cards, one bit a card. Of equal cards it always holds the first ones.
pub type CardSet = usize;

#[derive(Clone, Copy)]
pub struct Hand {
    pub all: CardSet,
    /// The cards that equal the card before them.
    repeats: CardSet,
}

/// A set cut in two. `small` has no more cards than `large`.
#[derive(Clone, Copy)]
pub struct Cut {
    pub small: CardSet,
    pub large: CardSet,
}

impl Cut {
    pub fn small_has_lowest(self) -> bool {
        self.small.trailing_zeros() <= self.large.trailing_zeros()
    }

    pub fn large_has_lowest(self) -> bool {
        self.large.trailing_zeros() <= self.small.trailing_zeros()
    }
}

impl Hand {
    pub fn new(sorted: &[impl Eq]) -> Hand {
        let repeats = (1..sorted.len()).map(|at| usize::from(sorted[at] == sorted[at - 1]) << at);
        Hand { all: (1 << sorted.len()) - 1, repeats: repeats.sum() }
    }

    pub fn has_repeats(self, set: CardSet) -> bool {
        set & self.repeats != 0
    }

    /// The cards of `bits` that stand in for an equal card left out just before them.
    fn stand_ins(self, bits: usize) -> usize {
        bits & self.repeats & !(bits << 1)
    }

    /// The set with the same values as the cards of `bits`.
    fn normalise(self, mut bits: usize) -> CardSet {
        while self.stand_ins(bits) != 0 {
            bits ^= self.stand_ins(bits) | self.stand_ins(bits) >> 1;
        }
        bits
    }

    fn is_set(self, bits: usize) -> bool {
        self.stand_ins(bits) == 0
    }

    /// Every different subset, each after all of its own.
    pub fn sets(self) -> impl Iterator<Item = CardSet> {
        (1..1 << self.all.count_ones()).filter(move |&bits| self.is_set(bits))
    }

    /// Shows `visit` every different way to cut `set` in two.
    #[inline]
    pub fn each_cut(self, set: CardSet, mut visit: impl FnMut(Cut)) {
        let lowest = set & set.wrapping_neg();
        let mut chosen = set ^ lowest;
        while chosen != 0 {
            chosen = (chosen - 1) & (set ^ lowest);
            let low = chosen | lowest;
            if !self.is_set(low) {
                continue;
            }
            let rest = self.normalise(set ^ low);
            // If the rest holds the equal of the lowest card, the cut comes up both ways round.
            if rest & lowest == 0 || low <= rest {
                let is_small = low.count_ones() <= rest.count_ones();
                let (small, large) = if is_small { (low, rest) } else { (rest, low) };
                visit(Cut { small, large });
            }
        }
    }
}
