//! The card games.

use proptest::prelude::*;
use twenty_four::deal::{Deck, Order};
use twenty_four::engine::{Level, Op, Preset, Rules};
use twenty_four::hand::{Input, Report};
use twenty_four::store::Saved;
use twenty_four::table::{
    CardGame, Dealing, GameEnd, Phase, Settlement, Setup, Standing, Strength, Table, TableCommand,
};
use twenty_four::words::table as words;

use crate::support::boards::reply_to;
use crate::support::table::{attempt, enter, play, scores, setup, start, text, win, with_hand};
use crate::support::{puzzle, seeded, taps};

fn piles(table: &Table) -> Vec<usize> {
    table.seats.iter().map(|seat| seat.pile.len()).collect()
}

#[test]
fn a_miss_locks_a_player_out_of_the_hand() {
    let mut table = Table::new(setup(CardGame::Short, &[None, None]), 1);
    for action in [TableCommand::Buzz(0), TableCommand::Buzz(1), TableCommand::Tick(19_999)] {
        table.act(action);
    }
    assert_eq!(table.turn().map(|turn| (turn.seat, turn.left_ms)), Some((0, 1)));
    table.act(TableCommand::Tick(1));
    assert_eq!((table.may_buzz(0), table.may_buzz(1)), (false, true));
    table.act(TableCommand::GiveUp(1));
    assert_eq!((&table.phase, table.stock.len()), (&Phase::Settled(Settlement::Unsolved), 40));
    table.act(TableCommand::Deal);
    assert!(table.may_buzz(0));
}

#[test]
fn the_next_player_to_buzz_gets_a_clean_board() {
    let mut table = Table::new(Setup::default(), 1);
    table.act(TableCommand::Buzz(0));
    let clean = attempt(&table);
    enter(&mut table, taps("a *"));
    assert_ne!(attempt(&table), clean);
    table.act(TableCommand::Concede);
    table.act(TableCommand::Buzz(1));
    assert_eq!(attempt(&table), clean);
}

