//! What a player or a link asks to be dealt. A choice that has no bearing is kept, for when it has.

use serde::{Deserialize, Serialize};

use super::deck::{Deck, hands_within};
use super::edition::Edition;
use crate::engine::{Level, Preset, Puzzle, Rules, Technique};
use crate::notation::{Link, LinkError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub rules: Rules,
    /// Krypto and Countdown have their own deck, hand size and targets.
    pub deck: Deck,
    pub hand_size: usize,
    pub target: i32,
    /// Applies only where [`Order::has_levels`].
    pub level: Option<Level>,

    /// Only hands whose natural way this is, in place of a level.
    #[serde(default)]
    pub technique: Option<Technique>,
}

impl Order {
    pub fn classic(deck: Deck) -> Order {
        Order {
            rules: Rules::default(),
            deck,
            hand_size: Preset::Classic.hand_size(),
            target: Puzzle::USUAL_TARGET,
            level: None,

            technique: None,
        }
    }

    /// The edition that is dealt from, unless the rules bring their own deck.
    pub fn edition(&self) -> Option<Edition> {
        self.deck.edition().filter(|_| self.rules.preset.is_open())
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
        self.edition().map_or(Deck::default(), |_| self.deck).level_of(hand)
    }

    /// Deals more hands like one that came in a link, unless the player has chosen an edition.
    #[must_use]
    pub fn following(self, hand: &Puzzle) -> Order {
        if self.edition().is_some() {
            return self;
        }
        let kinds = [Deck::MissingNumber, Deck::Algebra, Deck::Decimals, Deck::Fractions];
        let deck = kinds.into_iter().find(|deck| deck.holds(hand)).unwrap_or(self.deck);
        Order { deck, hand_size: hand.cards().len(), target: hand.target(), ..self }
    }

    /// What a link asks for. Where it names no deck or level, those of `usual` stand.
    pub fn from_link(link: &Link, usual: Order) -> Result<Order, LinkError> {
        let size = |text: &str| text.parse().ok().filter(|size| Puzzle::HAND_SIZES.contains(size));
        let deck = link.choice("deck", &Deck::ALL, Deck::key)?;
        let asked = Order {
            rules: link.rules()?,
            target: link.target()?,
            hand_size: link.read("size", size)?.unwrap_or(usual.hand_size),
            deck: deck.unwrap_or_default(),
            level: link.choice("level", &Level::ALL, Level::key)?.or(usual.level),
            ..usual
        };
        Ok(if deck.is_some() { asked } else { asked.preferring(usual.deck) })
    }

    /// From `deck`, unless that could not deal what is asked for.
    #[must_use]
    pub fn preferring(self, deck: Deck) -> Order {
        Some(Order { deck, ..self }).filter(|order| order.heeded() == *order).unwrap_or(self)
    }

    /// Without the choices that its edition makes for itself.
    #[must_use]
    pub fn heeded(self) -> Order {
        match self.edition() {
            Some(edition) if edition.has_own_targets() => self.standard(),
            Some(_) => Order { hand_size: Preset::Classic.hand_size(), ..self },
            None => self,
        }
    }

    /// Adds the rules, with the target and hand size where the preset leaves them open.
    pub fn write_rules(&self, link: Link) -> Link {
        let Order { rules, hand_size, target, .. } = self.heeded();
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

    /// Adds all that has a bearing on the deal.
    pub fn write(&self, link: Link) -> Link {
        self.write_rules(link)
            .with("deck", if self.rules.preset.is_open() { self.deck.key() } else { "" })
            .with("level", self.level_dealt().map_or("", Level::key))
            .with("technique", self.technique.map_or("", Technique::key))
    }

    /// Whether `hand` has these rules, target and size.
    fn plays_as(&self, hand: &Puzzle) -> bool {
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

    pub fn could_deal(&self, hand: &Puzzle) -> bool {
        let levels = self.level_dealt().zip(self.level_of(hand));
        self.plays_as(hand)
            && (!self.rules.preset.is_open() || self.deck.holds(hand))
            // An unrated hand, such as an impossible one, is at every level.
            && levels.is_none_or(|(wanted, own)| wanted == own)
    }

    /// Another game's target and hand size mean nothing in a new one.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Order {
        Order { rules, ..if rules.preset == self.rules.preset { self } else { self.standard() } }
    }

    /// Whether its solutions are of the kind that techniques describe.
    pub fn has_techniques(&self) -> bool {
        Order { target: Puzzle::USUAL_TARGET, ..*self }.is_rated()
    }

    #[must_use]
    pub fn with_technique(self, technique: Option<Technique>) -> Order {
        Order { technique: technique.filter(|_| self.has_techniques()), ..self }
    }

    /// From the deck with picture cards, if its own has only a few hands for its technique.
    #[must_use]
    pub fn with_enough_hands(self) -> Order {
        const ENOUGH: usize = 10;
        let hands = hands_within(&self.deck.cards(), self.hand_size).into_iter();
        let hands = hands.filter_map(|cards| Puzzle::new(cards, self.target, self.rules).ok());
        let is_short =
            |it| hands.filter(|hand| Technique::all_of(hand).contains(&it)).nth(ENOUGH).is_none();
        if self.technique.is_some_and(is_short) {
            Order { deck: Deck::ToKing, ..self }
        } else {
            self
        }
    }

    /// One for each [class](Order::class).
    pub fn classes() -> impl Iterator<Item = Order> {
        let levels = || [None].into_iter().chain(Level::ALL.map(Some));
        let at_each_level =
            move |deck| levels().map(move |level| Order { level, ..Order::classic(deck) });
        Deck::PLAYING.into_iter().flat_map(at_each_level)
    }

    /// The classic rules, four cards and 24, from the same deck.
    #[must_use]
    pub fn standard(self) -> Order {
        let Order { rules, hand_size, target, .. } = Order::classic(self.deck);
        Order { rules, hand_size, target, ..self }
    }

    /// The standard game, from a deck that it has been rated for.
    #[must_use]
    pub fn of_playing_cards(self) -> Order {
        let deck = if Deck::PLAYING.contains(&self.deck) { self.deck } else { Deck::default() };
        Order { deck, technique: None, ..self.standard() }
    }

    /// Names the deck and level, which is what sprint scores are compared within: `1-10 easy`.
    pub fn class(&self) -> String {
        [self.deck.key(), self.level.map_or("any", Level::key)].join(" ")
    }
}
