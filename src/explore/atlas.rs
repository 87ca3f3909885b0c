//! Every hand of a deck: which to show, in what order, and how they add up.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::deal::{Deck, hands_within};
use crate::engine::keyed;
use crate::engine::{Card, Level, Preset, Puzzle, Rules, Technique};
use crate::hand::{Band, Report};
use crate::notation::{Link, LinkError, Screen, hand, print};

pub fn atlas_hands(deck: Deck, target: i32) -> Vec<Puzzle> {
    let hands = hands_within(&deck.cards(), Preset::Classic.hand_size()).into_iter();
    hands.filter_map(|cards| Puzzle::new(cards, target, Rules::default()).ok()).collect()
}

/// All that the atlas's address says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub deck: Deck,
    pub target: i32,
    pub filter: Filter,
    pub page: usize,
}

impl Query {
    pub fn from_link(link: &Link) -> Result<Query, LinkError> {
        let filter = Filter {
            holding: hand::read_cards(link.get("holding").unwrap_or_default())?,
            level: link.choice("level", &Level::ALL, Level::key)?,
            technique: link.choice("technique", &Technique::ALL, Technique::key)?,
            show: link.choice("show", &Show::ALL, Show::key)?.unwrap_or(Show::All),
            sort: link.choice("sort", &Sort::ALL, Sort::key)?.unwrap_or(Sort::Cards),
        };
        let deck = link.choice("deck", &Deck::PLAYING, Deck::key)?.unwrap_or(Deck::ToKing);
        Ok(Query { deck, target: link.target()?, filter, page: link.page()? })
    }

    pub fn link(&self) -> Link {
        let Filter { holding, level, technique, show, sort } = &self.filter;
        Link::to(Screen::Atlas)
            .with("deck", self.deck.key())
            .with_target(self.target)
            .with("holding", &print::cards(holding, ","))
            .with("level", level.map_or("", Level::key))
            .with("technique", technique.map_or("", Technique::key))
            .with("show", show.key())
            .with("sort", sort.key())
            .with_page(self.page)
    }
}

keyed! {
    pub enum Show {
        All = "all",
        Solvable = "solvable",
        Unsolvable = "unsolvable",
        NeedsFractions = "fractions",
        SingleSolution = "single",
    }
}

keyed! {
    pub enum Sort {
        Cards = "cards",
        Easiest = "easiest",
        Hardest = "hardest",
        MostSolutions = "solutions",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Cards that the hand must hold, repeats included.
    pub holding: Vec<Card>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub show: Show,
    pub sort: Sort,
}

impl Filter {
    /// The hands to show, in order. Which are `solved_by` its technique takes a search of its own.
    pub fn apply<'a>(&self, reports: &'a [Report], solved_by: &[Puzzle]) -> Vec<&'a Report> {
        let solved_by: FxHashSet<_> = solved_by.iter().collect();
        let has_technique =
            |report: &&Report| self.technique.is_none() || solved_by.contains(&report.puzzle);
        let mut shown: Vec<_> =
            reports.iter().filter(has_technique).filter(|report| self.admits(report)).collect();
        shown.sort_by_key(|report| {
            let effort = report.rating.map(|rating| i64::from(rating.ms()));
            Reverse(match self.sort {
                Sort::Cards => None,
                Sort::Easiest => effort.map(|effort| -effort),
                Sort::Hardest => effort,
                Sort::MostSolutions => Some(report.solutions as i64),
            })
        });
        shown
    }

    fn admits(&self, report: &Report) -> bool {
        let count =
            |cards: &[Card], card: Card| cards.iter().filter(|&&other| other == card).count();
        self.holding
            .iter()
            .all(|&card| count(report.puzzle.cards(), card) >= count(&self.holding, card))
            && self
                .level
                .is_none_or(|level| report.rating.is_some_and(|rating| rating.level == level))
            && self.show.admits(report)
    }
}

impl Show {
    pub fn admits(self, report: &Report) -> bool {
        match self {
            Show::All => true,
            Show::Solvable => report.solutions > 0,
            Show::Unsolvable => report.solutions == 0,
            Show::NeedsFractions => report.needs_fractions,
            Show::SingleSolution => report.solutions == 1,
        }
    }
}

/// The hands whose cards add up to one total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub total: i32,
    pub bands: Vec<Band>,
}

impl Column {
    pub fn count(&self, band: Band) -> usize {
        self.bands.iter().filter(|&&other| other == band).count()
    }
}

/// A column for each total of the cards, from the lowest.
pub fn by_total(reports: &[Report]) -> Vec<Column> {
    let total =
        |report: &Report| report.puzzle.cards().iter().filter_map(|card| card.whole()).sum::<i32>();
    let totals: Vec<i32> = reports.iter().map(total).collect();
    let column = |total| {
        let hands = reports.iter().zip(&totals).filter(|(_, own)| **own == total);
        Column { total, bands: hands.map(|(report, _)| Band::of(report)).collect() }
    };
    let range = totals.iter().min().zip(totals.iter().max());
    range.map(|(&lowest, &highest)| (lowest..=highest).map(column).collect()).unwrap_or_default()
}
