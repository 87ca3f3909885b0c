//! Decks and the dealer.

use std::collections::BTreeSet;

use twenty_four::deal::{Deal, Deck, Order, Want};
use twenty_four::engine::{Level, Preset, Puzzle, Rules};
use twenty_four::explore::atlas_hands;
use twenty_four::hand::Report;
use twenty_four::notation::Link;

fn deal(order: Order, seed: u32, count: usize, recent: &[Puzzle]) -> Vec<Puzzle> {
    crate::support::deal(order.dealer(), seed, count, recent)
}

fn is_solvable(hand: &Puzzle) -> bool {
    hand.problem().any_solution().is_some()
}

#[test]
fn decks_have_their_cards_and_hands() {
    assert_eq!(Deck::PLAYING.map(|deck| deck.cards().len()), [36, 40, 52]);
    assert_eq!(Preset::ALL.map(|preset| preset.deck().len()), [52, 56, 24]);
    let solvable = |deck| atlas_hands(deck, 24).iter().filter(|hand| is_solvable(hand)).count();
    assert_eq!(Deck::PLAYING.map(solvable), [404, 566, 1_362]);
}

#[test]
fn hands_are_solvable_different_and_of_their_level() {
    for (deck, level) in
        Deck::PLAYING.into_iter().flat_map(|deck| Level::ALL.map(|level| (deck, level)))
    {
        let hands = deal(Order { level: Some(level), ..Order::classic(deck) }, 1, 30, &[]);
        assert_eq!(
            hands.iter().map(|hand| hand.sorted().cards().to_vec()).collect::<BTreeSet<_>>().len(),
            30
        );
        for report in hands.iter().map(Report::new) {
            assert!(report.puzzle.cards().iter().all(|card| deck.cards().contains(card)));
            assert_eq!(report.rating.unwrap().level, level);
            assert!(report.solutions > 0 && (level == Level::Expert || !report.needs_fractions));
        }
    }
}

#[test]
fn a_hand_repeats_only_when_no_other_fits() {
    let order = Order { hand_size: 2, ..Order::classic(Deck::ToNine) };
    let all = deal(order, 1, 10, &[]);
    assert_eq!(all.len(), 2, "3 × 8 and 4 × 6");
    for seed in 0..20 {
        assert_eq!(deal(order, seed, 1, &all[..1])[0].sorted(), all[1].sorted());
    }
    assert_eq!(deal(order, 1, 1, &all).len(), 1);
    assert!(deal(Order { target: 999_999, ..order }, 1, 1, &[]).is_empty());
}

#[test]
fn a_target_out_of_reach_is_given_up_with_rising_progress() {
    for query in
        ["without=mul,div&target=100", "without=add,sub&target=97", "without=sub,mul,div&target=3"]
    {
        let link = Link::parse(&format!("#/worksheet?size=7&{query}"));
        let order = Order::from_link(&link, Order::classic(Deck::ToTen)).unwrap();
        let mut shares = Vec::new();
        assert_eq!(
            Deal { dealer: order.dealer(), seed: 1, count: 20, recent: Vec::new() }
                .hands(&mut |share| shares.push(share)),
            []
        );

        assert!(shares.is_sorted() && shares.last() > Some(&0.95), "{query}");
    }
}

#[test]
fn impossible_hands_are_mixed_in_on_request() {
    let dealer = Order::classic(Deck::ToTen).dealer().wanting(Want::SomeImpossible);
    let impossible = (0..400)
        .filter(|&seed| !is_solvable(&crate::support::deal(dealer, seed, 1, &[])[0]))
        .count();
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