#[test]
fn the_short_game_ends_when_no_solvable_hand_is_left() {
    let mut endings = Vec::new();
    for seed in 0..40 {
        let mut table = Table::new(setup(CardGame::Short, &[None, None]), seed);
        while !table.is_over() {
            let behind = usize::from(piles(&table)[1] < piles(&table)[0]);
            win(&mut table, behind);
            table.act(TableCommand::Deal);
        }
        if table.stock.is_empty() {
            assert_eq!(table.winners(), [0, 1]);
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
        table.act(TableCommand::AllGiveUp);
        assert_eq!(piles(&table), [14, 13, 13]);
        table.act(TableCommand::Deal);
    }
    assert_eq!(shares, [[13, 11, 12], [13, 12, 11], [12, 12, 12]]);
    while !table.is_over() {
        win(&mut table, 2);
        table.act(TableCommand::Deal);
    }
    assert_eq!((piles(&table), table.seats[0].standing), (vec![0, 0, 40], Standing::Out));
}

#[test]
fn the_limit_ends_the_long_game() {
    let mut table =
        Table::new(Setup { limit: Some(20), ..setup(CardGame::Long, &[None, None]) }, 1);
    while !table.is_over() {
        table.act(TableCommand::AllGiveUp);
        table.act(TableCommand::Deal);
    }
    assert_eq!((table.hands_dealt, table.winners()), (20, vec![0, 1]));
}

#[test]
fn a_stronger_computer_takes_more_cards() {
    let mut taken = [0; 3];
    for seed in 0..20 {
        let mut table = Table::new(setup(CardGame::Short, &Strength::ALL.map(Some)), seed);
        while !table.is_over() {
            table.act(TableCommand::Tick(100));
            table.act(TableCommand::Deal);
        }
        taken.iter_mut().zip(piles(&table)).for_each(|(total, cards)| *total += cards);
    }
    assert!(taken.is_sorted() && taken[1] > 0, "{taken:?}");
}

#[test]
fn computers_solve_hands_that_have_no_rating() {
    let classic = Order::classic(Deck::ToTen);
    for order in [Order { target: 10, ..classic }, classic.with_rules(Rules::of(Preset::Krypto))] {
        let seats = [Some(Strength::Gentle), Some(Strength::Sharp)];
        let mut table = start(Setup { order, ..setup(CardGame::Tournament, &seats) }, 1);
        let mut wins = [0; 2];
        while !table.is_over() {
            table.act(TableCommand::Tick(u32::MAX));
            (0..2).for_each(|seat| wins[seat] += usize::from(table.is_in_the_light(seat)));
            play(&mut table, [TableCommand::Deal]);
        }
        assert!(wins[1] >= 12 && wins[0] < wins[1], "{wins:?} of 20");
    }
}

#[test]
fn every_game_deals_only_solvable_hands_if_asked() {
    for game in [CardGame::Short, CardGame::Long, CardGame::Krypto] {
        let impossible_hands = |solvable_only| {
            let mut setup = Setup { solvable_only, limit: Some(10), ..setup(game, &[None; 3]) };
            setup.order = Order::classic(Deck::ToKing);
            let mut impossible = 0;
            for seed in 0..5 {
                let mut table = start(setup.clone(), seed);
                while let Some(hand) = table.puzzle().filter(|_| !table.is_over()) {
                    impossible += usize::from(Report::new(hand).solutions == 0);
                    win(&mut table, 0);
                    play(&mut table, [TableCommand::Deal]);
                }
                assert!(table.hand_number >= 7 && table.is_sound());
            }
            impossible
        };
        assert!(impossible_hands(true) == 0 && impossible_hands(false) > 0, "{game:?}");
    }
}

#[test]
fn a_level_gives_different_hands_of_that_level_up_to_the_limit() {
    let mut setup = Setup { limit: Some(10), ..setup(CardGame::Short, &[None; 2]) };
    setup.order.level = Some(Level::Hard);
    let (mut table, mut hands) = (start(setup, 1), std::collections::HashSet::new());
    while !table.is_over() {
        assert_eq!(table.puzzle().unwrap().rating().unwrap().level, Level::Hard);
        hands.insert(table.puzzle().unwrap().sorted());
        win(&mut table, 1);
        play(&mut table, [TableCommand::Deal]);
    }
    assert_eq!((hands.len(), scores(&table)), (10, vec![0, 40]));
}

#[test]
fn the_long_game_is_played_for_counters_where_there_is_no_pack() {
    let mut setup = setup(CardGame::Long, &[None; 2]);
    setup.order.level = Some(Level::Easy);
    let mut table = start(setup, 1);
    assert_eq!((table.setup.dealing(), scores(&table)), (Dealing::Fresh, vec![18, 18]));
    table.act(TableCommand::AllGiveUp);
    assert_eq!(scores(&table), [20, 20]);
    while !table.is_over() {
        play(&mut table, [TableCommand::Deal]);
        win(&mut table, 0);
    }
    assert_eq!((table.hand_number, scores(&table)), (11, vec![40, 0]));
}

#[test]
fn a_set_up_that_no_hand_fits_has_no_winner() {
    for game in [CardGame::Short, CardGame::Long, CardGame::Tournament] {
        let mut setup = Setup { solvable_only: true, ..setup(game, &[None; 2]) };
        setup.order = Order { hand_size: 2, target: 997, ..setup.order };
        let table = start(setup, 1);
        assert_eq!((&table.phase, table.winners()), (&Phase::Over(GameEnd::NothingFits), vec![]));
        assert!(table.is_sound() && words::news(&table) == "No hand to deal");
    }
}

#[test]
fn a_report_on_another_hand_is_ignored() {
    let mut table = Table::new(setup(CardGame::Krypto, &[None; 2]), 1);
    let waiting = table.clone();
    for action in
        [TableCommand::Reported(Box::new(Report::new(&puzzle("3,8")))), TableCommand::Buzz(0)]
    {
        table.act(action);
    }
    assert!(table == waiting && reply_to(&table).is_some());
}

#[test]
fn a_host_accepts_a_spoken_answer_unless_there_can_be_none() {
    let after_accepting = |cards, has_host| {
        let mut table = with_hand(CardGame::Short, &puzzle(cards));
        table.setup.has_host = has_host;
        play(
            &mut table,
            [
                TableCommand::Accept,
                TableCommand::Buzz(1),
                TableCommand::Accept,
                TableCommand::Accept,
            ],
        );
        (scores(&table), words::spoken_news(&table))
    };
    assert_eq!(after_accepting("3,3,8,8", true), (vec![0, 4], "Player 2 takes the cards".into()));
    assert_eq!(after_accepting("3,3,8,8", false), (vec![0, 0], "Player 2 is answering".into()));
    let (scores, news) = after_accepting("1,1,1,1", true);
    assert!(scores == [0, 0] && news.contains("no solution") && news.contains("cannot be right"));
}

#[test]
fn a_miss_is_explained_until_someone_else_has_the_floor() {
    let missed = |work: Vec<Input>, end| {
        let mut table = with_hand(CardGame::Short, &puzzle("1,2,3,4"));
        table.act(TableCommand::Buzz(0));
        enter(&mut table, work);
        table.act(end);
        let said = words::miss(&table);
        for action in [TableCommand::Buzz(1), TableCommand::Deal] {
            table.act(action);
            assert_eq!(words::miss(&table), "");
            enter(&mut table, text("1*2*3*4"));
            assert_eq!(words::miss(&table), "");
        }
        said
    };
    assert_eq!(
        missed(text("1+2+3+4"), TableCommand::Concede),
        "Player 1 tried “1+2+3+4”. That makes 10, not 24."
    );
    let tapped = taps("a + s + d + f").collect();
    assert!(missed(tapped, TableCommand::Tick(20_000)).ends_with("That makes 10, not 24."));
    assert!(missed(text("4*4+1+2"), TableCommand::Concede).contains("used it twice"));
    assert_eq!(missed(text("1+2"), TableCommand::Tick(20_000)), "Player 1 ran out of time.");
    assert_eq!(missed(vec![], TableCommand::Concede), "Player 1 did not finish.");
}

#[test]
fn only_two_people_sit_face_to_face() {
    let faces =
        |seats| Setup { face_to_face: true, ..setup(CardGame::Short, seats) }.is_face_to_face();
    assert_eq!(
        [&[None; 2][..], &[None; 3], &[None, Some(Strength::Sharp)]].map(faces),
        [true, false, false]
    );
}

#[test]
fn every_game_plays_every_deck_to_the_end() {
    for (game, deck) in
        CardGame::ALL.into_iter().flat_map(|game| Deck::ALL.map(|deck| (game, deck)))
    {
        let setup = Setup {
            order: Order::classic(deck),
            limit: Some(10),
            ..setup(game, &[None, Some(Strength::Sharp)])
        };
        let mut table = start(setup, 1);
        while !table.is_over() {
            table.act(TableCommand::AllGiveUp);
            assert!(
                table.solution().is_some() || table.hand.as_ref().unwrap().is_impossible,
                "{:?}",
                table.hand
            );
            let saved: Table =
                serde_json::from_str(&serde_json::to_string(&table).unwrap()).unwrap();
            assert!(saved.is_sound() && saved.hand == table.hand, "{game:?} {deck:?}");
            play(&mut table, [TableCommand::Deal]);
            assert!(table.hands_dealt < 200, "{game:?} {deck:?}");
        }
        assert_eq!(table.winners(), [1], "{game:?} {deck:?}");
    }
}

#[test]
fn a_person_can_answer_a_hand_of_every_deck() {
    for deck in Deck::ALL {
        let order = Order::classic(deck);
        let mut table =
            start(Setup { order, solvable_only: true, ..setup(CardGame::Long, &[None; 2]) }, 1);
        assert!(table.solution().is_none(), "it is not told while the hand is open");
        let hand = table.hand.clone().unwrap();
        table.act(TableCommand::Buzz(1));
        enter(&mut table, text(&hand.solution.unwrap()));
        assert!(
            table.winning_answer().is_some() && scores(&table)[1] > scores(&table)[0],
            "{deck:?}"
        );
    }
}

fn any_dealer() -> impl Strategy<Value = Order> {
    let classic = Order::classic(Deck::ToKing);
    let with_powers = Rules { ops: classic.rules.ops.with(Op::Pow, true), ..classic.rules };
    prop::sample::select(vec![
        classic,
        Order::classic(Deck::ToNine),
        Order { level: Some(Level::Medium), ..classic },
        Order { hand_size: 3, target: 10, ..classic },
        Order { rules: with_powers, ..classic },
        classic.with_rules(Rules::of(Preset::Krypto)),
    ])
}

fn any_setup(seat: impl Strategy<Value = Option<Strength>>) -> impl Strategy<Value = Setup> {
    let game = prop::sample::select(&CardGame::ALL[..]);
    (game, any_dealer(), any::<bool>(), prop::collection::vec(seat, 2..=4)).prop_map(
        |(game, order, solvable_only, seats)| Setup { order, solvable_only, ..setup(game, &seats) },
    )
}

fn any_strength() -> impl Strategy<Value = Strength> {
    prop::sample::select(&Strength::ALL[..])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_card_is_made_or_lost(setup in any_setup(prop::option::of(any_strength())), seed: u32, moves in prop::collection::vec((0..9, 0..5usize), 200)) {
        let mut table = start(setup, seed);
        let pack = table.cards();
        for (kind, seat) in moves {
            match kind {
                0 => win(&mut table, seat),
                1 => table.act(TableCommand::Buzz(seat)),
                2 => table.act(TableCommand::GiveUp(seat)),
                3 => table.act(TableCommand::Concede),
                4 => table.act(TableCommand::Tick(seat as u32 * 4_000)),
                5 => play(&mut table, [TableCommand::WriteCall("3*8".into()), TableCommand::MakeCall]),
                6 => table.act(TableCommand::Deal),
                _ => play(&mut table, [TableCommand::Deal]),
            }
            prop_assert_eq!(&table.cards(), &pack);
            if table.setup.dealing() != Dealing::Fresh {
                prop_assert!(table.seats.iter().all(|seat| seat.score == seat.pile.len() as i32));
            }
            // All is saved but the time since the last turn, which only the keys go by.
            let text = serde_json::to_string(&table).unwrap();
            let saved: Table = serde_json::from_str(&text).unwrap();
            prop_assert!(saved.is_sound() && serde_json::to_string(&saved).unwrap() == text);
            prop_assert_eq!((&saved.setup, &saved.seats, &saved.stock), (&table.setup, &table.seats, &table.stock));
            prop_assert_eq!((&saved.hand, reply_to(&saved), &saved.phase), (&table.hand, reply_to(&table), &table.phase));
        }
    }

    #[test]
    fn every_game_between_computers_ends(setup in any_setup(any_strength().prop_map(Some)), seed: u32) {
        let limit = Some(50).filter(|_| setup.dealing() == Dealing::Fresh);
        let mut table = start(Setup { limit, ..setup }, seed);
        while !table.is_over() {
            play(&mut table, [TableCommand::Tick(u32::MAX), TableCommand::Deal]);
            prop_assert!(table.hands_dealt < 20_000);
        }
    }
}

#[test]
fn a_pass_that_comes_after_a_rivals_buzz_changes_nothing() {
    let mut table = with_hand(CardGame::Short, &puzzle("1,2,3,4"));
    table.act(TableCommand::Buzz(0));
    let before = table.clone();
    play(&mut table, [TableCommand::GiveUp(1), TableCommand::AllGiveUp, TableCommand::Buzz(1)]);
    assert_eq!(table, before);
}
