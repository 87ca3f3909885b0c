//! Deals from a shuffled deck until the hands fit what was asked for.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::deck::{Deck, hands_within};
use super::just_right::{Aim, pick_just_right};
use super::order::Order;
use super::random::Random;
use crate::engine::{Card, Level, Puzzle, Rules, Targets, Technique};

/// Hands of up to this many cards are few enough to go through once random deals give out.
const MAX_CARDS_LISTED: usize = 4;
const DEALS_PER_HAND: usize = 60;
/// An edition's hands are too many to go through, and few of them fit its rarest level.
const DEALS_PER_EDITION_HAND: usize = 300;
/// Where impossible hands are mixed in, one in this many is.
const IMPOSSIBLE_ONE_IN: usize = 4;
const SOLUTIONS_TO_FIND: std::ops::RangeInclusive<usize> = 2..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Solvable,
    SomeImpossible,
    SeveralSolutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Pick {
    Any,
    Level(Level),
    /// Hands whose natural way it is, and then any others that it solves.
    Technique(Technique),
    Natural(Technique),
    Aim(Aim),
    Impossible,
}

/// Made only from an [`Order`], of which it keeps what has a bearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealer {
    rules: Rules,
    deck: Deck,
    hand_size: usize,
    target: i32,
    pick: Pick,
    want: Want,
}

impl Order {
    pub fn dealer(self) -> Dealer {
        let Order { rules, deck, hand_size, target, technique, .. } =
            self.heeded().with_technique(self.technique);
        let pick = technique.map(Pick::Technique).or(self.level_dealt().map(Pick::Level));
        let deck = if self.rules.preset.is_open() { deck } else { Deck::default() };
        Dealer {
            rules,
            deck,
            hand_size,
            target,
            pick: pick.unwrap_or(Pick::Any),
            want: Want::Solvable,
        }
    }

    /// Deals one hand at a time for a player's rating, where hands are rated.
    pub fn dealer_for(self, aim: Aim) -> Dealer {
        let dealer = self.dealer();
        Dealer { pick: if self.is_rated() { Pick::Aim(aim) } else { dealer.pick }, ..dealer }
    }
}

/// A call for up to `count` different hands. Those in `recent` come only when no other fits, and the
/// first of them last of all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub dealer: Dealer,
    pub seed: u32,
    pub count: usize,
    pub recent: Vec<Puzzle>,
}

impl Deal {
    /// Whether it is sure to fit in a frame.
    pub fn is_quick(&self) -> bool {
        let Dealer { rules, deck, hand_size, target, pick, .. } = self.dealer;
        let is_rated =
            deck.edition().is_none() && Puzzle::is_standard_game(rules, hand_size, target);
        is_rated && !matches!(pick, Pick::Technique(_)) && self.count == 1
    }

