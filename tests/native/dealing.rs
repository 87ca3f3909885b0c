//! Decks and the dealer.

use std::collections::BTreeSet;
use std::time::Instant;

use twenty_four::engine::difficulty::Level;
use twenty_four::engine::{Preset, Puzzle, Rules};
use twenty_four::game::atlas;
use twenty_four::game::dealer::{Dealer, Want};
use twenty_four::game::deck::Deck;
use twenty_four::game::report::Report;
use twenty_four::notation::link::Link;

fn deal(dealer: Dealer, seed: u32, count: usize, recent: &[Puzzle]) -> Vec<Puzzle> {
    dealer.deal(seed, count, recent, &mut |_| {})
}

fn is_solvable(hand: &Puzzle) -> bool {
    hand.problem().any_solution().is_some()
}

#[test]
fn decks_have_their_cards_and_hands() {
    assert_eq!(Deck::PLAYING.map(|deck| deck.cards().len()), [36, 40, 52]);
    assert_eq!(Preset::ALL.map(|preset| preset.deck().len()), [52, 56, 24]);
    let solvable = |deck| atlas::hands(deck, 24).iter().filter(|hand| is_solvable(hand)).count();
    assert_eq!(Deck::PLAYING.map(solvable), [404, 566, 1_362]);
}

#[test]
fn hands_are_solvable_different_and_of_their_level() {
    for (deck, level) in
        Deck::PLAYING.into_iter().flat_map(|deck| Level::ALL.map(|level| (deck, level)))
    {
        let hands = deal(Dealer { level: Some(level), ..Dealer::classic(deck) }, 1, 30, &[]);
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
    let dealer = Dealer { hand_size: 2, ..Dealer::classic(Deck::ToNine) };
    let all = deal(dealer, 1, 10, &[]);
    assert_eq!(all.len(), 2, "3 × 8 and 4 × 6");
    for seed in 0..20 {
        assert_eq!(deal(dealer, seed, 1, &all[..1])[0].sorted(), all[1].sorted());
    }
    assert_eq!(deal(dealer, 1, 1, &all).len(), 1);
    assert!(deal(Dealer { target: 999_999, ..dealer }, 1, 1, &[]).is_empty());
}

#[test]
fn a_target_out_of_reach_is_given_up_quickly_with_rising_progress() {
    for query in
        ["without=mul,div&target=100", "without=add,sub&target=97", "without=sub,mul,div&target=3"]
    {
        let link = Link::parse(&format!("#/worksheet?size=7&{query}"));
        let dealer = Dealer::from_link(&link, Dealer::classic(Deck::ToTen)).unwrap();
        let (start, mut shares) = (Instant::now(), Vec::new());
        assert_eq!(dealer.deal(1, 20, &[], &mut |share| shares.push(share)), []);
        assert!(start.elapsed().as_secs() < 2, "{query}");
        assert!(shares.is_sorted() && shares.last() > Some(&0.95), "{query}");
    }
}

#[test]
fn impossible_hands_are_mixed_in_on_request() {
    let dealer = Dealer { want: Want::SomeImpossible, ..Dealer::classic(Deck::ToTen) };
    let impossible = (0..400).filter(|&seed| !is_solvable(&deal(dealer, seed, 1, &[])[0])).count();
    assert!((70..130).contains(&impossible), "{impossible}");
}

#[test]
fn presets_deal_from_their_own_decks() {
    for (preset, size, targets) in [(Preset::Krypto, 5, 1..=25), (Preset::Countdown, 6, 101..=999)]
    {
        for hand in
            deal(Dealer { rules: Rules::of(preset), ..Dealer::classic(Deck::ToTen) }, 7, 5, &[])
        {
            assert!(
                hand.cards().len() == size
                    && targets.contains(&hand.target())
                    && is_solvable(&hand)
            );
        }
    }
}
