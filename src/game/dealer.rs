//! Deals from a shuffled deck until the hands fit what was asked for.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::deck::{Deck, hands_within};
use super::random::Random;
use crate::engine::difficulty::Level;
use crate::engine::{Card, Preset, Puzzle, Rules, Targets};
use crate::notation::link::{Link, LinkError};

/// Hands of up to this many cards are few enough to go through once random deals give out.
const MAX_CARDS_LISTED: usize = 4;
const DEALS_PER_HAND: usize = 60;
/// Where impossible hands are mixed in, one in this many is.
const IMPOSSIBLE_ONE_IN: usize = 4;
const SOLUTIONS_TO_FIND: std::ops::RangeInclusive<usize> = 2..=5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    #[default]
    Solvable,
    SomeImpossible,
    SeveralSolutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealer {
    pub rules: Rules,
    /// Krypto and Countdown have their own deck, hand size and targets.
    pub deck: Deck,
    pub hand_size: usize,
    pub target: i32,
    /// Applies only where [`Dealer::has_levels`].
    pub level: Option<Level>,
    pub want: Want,
}

impl Dealer {
    pub fn classic(deck: Deck) -> Dealer {
        Dealer {
            rules: Rules::default(),
            deck,
            hand_size: Preset::Classic.hand_size(),
            target: Puzzle::USUAL_TARGET,
            level: None,
            want: Want::Solvable,
        }
    }

    pub fn has_levels(&self) -> bool {
        Puzzle::is_standard_game(self.rules, self.hand_size, self.target)
    }

    /// What a link asks for. Where it names no deck or level, those of `usual` stand.
    pub fn from_link(link: &Link, usual: Dealer) -> Result<Dealer, LinkError> {
        let size = |text: &str| text.parse().ok().filter(|size| Puzzle::HAND_SIZES.contains(size));
        Ok(Dealer {
            rules: link.rules()?,
            target: link.target()?,
            hand_size: link.read("size", size)?.unwrap_or(usual.hand_size),
            deck: link.choice("deck", &Deck::ALL, Deck::key)?.unwrap_or(usual.deck),
            level: link.choice("level", &Level::ALL, Level::key)?.or(usual.level),
            ..usual
        })
    }

    /// Adds the rules, with the target and hand size where the preset leaves them open.
    pub fn write_rules(&self, link: Link) -> Link {
        let link = link.with_rules(self.rules);
        if !self.rules.preset.is_open() {
            return link;
        }
        let size = if self.hand_size == Preset::Classic.hand_size() {
            String::new()
        } else {
            self.hand_size.to_string()
        };
        link.with_target(self.target).with("size", &size)
    }

    /// Whether `hand` has these rules, target and size.
    pub fn plays_as(&self, hand: &Puzzle) -> bool {
        let is_open = self.rules.preset.is_open();
        hand.rules() == self.rules
            && (!is_open || hand.target() == self.target && hand.cards().len() == self.hand_size)
    }

    pub fn has_cards_for(&self, hand: &Puzzle) -> bool {
        !self.rules.preset.is_open() || hand.cards().iter().all(|&card| self.deck.holds(card))
    }

    /// An unrated hand, such as an impossible one, is at every level.
    pub fn is_at_level(&self, hand: &Puzzle) -> bool {
        self.level.zip(hand.rating()).is_none_or(|(level, rating)| rating.level == level)
    }

    pub fn could_deal(&self, hand: &Puzzle) -> bool {
        self.plays_as(hand) && self.has_cards_for(hand) && self.is_at_level(hand)
    }

    /// Another game's target and hand size mean nothing in a new one.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Dealer {
        Dealer { rules, ..if rules.preset == self.rules.preset { self } else { self.standard() } }
    }

    /// One for each [class](Dealer::class).
    pub fn classes() -> impl Iterator<Item = Dealer> {
        let levels = || [None].into_iter().chain(Level::ALL.map(Some));
        let at_each_level =
            move |deck| levels().map(move |level| Dealer { level, ..Dealer::classic(deck) });
        Deck::ALL.into_iter().flat_map(at_each_level)
    }

    /// The classic rules, four cards and 24, from the same deck.
    #[must_use]
    pub fn standard(self) -> Dealer {
        Dealer { level: self.level, ..Dealer::classic(self.deck) }
    }

    /// Names the deck and level, which is what sprint scores are compared within: `1-10 easy`.
    pub fn class(&self) -> String {
        [self.deck.key(), self.level.map_or("any", Level::key)].join(" ")
    }

    /// The top cards of a freshly shuffled deck, whatever they are.
    pub fn draw(&self, random: &mut Random) -> Option<Puzzle> {
        let preset = self.rules.preset;
        let mut cards = if preset.is_open() { self.deck.cards() } else { preset.deck() };
        random.shuffle(&mut cards);
        let (size, target) = match &preset.terms().targets {
            Targets::Chosen => (self.hand_size, self.target),
            Targets::NextCard => (preset.hand_size(), cards.pop()?.number()),
            Targets::Within(range) => {
                (preset.hand_size(), range.start() + random.below(range.clone().count()) as i32)
            }
        };
        cards.truncate(size);
        Puzzle::new(cards, target, self.rules).ok()
    }

    /// Up to `count` different hands. Those in `recent` come only when no other fits. `progress`
    /// hears how near it is to having them, or to giving up.
    pub fn deal(
        &self,
        seed: u32,
        count: usize,
        recent: &[Puzzle],
        progress: &mut dyn FnMut(f32),
    ) -> Vec<Puzzle> {
        let mut random = Random::new(seed.into());
        let impossible = self.want == Want::SomeImpossible
            && self.rules.is_decidable()
            && random.below(IMPOSSIBLE_ONE_IN) == 0;
        let mut hands = Vec::new();
        let mut tried = FxHashSet::default();
        let passes = [(impossible, recent), (false, &[])];
        let (deals, listed) = (DEALS_PER_HAND * count, self.every_hand());
        let (mut offers, most_offers) = (0, passes.len() * (deals + listed.len()));
        for (impossible, recent) in passes {
            let recent: Vec<_> = recent.iter().map(Puzzle::sorted).collect();
            let mut offer = |hand: Puzzle| {
                offers += 1;
                let sorted = hand.sorted();
                if !recent.contains(&sorted) && tried.insert((sorted, impossible)) {
                    let (is_slow, fits) =
                        (!hand.problem().is_instant(), self.fits(&hand, impossible));
                    hands.extend(fits.then_some(hand));
                    if fits || is_slow {
                        let filled = hands.len() as f32 / count as f32;
                        progress(filled.max(offers as f32 / most_offers as f32));
                    }
                }
                hands.len() >= count
            };
            let filled = (0..deals).any(|_| self.draw(&mut random).is_some_and(&mut offer))
                || self.shuffled(listed.clone(), &mut random).any(&mut offer);
            if filled {
                break;
            }
        }
        hands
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

    fn fits(&self, hand: &Puzzle, impossible: bool) -> bool {
        if impossible {
            return hand.problem().any_solution().is_none();
        }
        let level = self.level.filter(|_| self.has_levels());
        level.is_none_or(|level| hand.rating().is_some_and(|rating| rating.level == level))
            && match self.want {
                Want::SeveralSolutions => SOLUTIONS_TO_FIND.contains(&hand.problem().solve().len()),
                _ => hand.problem().any_solution().is_some(),
            }
    }
}
