//! A card table whose searches are answered at once.

use twenty_four::engine::Puzzle;
use twenty_four::hand::{Action, Attempt, Input, Report};
use twenty_four::sitting::Sitting;
use twenty_four::table::{
    CardGame, DealtHand, Entrant, SavedTable, Setup, Strength, Table, TableCommand,
};

use super::boards::reply_to;
use super::player::Tab;

pub fn setup(game: CardGame, seats: &[Option<Strength>]) -> Setup {
    let players = seats.iter().map(|&computer| Entrant { name: String::new(), computer }).collect();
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
    while let Some(reply) = reply_to(table) {
        table.act(reply);
    }
}

pub fn play(table: &mut Table, actions: impl IntoIterator<Item = TableCommand>) {
    for action in actions {
        table.act(action);
        serve(table);
    }
}

/// A game for two people, with `hand` in place of its first.
pub fn with_hand(game: CardGame, hand: &Puzzle) -> Table {
    let mut table = start(setup(game, &[None, None]), 1);
    table.hand = Some(DealtHand::new(&Report::new(hand), &table.setup.order));
    table
}

pub fn seated(table: &Table) -> Tab<SavedTable> {
    let mut tab = Tab::at("");
    tab.sitting = Sitting::new(SavedTable(Some(table.clone())), false, &mut tab.saves);
    tab
}

/// Enters something for whoever has buzzed.
pub fn enter(table: &mut Table, inputs: impl IntoIterator<Item = Input>) {
    let mut tab = seated(table);
    inputs.into_iter().map(Action::Input).fold(&mut tab, Tab::act);
    *table = tab.sitting.activity.0.unwrap();
}

pub fn text(text: &str) -> Vec<Input> {
    vec![Input::Text(text.into())]
}

pub fn attempt(table: &Table) -> Option<Attempt> {
    let tab = seated(table);
    Some(tab.sitting.on_show(&tab.saves)?.attempt)
}

/// Lets `seat` take the hand if it can be taken, and has everyone give up if not.
pub fn win(table: &mut Table, seat: usize) {
    match table.hand.as_ref().and_then(|hand| hand.solution.clone()) {
        Some(answer) => {
            table.act(TableCommand::Buzz(seat));
            enter(table, text(&answer));
            table.act(TableCommand::Accept);
        }
        None => play(table, [TableCommand::AllGiveUp]),
    }
}

pub fn scores(table: &Table) -> Vec<i32> {
    table.seats.iter().map(|seat| seat.score).collect()
}
