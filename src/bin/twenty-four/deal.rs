//! `twenty-four deal`: distinct solvable hands, the same for a seed.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, value_parser};
use rustc_hash::FxHashSet;
use serde_json::json;
use twenty_four::deal::{Batch, Deck, Edition, Order, Shortage};
use twenty_four::engine::{Card, Level, Puzzle, Targets, Technique};
use twenty_four::export::json_cards;
use twenty_four::lists::Marking;
use twenty_four::notation::{csv, print};
use twenty_four::words::{check, faults};

use crate::Failure;
use crate::list_file::ListFile;

#[derive(Args)]
pub struct Deal {
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The same seed and flags give the same hands
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// 1-9, 1-10, 1-13, or another of the game's decks [default: 1-13]
    #[arg(long, value_parser = |key: &str| one_of(key, &Deck::ALL, Deck::key))]
    deck: Option<Deck>,
    /// In place of a deck, a range such as 1..100
    #[arg(long, conflicts_with = "deck", allow_hyphen_values = true, value_parser = |text: &str| range(text, Card::MAX))]
    cards: Option<RangeInclusive<i32>>,
    /// In place of one target, a range such as 10..100
    #[arg(long, conflicts_with = "target", allow_hyphen_values = true, value_parser = |text: &str| range(text, Puzzle::MAX_TARGET))]
    targets: Option<RangeInclusive<i32>>,
    /// The number of cards in a hand [default: 4, or as the rules have it]
    #[arg(long, value_parser = value_parser!(u8).range(2..=7))]
    size: Option<u8>,
    /// easy, medium, hard or expert
    #[arg(long, value_parser = |key: &str| one_of(key, &Level::ALL, Level::key))]
    level: Option<Level>,
    /// Only hands that this technique solves
    #[arg(long, value_parser = |key: &str| one_of(key, &Technique::ALL, Technique::key))]
    technique: Option<Technique>,
    /// Leave out the hands of this list, whatever their targets
    #[arg(long, value_name = "FILE")]
    except: Vec<PathBuf>,
}

fn one_of<T: Copy>(text: &str, all: &[T], key: fn(T) -> &'static str) -> Result<T, String> {
    let keys = || all.iter().copied().map(key).collect::<Vec<_>>().join(", ");
    all.iter()
        .copied()
        .find(|it| key(*it) == text)
        .ok_or_else(|| format!("it is not one of {}", keys()))
}

fn range(text: &str, most: i32) -> Result<RangeInclusive<i32>, String> {
    let end = |text: &str| text.parse().ok().filter(|it| (-most..=most).contains(it));
    let ends = text
        .split_once("..")
        .or(text.rsplit_once('-'))
        .and_then(|(from, to)| Some(end(from)?..=end(to)?));
    ends.filter(|it| !it.is_empty())
        .ok_or(format!("it is not a range such as 1..100, within ±{most}"))
}

impl Deal {
    pub fn run(&self, marking: Marking, as_json: bool) -> Result<(), Failure> {
        let batch = self.batch(marking)?;
        let hands = batch.deal(self.count as usize, self.seed).map_err(|Shortage { found, is_exact }| {
            Failure::Input(if is_exact {
                format!("--count is {}, and there are only {found} such hands.", self.count)
            } else {
                format!("--count is {}, and only {found} such hands were found before new ones stopped turning up.", self.count)
            })
        })?;
        let mut out = io::BufWriter::new(io::stdout().lock());
        if !as_json {
            out.write_all(csv::line(&["cards", "target", "level"]).as_bytes())?;
        }
        for hand in &hands {
            let level = batch.level_of(hand).map(Level::key);
            if as_json {
                writeln!(
                    out,
                    "{}",
                    json!({ "cards": json_cards(hand), "target": hand.target(), "level": level })
                )?;
            } else {
                let cells = [
                    print::hand(hand, " "),
                    hand.target().to_string(),
                    level.unwrap_or_default().into(),
                ];
                out.write_all(csv::line(&cells).as_bytes())?;
            }
        }
        Ok(out.flush()?)
    }

    fn batch(&self, marking: Marking) -> Result<Batch, Failure> {
        let (rules, preset) = (marking.rules, marking.rules.preset);
        let hand_size = self.size.map_or(preset.hand_size(), usize::from);
        let deck = self.deck.unwrap_or(Deck::ToKing);
        let order = Order {
            rules,
            deck,
            hand_size,
            target: marking.target(),
            level: self.level,
            technique: self.technique,
        };
        let (edition, is_krypto) = (order.edition(), preset.terms().targets == Targets::NextCard);
        let has_target = marking.target.is_some() || self.targets.is_some();
        let has_own_size = edition.is_some() || is_krypto && self.cards.is_none();
        let has_own_targets = edition.is_some_and(Edition::has_own_targets);
        let has_unknowns = deck.sample().is_some_and(|it| it.has_unknowns());
        let is_described = Order { deck: Deck::ToKing, ..order }.has_techniques();
        let misfit = [
            (self.deck.is_some() && !preset.is_open(), "--deck: these rules have their own"),
            (self.size.is_some() && has_own_size, "--size: this deck has its own"),
            (
                has_target && has_own_targets || self.targets.is_some() && has_unknowns,
                "--target and --targets: this deck has its own",
            ),
            (
                self.technique.is_some() && (!is_described || edition.is_some()),
                "--technique is for four cards under the classic rules",
            ),
            (
                self.level.is_some() && !is_described && edition.is_none(),
                "--level is for four cards under the classic rules",
            ),
        ];
        if let Some((_, why)) = misfit.into_iter().find(|it| it.0) {
            return Err(Failure::Input(format!("{why}.")));
        }
        let targets = match (&preset.terms().targets, marking.target) {
            (Targets::Within(range), None) => Some(range.clone()),
            (Targets::NextCard, Some(target)) => Some(target..=target),
            _ => None,
        };
        Ok(Batch {
            order,
            cards: self.cards.clone(),
            targets: self.targets.clone().or(targets),
            except: self.excepted(marking)?,
        })
    }

    /// A row that cannot be read could be a hand that is then dealt, so it is named.
    fn excepted(&self, marking: Marking) -> Result<FxHashSet<Vec<Card>>, Failure> {
        let (mut hands, marking) = (FxHashSet::default(), Marking { target: None, ..marking });
        for path in &self.except {
            let list = ListFile::at(path.clone());
            let (_, entries, notes) = list.open(marking)?;
            for entry in entries {
                for row in entry?.1 {
                    match marking.puzzle(row.hand) {
                        Ok(hand) => drop(hands.insert(hand.sorted().cards().to_vec())),
                        Err(fault) => notes
                            .add(&check::LINE_PROBLEM.with(&[&row.line, &faults::hand(&fault)])),
                    }
                }
            }
        }
        Ok(hands)
    }
}
