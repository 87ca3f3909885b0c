//! Seeded hands and positions, and a count of the cases that they reached.

use std::collections::BTreeMap;

use twenty_four::deal::Random;
use twenty_four::engine::{Op, Preset, Puzzle, Rules};
use twenty_four::hand::Board;

pub fn pick<T>(random: &mut Random, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
}

/// Three or four cards under any preset and switches, with `+ − × ÷` at most.
pub fn hand(random: &mut Random) -> Puzzle {
    let presets = [Preset::Classic, Preset::Classic, Preset::Krypto, Preset::Countdown];
    let mut rules = Rules::of(presets[random.below(4)]);
    rules.fractions ^= random.below(4) == 0;
    rules.negatives ^= random.below(4) == 0;
    for op in Op::BASIC {
        rules.ops = rules.ops.with(op, random.below(8) > 0);
    }
    let size = 3 + random.below(4).min(1);
    let mut number = |count, lowest| random.below(count) as i32 + lowest;
    let cards: Vec<_> =
        (0..size).map(|_| if number(8, 0) == 0 { number(18, -4) } else { number(9, 1) }).collect();
    Puzzle::of_numbers(&cards, number(30, -3), rules).unwrap()
}

/// The board after up to two legal moves.
pub fn position(random: &mut Random, hand: &Puzzle) -> Board {
    (0..random.below(3))
        .fold(Board::new(hand), |board, _| pick(random, board.merges()).unwrap_or(board))
}

/// A property that is checked only in some cases proves nothing unless those cases came up.
#[derive(Debug, Default)]
pub struct Reached(BTreeMap<&'static str, usize>);

impl Reached {
    pub fn note(&mut self, case: &'static str) {
        *self.0.entry(case).or_default() += 1;
    }

    #[track_caller]
    pub fn at_least(&self, times: usize, cases: &[&str]) {
        println!("{self:?}");
        for case in cases {
            assert!(self.0.get(case) >= Some(&times), "too few of “{case}”: {self:?}");
        }
    }
}
