//! The card games.

use proptest::prelude::*;
use twenty_four::game::answer::{Input, Method};
use twenty_four::game::deck::Deck;
use twenty_four::game::saves::Saved;
use twenty_four::game::table::{Action, CardGame, Phase, Player, Setup, Standing, Strength, Table};
use twenty_four::notation::print::Print;

use crate::support::{seeded, taps};

fn setup(game: CardGame, seats: &[Option<Strength>]) -> Setup {
    let players = seats.iter().map(|&computer| Player { name: String::new(), computer }).collect();
    Setup { game, deck: Deck::ToTen, players, answer_ms: 20_000, limit: None }
}

/// Lets `seat` take the hand if it can be taken, and has everyone give up if not.
pub fn win(table: &mut Table, seat: usize) {
    if let Some(answer) = table.puzzle().problem().any_solution() {
        table.act(Action::Buzz(seat));
        table.act(Action::Input(Input::Text(answer.bare())));
    } else {
        table.act(Action::AllGiveUp);
    }
}

fn piles(table: &Table) -> Vec<usize> {
    table.seats.iter().map(|seat| seat.pile.len()).collect()
}

#[test]
fn a_miss_locks_a_player_out_of_the_hand() {
    let mut table = Table::new(setup(CardGame::Short, &[None, None]), 1);
    for action in [Action::Buzz(0), Action::Buzz(1), Action::Tick(19_999)] {
        table.act(action);
    }
    assert!(matches!(table.phase, Phase::Answering { seat: 0, left_ms: 1, .. }));
    table.act(Action::Tick(1));
    assert_eq!((table.may_buzz(0), table.may_buzz(1)), (false, true));
    table.act(Action::GiveUp(1));
    assert!(matches!(table.phase, Phase::Settled { winner: None, .. }) && table.stock.len() == 40);
    table.act(Action::Deal);
    assert!(table.may_buzz(0));
}

#[test]
fn the_next_player_to_buzz_gets_a_clean_board() {
    let mut table = Table::new(Setup::default(), 1);
    table.act(Action::Buzz(0));
    let clean = table.attempt(Method::Tapping);
    taps("a *").for_each(|input| table.act(Action::Input(input)));
    assert_ne!(table.attempt(Method::Tapping), clean);
    table.act(Action::Concede);
    table.act(Action::Buzz(1));
    assert_eq!(table.attempt(Method::Tapping), clean);
}

#[test]
fn the_short_game_ends_when_no_solvable_hand_is_left() {
    let mut endings = Vec::new();
    for seed in 0..40 {
        let mut table = Table::new(setup(CardGame::Short, &[None, None]), seed);
        while table.phase != Phase::Over {
            let behind = usize::from(piles(&table)[1] < piles(&table)[0]);
            win(&mut table, behind);
            table.act(Action::Deal);
        }
        if table.stock.is_empty() {
            assert_eq!(table.leaders(), [0, 1]);
        }
        endings.push(table.stock.len());
    }
    assert!(endings.contains(&0) && endings.contains(&4), "{endings:?}");
}

#[test]
fn the_long_game_takes_cards_in_rotation_until_one_player_is_left() {
    assert_eq!(piles(&Table::new(setup(CardGame::Long, &[None; 2]), 1)), [18, 18]);
    assert_eq!(piles(&Table::new(setup(CardGame::Long, &[None; 4]), 1)), [9; 4]);
    let mut table = Table::new(setup(CardGame::Long, &[None; 3]), 1);
    let mut shares = Vec::new();
    for _ in 0..3 {
        shares.push(piles(&table));
        table.act(Action::AllGiveUp);
        assert_eq!(piles(&table), [14, 13, 13]);
        table.act(Action::Deal);
    }
    assert_eq!(shares, [[13, 11, 12], [13, 12, 11], [12, 12, 12]]);
    while table.phase != Phase::Over {
        win(&mut table, 2);
        table.act(Action::Deal);
    }
    assert_eq!((piles(&table), table.seats[0].standing), (vec![0, 0, 40], Standing::Out));
}

#[test]
fn the_limit_ends_the_long_game() {
    let mut table =
        Table::new(Setup { limit: Some(20), ..setup(CardGame::Long, &[None, None]) }, 1);
    while table.phase != Phase::Over {
        table.act(Action::AllGiveUp);
        table.act(Action::Deal);
    }
    assert_eq!((table.hands_dealt, table.leaders()), (20, vec![0, 1]));
}

#[test]
fn a_stronger_computer_takes_more_cards() {
    let mut taken = [0; 3];
    for seed in 0..20 {
        let mut table = Table::new(setup(CardGame::Short, &Strength::ALL.map(Some)), seed);
        while table.phase != Phase::Over {
            table.act(Action::Tick(100));
            table.act(Action::Deal);
        }
        taken.iter_mut().zip(piles(&table)).for_each(|(total, cards)| *total += cards);
    }
    assert!(taken.is_sorted() && taken[1] > 0, "{taken:?}");
}

fn any_setup(seat: impl Strategy<Value = Option<Strength>>) -> impl Strategy<Value = Setup> {
    let game = prop::sample::select(&[CardGame::Short, CardGame::Long][..]);
    (game, prop::sample::select(&Deck::PLAYING[..]), prop::collection::vec(seat, 2..=4))
        .prop_map(|(game, deck, seats)| Setup { deck, ..setup(game, &seats) })
}

fn any_strength() -> impl Strategy<Value = Strength> {
    prop::sample::select(&Strength::ALL[..])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_card_is_made_or_lost(setup in any_setup(prop::option::of(any_strength())), seed: u32, moves in prop::collection::vec((0..7, 0..5usize), 200)) {
        let deck = setup.deck.cards();
        let mut table = Table::new(setup, seed);
        for (kind, seat) in moves {
            match kind {
                0 => win(&mut table, seat),
                1 => table.act(Action::Buzz(seat)),
                2 => table.act(Action::GiveUp(seat)),
                3 => table.act(Action::Concede),
                4 => table.act(Action::Tick(seat as u32 * 4_000)),
                _ => table.act(Action::Deal),
            }
            prop_assert_eq!(&table.cards(), &deck);
            // All is saved but the time since the last turn, which only the keys go by.
            let text = serde_json::to_string(&table).unwrap();
            let saved: Table = serde_json::from_str(&text).unwrap();
            prop_assert!(saved.is_sound() && serde_json::to_string(&saved).unwrap() == text);
            prop_assert_eq!((&saved.setup, &saved.seats, &saved.stock), (&table.setup, &table.seats, &table.stock));
            prop_assert_eq!((saved.hand, saved.turn(), &saved.phase), (table.hand, table.turn(), &table.phase));
        }
    }

    #[test]
    fn every_game_between_computers_ends(setup in any_setup(any_strength().prop_map(Some)), seed: u32) {
        let mut table = Table::new(setup, seed);
        while table.phase != Phase::Over {
            table.act(Action::Tick(u32::MAX));
            table.act(Action::Deal);
            prop_assert!(table.hands_dealt < 20_000);
        }
    }
}
