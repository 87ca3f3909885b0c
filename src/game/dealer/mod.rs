//! Deals from a shuffled deck until the hands fit what was asked for.

mod just_right;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::deck::{Deck, Edition, hands_within};
use super::random::Random;
use super::skill::Aim;
use crate::engine::difficulty::Level;
use crate::engine::{Card, Preset, Puzzle, Rules, Targets, Technique};
use crate::notation::link::{Link, LinkError};

/// Hands of up to this many cards are few enough to go through once random deals give out.
const MAX_CARDS_LISTED: usize = 4;
const DEALS_PER_HAND: usize = 60;
/// An edition's hands are too many to go through, and few of them fit its rarest level.
const DEALS_PER_EDITION_HAND: usize = 300;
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
    /// Only hands whose natural way this is, in place of a level.
    #[serde(default)]
    pub technique: Option<Technique>,
    /// One hand for a player's rating, in place of a level.
    #[serde(default)]
    pub aim: Option<Aim>,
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
            technique: None,
            aim: None,
        }
    }

    /// The edition that is dealt from, unless the rules bring their own deck.
    pub fn edition(&self) -> Option<Edition> {
        self.deck.edition().filter(|_| self.rules.preset.is_open())
    }

    /// The cards that hands come off, unless they are made up.
    pub fn pack(&self) -> Option<Vec<Card>> {
        let preset = self.rules.preset;
        self.edition()
            .is_none()
            .then(|| if preset.is_open() { self.deck.cards() } else { preset.deck() })
    }

    /// Whether it deals the game that players were timed on.
    pub fn is_rated(&self) -> bool {
        self.edition().is_none()
            && Puzzle::is_standard_game(self.rules, self.hand_size, self.target)
    }

    pub fn levels(&self) -> &'static [Level] {
        match self.edition() {
            Some(_) => &Edition::LEVELS,
            None if self.is_rated() && self.technique.is_none() => &Level::ALL,
            None => &[],
        }
    }

    pub fn has_levels(&self) -> bool {
        !self.levels().is_empty()
    }

    /// The level that is dealt: the one chosen, or else the hardest that there is.
    pub fn level_dealt(&self) -> Option<Level> {
        self.level.zip(self.levels().last()).map(|(chosen, &hardest)| chosen.min(hardest))
    }

    pub fn level_of(&self, hand: &Puzzle) -> Option<Level> {
        match self.edition().filter(|edition| edition.holds(hand)) {
            Some(edition) => Some(edition.level(hand)),
            None => hand.rating().map(|rating| rating.level),
        }
    }

    /// Deals more hands like one that came in a link, unless the player has chosen an edition.
    #[must_use]
    pub fn following(self, hand: &Puzzle) -> Dealer {
        if self.edition().is_some() {
            return self;
        }
        let kinds = [Deck::MissingNumber, Deck::Algebra, Deck::Decimals, Deck::Fractions];
        let deck = kinds.into_iter().find(|deck| deck.holds(hand)).unwrap_or(self.deck);
        Dealer { deck, hand_size: hand.cards().len(), target: hand.target(), ..self }
    }

    /// What a link asks for. Where it names no deck or level, those of `usual` stand.
    pub fn from_link(link: &Link, usual: Dealer) -> Result<Dealer, LinkError> {
        let size = |text: &str| text.parse().ok().filter(|size| Puzzle::HAND_SIZES.contains(size));
        let asked = Dealer {
            rules: link.rules()?,
            target: link.target()?,
            hand_size: link.read("size", size)?.unwrap_or(usual.hand_size),
            deck: link.choice("deck", &Deck::ALL, Deck::key)?.unwrap_or(usual.deck),
            level: link.choice("level", &Level::ALL, Level::key)?.or(usual.level),
            ..usual
        };
        // The usual deck gives way if it could not deal what is asked for.
        let is_unheeded =
            asked.heeded() != asked && link.get("deck").or(link.get("cards")).is_none();
        Ok(if is_unheeded { Dealer { deck: Deck::default(), ..asked } } else { asked })
    }

    /// Without the choices that its edition makes for itself.
    #[must_use]
    pub fn heeded(self) -> Dealer {
        match self.edition() {
            Some(edition) if edition.has_own_targets() => self.standard(),
            Some(_) => Dealer { hand_size: Preset::Classic.hand_size(), ..self },
            None => self,
        }
    }

    /// Adds the rules, with the target and hand size where the preset leaves them open.
    pub fn write_rules(&self, link: Link) -> Link {
        let Dealer { rules, hand_size, target, .. } = self.heeded();
        let link = link.with_rules(rules);
        if !self.rules.preset.is_open() {
            return link;
        }
        let size = if hand_size == Preset::Classic.hand_size() {
            String::new()
        } else {
            hand_size.to_string()
        };
        link.with_target(target).with("size", &size)
    }

    /// Whether `hand` has these rules, target and size.
    pub fn plays_as(&self, hand: &Puzzle) -> bool {
        let (has_rules, has_target) = (hand.rules() == self.rules, hand.target() == self.target);
        match self.edition() {
            Some(edition) => {
                edition.holds(hand) && (edition.has_own_targets() || has_rules && has_target)
            }
            None if self.rules.preset.is_open() => {
                let is_of_pack = hand.cards().iter().all(|card| card.is_rank());
                has_rules && has_target && is_of_pack && hand.cards().len() == self.hand_size
            }
            None => has_rules,
        }
    }

    pub fn has_cards_for(&self, hand: &Puzzle) -> bool {
        !self.rules.preset.is_open() || self.deck.holds(hand)
    }

    /// An unrated hand, such as an impossible one, is at every level.
    pub fn is_at_level(&self, hand: &Puzzle) -> bool {
        self.level_dealt().zip(self.level_of(hand)).is_none_or(|(wanted, own)| wanted == own)
    }

    pub fn has_technique_for(&self, hand: &Puzzle) -> bool {
        // Listing the solutions is the quicker way to rule one out.
        self.technique.is_none_or(|wanted| {
            Technique::all_of(hand).contains(&wanted)
                && Technique::natural_for(hand) == Some(wanted)
        })
    }

    pub fn could_deal(&self, hand: &Puzzle) -> bool {
        self.plays_as(hand) && self.has_cards_for(hand) && self.is_at_level(hand)
    }

    /// Another game's target and hand size mean nothing in a new one.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Dealer {
        Dealer { rules, ..if rules.preset == self.rules.preset { self } else { self.standard() } }
    }

    /// Only the rated game has techniques to deal by.
    #[must_use]
    pub fn with_technique(self, technique: Option<Technique>) -> Dealer {
        Dealer { technique: technique.filter(|_| self.is_rated()), ..self }
    }

    /// One for each [class](Dealer::class).
    pub fn classes() -> impl Iterator<Item = Dealer> {
        let levels = || [None].into_iter().chain(Level::ALL.map(Some));
        let at_each_level =
            move |deck| levels().map(move |level| Dealer { level, ..Dealer::classic(deck) });
        Deck::PLAYING.into_iter().flat_map(at_each_level)
    }

    /// The classic rules, four cards and 24, from the same deck.
    #[must_use]
    pub fn standard(self) -> Dealer {
        let Dealer { rules, hand_size, target, .. } = Dealer::classic(self.deck);
        Dealer { rules, hand_size, target, ..self }
    }

    /// The standard game, from a deck that it has been rated for.
    #[must_use]
    pub fn of_playing_cards(self) -> Dealer {
        let deck = if Deck::PLAYING.contains(&self.deck) { self.deck } else { Deck::default() };
        Dealer { deck, technique: None, ..self.standard() }
    }

    /// Names the deck and level, which is what sprint scores are compared within: `1-10 easy`.
    pub fn class(&self) -> String {
        [self.deck.key(), self.level.map_or("any", Level::key)].join(" ")
    }

    /// The top cards of a freshly shuffled deck, whatever they are.
    pub fn draw(&self, random: &mut Random) -> Option<Puzzle> {
        let preset = self.rules.preset;
        let Some(mut cards) = self.pack() else {
            return self.edition()?.draw(random, self.target, self.rules);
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
            && self.edition() != Some(Edition::Algebra)
            && random.below(IMPOSSIBLE_ONE_IN) == 0;
        if let Some(aim) = self.aim.filter(|_| !impossible) {
            let recent: Vec<_> = recent.iter().map(Puzzle::sorted).collect();
            let fresh =
                self.shuffled(self.every_hand(), &mut random).filter(|hand| !recent.contains(hand));
            return just_right::pick(fresh, aim, &mut random)
                .map(|hand| hand.shuffled(|cards| random.shuffle(cards)))
                .into_iter()
                .collect();
        }
        let mut hands = Vec::new();
        let mut tried = FxHashSet::default();
        let passes = [(impossible, recent), (false, &[])];
        let deals = match self.edition() {
            Some(_) => DEALS_PER_EDITION_HAND * count.max(5),
            None => DEALS_PER_HAND * count,
        };
        let listed = self.every_hand();
        let (mut offers, most_offers) = (0, passes.len() * (deals + listed.len()));
        for (impossible, recent) in passes {
            let recent: Vec<_> = recent.iter().map(Puzzle::sorted).collect();
            let mut offer = |hand: Puzzle| {
                offers += 1;
                let sorted = hand.sorted();
                if !recent.contains(&sorted) && tried.insert((sorted, impossible)) {
                    let (is_slow, fits) = (!hand.is_instant(), self.fits(&hand, impossible));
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
            return !hand.is_solvable();
        }
        self.level_dealt().is_none_or(|level| self.level_of(hand) == Some(level))
            && self.has_technique_for(hand)
            && match self.want {
                Want::SeveralSolutions => {
                    hand.is_instant() && SOLUTIONS_TO_FIND.contains(&hand.problem().solve().len())
                }
                _ => hand.is_solvable(),
            }
    }
}
