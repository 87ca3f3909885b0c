//! The game that a link asks for.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::earlier::earlier_order;
use super::find_all::FindAll;
use super::mode::{Choices, Mode};
use super::practice::Practice;
use super::review::Review;
use super::sprint::Sprint;
use crate::deal::{Deck, Order};
use crate::engine::{Level, Technique};
use crate::notation::{Day, Link, LinkError};
use crate::player::{ModeName, Saves, Settings};
use crate::sitting::Context;
use crate::store::Saved;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyMode {
    Practice(Practice),
    FindAll(FindAll),
    Sprint(Sprint),
    Daily(Daily),
    Review(Review),
}

impl Deref for AnyMode {
    type Target = dyn Mode;

    fn deref(&self) -> &Self::Target {
        match self {
            AnyMode::Practice(mode) => mode,
            AnyMode::FindAll(mode) => mode,
            AnyMode::Sprint(mode) => mode,
            AnyMode::Daily(mode) => mode,
            AnyMode::Review(mode) => mode,
        }
    }
}

impl DerefMut for AnyMode {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            AnyMode::Practice(mode) => mode,
            AnyMode::FindAll(mode) => mode,
            AnyMode::Sprint(mode) => mode,
            AnyMode::Daily(mode) => mode,
            AnyMode::Review(mode) => mode,
        }
    }
}

/// The deck and level that a mode deals where a link names none. Each mode remembers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usual {
    pub deck: Deck,
    pub level: Option<Level>,
}

impl Saved for Usual {
    const VERSION: u64 = 3;
}

impl Usual {
    /// A mode starts out with Practice's, which are among the settings.
    fn recall(mode: &dyn Mode, saves: &mut Saves) -> Usual {
        let Settings { deck, level, .. } = *saves.settings();
        if mode.choices() != Choices::DeckAndLevel {
            return Usual { deck, level };
        }
        let own = Order { level, ..Order::classic(deck) }.of_playing_cards();
        let usual = saves.load(&format!("usual:{}", mode.name().key())).unwrap_or_else(|| {
            let Order { deck, level, .. } = earlier_order(mode.name(), own, saves).unwrap_or(own);
            Usual { deck, level }
        });
        usual.remember(mode, saves);
        usual
    }

    pub(super) fn remember(self, mode: &dyn Mode, saves: &mut Saves) {
        match mode.choices() {
            Choices::Everything => {
                saves.change_settings(|it| (it.deck, it.level) = (self.deck, self.level));
            }
            _ => saves.save(&format!("usual:{}", mode.name().key()), &self),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    mode: AnyMode,
    order: Order,
    names_deck: bool,
}

impl GameLink {
    pub fn read(link: &Link, today: Day) -> Result<GameLink, LinkError> {
        let mode = match link.choice("mode", &ModeName::TABS, ModeName::key)? {
            None | Some(ModeName::Practice) => AnyMode::Practice(Practice::from_link(link)?),
            Some(ModeName::FindAll) => AnyMode::FindAll(FindAll::from_link(link)?),
            Some(ModeName::Sprint) => AnyMode::Sprint(Sprint::from_link(link)?),
            Some(ModeName::Daily | ModeName::PastDaily | ModeName::EasyDaily) => {
                AnyMode::Daily(Daily::from_link(link, today)?)
            }
            Some(ModeName::Review) => AnyMode::Review(Review::from_link(link)?),
        };
        let technique = link.choice("technique", &Technique::ALL, Technique::key)?;
        let order = Order { technique, ..Order::from_link(link, Order::classic(Deck::default()))? };
        Ok(GameLink { mode, order, names_deck: link.get("deck").is_some() })
    }

    /// Fills in what the link leaves to the player's own choices.
    pub(super) fn for_player(self, context: &mut Context) -> (AnyMode, Order, Usual) {
        let GameLink { mut mode, order, names_deck } = self;
        if let AnyMode::Daily(daily) = &mut mode {
            daily.carry_over(context);
        }
        let usual = Usual::recall(&*mode, context.saves);
        let order = Order { level: order.level.or(usual.level), ..order };
        let deck = if names_deck { order.deck } else { usual.deck };
        let own = Order { deck, ..order };
        let order = match (mode.choices(), mode.linked_hand(), order.technique) {
            (Choices::Everything, Some(hand), _) => {
                Order { technique: None, ..own }.following(hand)
            }
            (Choices::Everything, _, None) => order.preferring(own.deck),
            (Choices::Everything, _, technique) => {
                let order = Order { target: order.target, ..own.of_playing_cards() }
                    .with_technique(technique);
                if names_deck { order } else { order.with_enough_hands() }
            }
            _ => own.of_playing_cards(),
        };
        (mode, order, usual)
    }
}
