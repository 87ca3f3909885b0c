//! A card table whose searches are answered at once.

use twenty_four::engine::Puzzle;
use twenty_four::game::answer::Input;
use twenty_four::game::report::Report;
use twenty_four::game::table::{
    Action, CardGame, DealtHand, Player, Request, Setup, Strength, Table,
};

pub fn setup(game: CardGame, seats: &[Option<Strength>]) -> Setup {
    let players = seats.iter().map(|&computer| Player { name: String::new(), computer }).collect();
    let mut setup = Setup { players, limit: None, ..Setup::default() };
    setup.choose_game(game);
    setup
}

pub fn start(setup: Setup, seed: u32) -> Table {
    let mut table = Table::new(setup, seed);
    serve(&mut table);
    table
}

pub fn serve(table: &mut Table) {
    while let Some(request) = table.request() {
        table.act(match request {
            Request::Hand { dealer, seed, recent } => {
                Action::Dealt(dealer.deal(seed, 1, &recent, &mut |_| {}).pop())
            }
            Request::Report(puzzle) => Action::Reported(Box::new(Report::new(&puzzle))),
        });
    }
}

pub fn play(table: &mut Table, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        table.act(action);
        serve(table);
    }
}

/// A game for two people, with `hand` in place of its first.
pub fn with_hand(game: CardGame, hand: &Puzzle) -> Table {
    let mut table = start(setup(game, &[None, None]), 1);
    table.hand = Some(DealtHand::new(&Report::new(hand), &table.setup.dealer));
    table
}

pub fn write(text: &str) -> Action {
    Action::Input(Input::Text(text.into()))
}

/// Lets `seat` take the hand if it can be taken, and has everyone give up if not.
pub fn win(table: &mut Table, seat: usize) {
    match table.hand.as_ref().and_then(|hand| hand.solution.clone()) {
        Some(answer) => play(table, [Action::Buzz(seat), write(&answer), Action::Accept]),
        None => play(table, [Action::AllGiveUp]),
    }
}

pub fn scores(table: &Table) -> Vec<i32> {
    table.seats.iter().map(|seat| seat.score).collect()
}
