//! Decks, the dealer, the daily hands and the atlas.

use std::collections::BTreeSet;

use twenty_four::engine::difficulty::Level;
use twenty_four::engine::{Preset, Puzzle, Rules};
use twenty_four::game::atlas::{self, Filter, Show, Sort};
use twenty_four::game::daily;
use twenty_four::game::dealer::{Order, Want};
use twenty_four::game::deck::Deck;
use twenty_four::game::report::Report;

fn deal(order: Order, seed: u32, count: usize, recent: &[Puzzle]) -> Vec<Puzzle> {
    order.deal(seed, count, recent, &mut |_| {})
}

fn is_solvable(hand: &Puzzle) -> bool {
    hand.problem().any_solution().is_some()
}

#[test]
fn decks_have_their_cards_and_hands() {
    assert_eq!(Deck::ALL.map(|deck| deck.cards(Preset::Classic).len()), [36, 40, 52]);
    assert_eq!(Preset::ALL.map(|preset| Deck::ToKing.cards(preset).len()), [52, 56, 24]);
    let solvable = |deck| atlas::hands(deck, 24).iter().filter(|hand| is_solvable(hand)).count();
    assert_eq!(Deck::ALL.map(solvable), [404, 566, 1_362]);
}

#[test]
fn hands_are_solvable_different_and_of_their_level() {
    for (deck, level) in
        Deck::ALL.into_iter().flat_map(|deck| Level::ALL.map(|level| (deck, level)))
    {
        let hands = deal(Order { level: Some(level), ..Order::classic(deck) }, 1, 30, &[]);
        assert_eq!(
            hands.iter().map(|hand| hand.sorted().cards().to_vec()).collect::<BTreeSet<_>>().len(),
            30
        );
        for report in hands.iter().map(Report::new) {
            assert!(report.puzzle.cards().iter().all(|card| *card <= deck.highest()));
            assert_eq!(report.rating.unwrap().level, level);
            assert!(report.solutions > 0 && (level == Level::Expert || !report.needs_fractions));
        }
    }
}

#[test]
fn a_hand_repeats_only_when_no_other_fits() {
    let order = Order { size: 2, ..Order::classic(Deck::ToNine) };
    let all = deal(order, 1, 10, &[]);
    assert_eq!(all.len(), 2, "3 × 8 and 4 × 6");
    for seed in 0..20 {
        assert_eq!(deal(order, seed, 1, &all[..1])[0].sorted(), all[1].sorted());
    }
    assert_eq!(deal(order, 1, 1, &all).len(), 1);
    assert!(deal(Order { target: 999_999, ..order }, 1, 1, &[]).is_empty());
}

#[test]
fn impossible_hands_are_mixed_in_on_request() {
    let order = Order { want: Want::SomeImpossible, ..Order::classic(Deck::ToTen) };
    let impossible = (0..400).filter(|&seed| !is_solvable(&deal(order, seed, 1, &[])[0])).count();
    assert!((70..130).contains(&impossible), "{impossible}");
}

#[test]
fn presets_deal_from_their_own_decks() {
    for (preset, size, targets) in [(Preset::Krypto, 5, 1..=25), (Preset::Countdown, 6, 101..=999)]
    {
        for hand in
            deal(Order { rules: Rules::of(preset), ..Order::classic(Deck::ToTen) }, 7, 5, &[])
        {
            assert!(
                hand.cards().len() == size
                    && targets.contains(&hand.target())
                    && is_solvable(&hand)
            );
        }
    }
}

#[test]
fn daily_hands_never_change() {
    for (day, date, hands) in [
        (20_812, "2026-12-25", [[2, 4, 1, 9], [9, 7, 6, 9], [6, 13, 11, 12], [6, 1, 12, 13]]),
        (21_243, "2028-02-29", [[6, 1, 9, 4], [4, 1, 6, 6], [2, 5, 9, 2], [5, 5, 8, 8]]),
        (25_000, "2038-06-13", [[3, 6, 1, 3], [5, 8, 10, 6], [10, 11, 9, 4], [9, 10, 7, 8]]),
    ] {
        assert_eq!(daily::date(day), date);
        assert_eq!([0, 1, 2, 3].map(|stage| daily::hand(day, stage)), hands.map(Puzzle::classic));
    }
}

#[test]
fn daily_hands_get_harder() {
    let typical = |stage| {
        (20_800..21_000)
            .map(|day| daily::hand(day, stage).rating().unwrap().seconds.ln())
            .sum::<f32>()
            / 200.0
    };
    let seconds = [0, 1, 2, 3].map(|stage| typical(stage).exp());
    assert!(seconds.is_sorted_by(|easier, harder| easier * 1.1 < *harder), "{seconds:?}");
}

#[test]
fn the_atlas_filters_and_sorts() {
    let reports: Vec<_> = atlas::hands(Deck::ToKing, 24).iter().map(Report::new).collect();
    let reports: Vec<_> = reports.iter().collect();
    let shown = |holding: &[i32], show, sort| {
        Filter { holding: holding.to_vec(), level: None, show, sort }.apply(&reports)
    };
    assert_eq!(shown(&[], Show::Unsolvable, Sort::Cards).len(), 458);
    assert_eq!(shown(&[8, 3, 8], Show::All, Sort::Cards).len(), 13);
    assert_eq!(shown(&[8, 8], Show::NeedsFractions, Sort::Cards)[0].puzzle.cards(), [3, 3, 8, 8]);
    assert_eq!(shown(&[], Show::All, Sort::MostSolutions)[0].solutions, 11);
    assert!(
        shown(&[], Show::Solvable, Sort::Easiest).is_sorted_by_key(|report| report.expected_ms())
    );
    assert_eq!(atlas::by_total(&reports).iter().flatten().sum::<u32>(), 1_820);
}
