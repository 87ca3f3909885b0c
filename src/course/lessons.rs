//! The course: its lessons, as data, and the hands that the engine finds for them.

use serde::{Deserialize, Serialize};

use crate::deal::{Deck, Random, hands_within};
use crate::engine::Technique::{
    AddAll, AddSubtract, BigDivide, DivideAdd, DivideByFraction, Fraction, LoseCards, MultiplyAdd,
    MultiplySubtract, Partner, TwoPairs, TwoProducts,
};
use crate::engine::{Approach, Op, OpSet, Puzzle, Rules, Step, Technique, approaches};
use crate::player::Progress;

pub const MOST_STARS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Rules,
    Idea(Technique),
    /// The how-manyth, from 1.
    Mix(u8),
}

/// How much of a hand is done for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// They watch it, step by step.
    Shown,
    /// They are told what to tap.
    Told,
    /// Its first step is taken.
    Begun,
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    /// So many cards, which need only `+` and `×`.
    Plain(usize),
    /// Four cards for which this is the natural way, and no earlier technique serves.
    Needing(Technique),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson(pub Topic);

const MIXES: [[Technique; 5]; 3] = [
    [Partner, AddAll, LoseCards, AddSubtract, TwoPairs],
    [MultiplyAdd, Partner, MultiplySubtract, DivideAdd, TwoProducts],
    [TwoPairs, MultiplySubtract, BigDivide, Fraction, DivideByFraction],
];

pub const LESSONS: [Lesson; 16] = [
    Lesson(Topic::Rules),
    Lesson(Topic::Idea(AddAll)),
    Lesson(Topic::Idea(AddSubtract)),
    Lesson(Topic::Idea(Partner)),
    Lesson(Topic::Idea(LoseCards)),
    Lesson(Topic::Idea(TwoPairs)),
    Lesson(Topic::Mix(1)),
    Lesson(Topic::Idea(MultiplyAdd)),
    Lesson(Topic::Idea(MultiplySubtract)),
    Lesson(Topic::Idea(TwoProducts)),
    Lesson(Topic::Idea(DivideAdd)),
    Lesson(Topic::Mix(2)),
    Lesson(Topic::Idea(BigDivide)),
    Lesson(Topic::Idea(Fraction)),
    Lesson(Topic::Idea(DivideByFraction)),
    Lesson(Topic::Mix(3)),
];

impl Lesson {
    /// The name in links and saves.
    pub fn key(self) -> &'static str {
        match self.0 {
            Topic::Rules => "rules",
            Topic::Idea(technique) => technique.key(),
            Topic::Mix(1) => "mix-1",
            Topic::Mix(2) => "mix-2",
            Topic::Mix(_) => "mix-3",
        }
    }

    pub fn following(self) -> Option<Lesson> {
        LESSONS.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The first that has no star yet.
    pub fn to_do(progress: &Progress) -> Option<Lesson> {
        LESSONS.into_iter().find(|lesson| progress.stars(lesson.key()) == 0)
    }

    /// The techniques whose lessons have every star.
    pub fn mastered(progress: &Progress) -> Vec<Technique> {
        let is_mastered =
            |it: &Technique| progress.stars(Lesson(Topic::Idea(*it)).key()) >= MOST_STARS;
        Technique::ALL.into_iter().filter(is_mastered).collect()
    }

    pub fn stars_won(progress: &Progress) -> u32 {
        LESSONS.iter().map(|lesson| progress.stars(lesson.key()).min(MOST_STARS)).sum()
    }

    fn stages(self) -> Vec<(Wanted, Support)> {
        use Support::{Alone, Begun, Shown, Told};
        match self.0 {
            Topic::Rules => [(2, Told), (2, Alone), (3, Alone), (4, Alone)]
                .map(|(size, how)| (Wanted::Plain(size), how))
                .into(),
            Topic::Idea(idea) => {
                [Shown, Begun, Alone, Alone, Alone].map(|how| (Wanted::Needing(idea), how)).into()
            }
            Topic::Mix(number) => MIXES[usize::from(number - 1).min(2)]
                .map(|idea| (Wanted::Needing(idea), Alone))
                .into(),
        }
    }

    pub fn supports(self) -> Vec<Support> {
        self.stages().into_iter().map(|(_, support)| support).collect()
    }

    /// A different hand for each stage.
    pub fn hands(self, seed: u32) -> Vec<Puzzle> {
        let (mut random, mut hands) = (Random::new(seed.into()), Vec::new());
        for alike in self.stages().chunk_by(|one, other| one.0 == other.0) {
            hands.extend(alike[0].0.deal(alike.len(), &mut random));
        }
        hands
    }
}

impl Wanted {
    /// The easier of a few that fit, easiest first. Pictures come only where small cards run short.
    fn deal(self, count: usize, random: &mut Random) -> Vec<Puzzle> {
        let size = if let Wanted::Plain(size) = self { size } else { 4 };
        let mut all = hands_within(&Deck::ToKing.cards(), size);
        random.shuffle(&mut all);
        let (small, large): (Vec<_>, _) =
            all.into_iter().partition(|cards| cards.iter().all(|card| card.whole() <= Some(10)));
        let fitting = |hands: Vec<_>| {
            let hands = hands.into_iter().filter_map(|cards| {
                Puzzle::new(cards, Puzzle::USUAL_TARGET, Rules::default()).ok()
            });
            hands.filter(|hand| self.is_met_by(hand))
        };
        let mut found: Vec<Puzzle> = fitting(small).take(2 * count + 3).collect();
        found.extend(fitting(large).take(count.saturating_sub(found.len())));
        found.sort_by_key(Puzzle::par_ms);
        found
            .into_iter()
            .take(count)
            .map(|hand| hand.shuffled(|cards| random.shuffle(cards)))
            .collect()
    }

    fn is_met_by(self, hand: &Puzzle) -> bool {
        match self {
            Wanted::Plain(_) => {
                let ops = OpSet::BASIC.with(Op::Sub, false).with(Op::Div, false);
                hand.with_rules(Rules { ops, ..hand.rules() }).is_solvable()
            }
            Wanted::Needing(idea) => {
                let times_one = |step: &Step| step.op == Op::Mul && step.right == Some(1.into());
                // A spare 1 would muddle any other idea.
                let is_clear =
                    |way: &Approach| idea == LoseCards || !way.steps.iter().any(times_one);
                Technique::all_of(hand).first() == Some(&idea)
                    && approaches(hand)
                        .first()
                        .is_some_and(|way| way.technique == idea && is_clear(way))
            }
        }
    }
}
