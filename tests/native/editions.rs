//! The decks that are made up: their hands, their levels, and how Practice deals them.

use twenty_four::deal::{Deck, Edition, Order};
use twenty_four::engine::Level;
use twenty_four::hand::{Report, judge};
use twenty_four::notation::{Print, print};

use crate::support::player::Player;
use crate::support::{deal, puzzle};

fn editions() -> impl Iterator<Item = Deck> {
    Deck::ALL.into_iter().filter(|deck| deck.edition().is_some())
}

#[test]
fn every_level_of_every_edition_fills_a_sheet_with_hands_that_can_be_answered() {
    for (deck, level) in editions().flat_map(|deck| Edition::LEVELS.map(|level| (deck, level))) {
        let order = Order { level: Some(level), ..Order::classic(deck) };
        let hands = deal(order.dealer(), 24, 20, &[]);
        assert_eq!(hands.len(), 20, "{deck:?} {level:?}");
        for hand in hands {
            assert!(order.could_deal(&hand));
            let key = Report::new(&hand).key().unwrap().pretty();
            assert!(judge(&hand, &key).answer().is_some(), "{}: {key}", print::hand(&hand, " "));
        }
    }
}

#[test]
fn a_level_says_what_the_hand_takes() {
    use Level::{Easy, Hard, Medium};
    let sums = "without=mul,div&fractions=off&negatives=off";
    for (deck, query, level) in [
        (Deck::AddSubtract, format!("7,3&target=4&{sums}"), Easy),
        (Deck::AddSubtract, format!("7,3,2&target=12&{sums}"), Medium),
        (Deck::AddSubtract, format!("7,3,2&target=8&{sums}"), Hard),
        (Deck::TwoDigit, "20,5,1,2".into(), Easy),
        (Deck::TwoDigit, "12,1,1,1".into(), Medium),
        (Deck::TwoDigit, "1,6,6,24&target=2".into(), Hard),
        (Deck::Fractions, "1/2,1/3,7,3".into(), Medium),
        (Deck::Algebra, "2x%2B1,1,2,3".into(), Easy),
        (Deck::Algebra, "2(x%2B1),1,2,3".into(), Hard),
    ] {
        assert_eq!(Order::classic(deck).level_of(&puzzle(&query)), Some(level), "{query}");
    }
}

#[test]
fn each_sample_is_a_solvable_hand_of_its_deck() {
    for deck in Deck::ALL {
        let hand = deck.sample().unwrap();
        assert!(deck.holds(&hand) && hand.is_solvable(), "{deck:?}");
    }
    assert_eq!(Deck::FacesTen.cards().iter().filter(|card| card.whole() == Some(10)).count(), 16);
}

#[test]
fn a_chosen_deck_is_dealt_at_once_and_survives_a_reload() {
    for deck in editions() {
        let mut player = Player::at("");
        let classic = player.hand();
        player.choose(Order { level: Some(Level::Expert), ..Order::classic(deck) });
        let hand = player.hand();
        assert!(deck.holds(&hand), "{deck:?}");
        assert_eq!(player.level(), Some(Level::Hard));
        assert_eq!(player.reload().hand(), hand);
        assert_eq!(player.open("").hand(), hand);
        assert_eq!(player.choose(Order::classic(Deck::ToTen)).hand(), classic);
    }
}

#[test]
fn the_timed_and_rated_modes_keep_to_playing_cards() {
    let mut player = Player::at("");
    player.choose(Order::classic(Deck::Algebra));
    assert!(player.open("mode=sprint").onward().hand().rating().is_some());
    assert!(player.open("mode=all").hand().rating().is_some());
    assert!(player.open("").hand().has_unknowns());
}

#[test]
fn a_linked_hand_is_followed_by_more_of_its_kind() {
    let next = |query| Player::at(query).give_up().onward().hand();
    assert!(Deck::Fractions.holds(&next("cards=1/2,1/3,7,3")));
    assert!(Deck::MissingNumber.holds(&next("cards=2,4,x&with=9,12,x")));
}

#[test]
fn a_link_is_heeded_whatever_deck_is_saved_and_leaves_its_hand_waiting() {
    let mut player = Player::at("");
    let waiting = player.choose(Order::classic(Deck::AddSubtract)).hand();
    for link in ["cards=4,7,8,8", "cards=1/2,1/3,7,3"] {
        assert_eq!(player.open(link).solve().onward().hand(), waiting);
    }
    assert_eq!(player.open("target=100").hand().target(), 100);
}