    /// `progress` hears how near it is to having them, or to giving up.
    pub fn hands(&self, progress: &mut dyn FnMut(f32)) -> Vec<Puzzle> {
        let (&Deal { dealer, count, .. }, mut random) = (self, Random::new(self.seed.into()));
        let recent: Vec<_> = self.recent.iter().map(Puzzle::sorted).collect();
        let listed = dealer.every_hand();
        let impossible = dealer.want == Want::SomeImpossible
            && dealer.rules.is_decidable()
            && dealer.deck != Deck::Algebra
            && random.below(IMPOSSIBLE_ONE_IN) == 0;
        let first = match dealer.pick {
            _ if impossible => Pick::Impossible,
            Pick::Aim(aim) => {
                let fresh = dealer.shuffled(listed, &mut random).filter(|it| !recent.contains(it));
                let hand = pick_just_right(fresh, aim, &mut random);
                return hand
                    .map(|it| it.shuffled(|cards| random.shuffle(cards)))
                    .into_iter()
                    .collect();
            }
            Pick::Technique(technique) => Pick::Natural(technique),
            pick => pick,
        };
        let (all, pick) = (recent.len(), dealer.pick);
        let mut passes = vec![(first, all), (pick, all), (pick, all.min(1)), (pick, 0)];
        passes.dedup();
        let deals = match dealer.deck.edition() {
            Some(_) => DEALS_PER_EDITION_HAND * count.max(5),
            None => DEALS_PER_HAND * count,
        };
        let (mut hands, mut tried) = (Vec::<Puzzle>::new(), FxHashSet::default());
        let (mut offers, most_offers) = (0, passes.len() * (deals + listed.len()));
        for (pick, avoided) in passes {
            let mut offer = |hand: Puzzle| {
                offers += 1;
                let sorted = hand.sorted();
                if !recent[..avoided].contains(&sorted) && tried.insert((sorted, pick == first)) {
                    let is_slow = !hand.is_instant();
                    let fits =
                        dealer.fits(&hand, pick) && !hands.iter().any(|it| it.is_same_as(&hand));
                    hands.extend(fits.then_some(hand));
                    if fits || is_slow {
                        let filled = hands.len() as f32 / count as f32;
                        progress(filled.max(offers as f32 / most_offers as f32));
                    }
                }
                hands.len() >= count
            };
            let filled = (0..deals).any(|_| dealer.draw(&mut random).is_some_and(&mut offer))
                || dealer.shuffled(listed.clone(), &mut random).any(&mut offer);
            if filled {
                break;
            }
        }
        hands
    }
}

impl Dealer {
    #[must_use]
    pub fn wanting(self, want: Want) -> Dealer {
        Dealer { want, ..self }
    }

    /// The cards that hands come off, unless they are made up.
    pub fn pack(&self) -> Option<Vec<Card>> {
        let preset = self.rules.preset;
        let cards = if preset.is_open() { self.deck.cards() } else { preset.deck() };
        self.deck.edition().is_none().then_some(cards)
    }

    /// The top cards of a freshly shuffled deck, whatever they are.
    pub fn draw(&self, random: &mut Random) -> Option<Puzzle> {
        let preset = self.rules.preset;
        let Some(mut cards) = self.pack() else {
            return self.deck.edition()?.draw(random, self.target, self.rules);
        };
        random.shuffle(&mut cards);
        let (size, target) = match &preset.terms().targets {
            Targets::Chosen => (self.hand_size, self.target),
            Targets::NextCard => (preset.hand_size(), cards.pop()?.whole()?),
            Targets::Within(range) => (preset.hand_size(), random.within(range.clone())),
        };
        cards.truncate(size);
        Puzzle::new(cards, target, self.rules).ok()
    }

    /// None, where there are too many to go through.
    fn every_hand(&self) -> Vec<Vec<Card>> {
        let are_few = self.rules.preset.is_open() && self.hand_size <= MAX_CARDS_LISTED;
        if are_few { hands_within(&self.deck.cards(), self.hand_size) } else { Vec::new() }
    }

    fn shuffled(
        self,
        mut hands: Vec<Vec<Card>>,
        random: &mut Random,
    ) -> impl Iterator<Item = Puzzle> + use<> {
        random.shuffle(&mut hands);
        hands.into_iter().filter_map(move |cards| Puzzle::new(cards, self.target, self.rules).ok())
    }

    fn fits(&self, hand: &Puzzle, pick: Pick) -> bool {
        let is_picked = match pick {
            Pick::Impossible => return !hand.is_solvable(),
            Pick::Any | Pick::Aim(_) => true,
            Pick::Level(level) => self.deck.level_of(hand) == Some(level),
            Pick::Technique(technique) => Technique::all_of(hand).contains(&technique),
            // Listing the solutions is the quicker way to rule one out.
            Pick::Natural(it) => {
                self.fits(hand, Pick::Technique(it)) && Technique::natural_for(hand) == Some(it)
            }
        };
        is_picked
            && match self.want {
                Want::SeveralSolutions => {
                    hand.is_instant() && SOLUTIONS_TO_FIND.contains(&hand.problem().solve().len())
                }
                _ => hand.is_solvable(),
            }
    }
}
