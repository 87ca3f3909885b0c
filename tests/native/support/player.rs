//! Someone at the game, on a fake clock, whose searches are answered at once.

use twenty_four::engine::Puzzle;
use twenty_four::engine::difficulty::Level;
use twenty_four::game::answer::Input;
use twenty_four::game::calendar::{Day, Moment};
use twenty_four::game::coach::advise;
use twenty_four::game::play::modes::Tally;
use twenty_four::game::play::round::Round;
use twenty_four::game::play::{Action, Game, Request};
use twenty_four::game::progress::Progress;
use twenty_four::game::saves::Saves;
use twenty_four::notation::link::Link;
use twenty_four::notation::print::Print;

use super::store::Shared;
use super::taps;

pub const DAY: Day = 20_812;

pub struct Player {
    pub game: Game,
    pub saves: Saves,
    pub now: Moment,
    pub store: Shared,
}

fn link(query: &str) -> Link {
    Link::parse(&format!("#/play?{query}"))
}

impl Player {
    /// A first visit, to the address with this query.
    pub fn at(query: &str) -> Player {
        Player::on(&Shared::default(), query, Moment { at: 1_000, day: DAY })
    }

    /// A second tab beside this one.
    pub fn tab(&self, query: &str) -> Player {
        Player::on(&self.store, query, self.now)
    }

    pub fn on(store: &Shared, query: &str, now: Moment) -> Player {
        let (store, mut saves) = (store.clone(), store.tab());
        let game = Game::open(&link(query), &mut saves, now).unwrap();
        let mut player = Player { game, saves, now, store };
        player.search();
        player
    }

    /// Loads the page afresh, with nothing but what was stored.
    pub fn open(&mut self, query: &str) -> &mut Player {
        self.saves = self.store.tab();
        self.game = Game::open(&link(query), &mut self.saves, self.now).unwrap();
        self.search()
    }

    pub fn reload(&mut self) -> &mut Player {
        self.open(&self.game.link(self.saves.settings()).query())
    }

    /// Acts, and leaves any search that follows unanswered.
    pub fn send(&mut self, action: Action) -> &mut Player {
        self.now.at += 1;
        self.game.act(action, &mut self.saves, self.now);
        self
    }

    pub fn search(&mut self) -> &mut Player {
        match self.game.request().cloned() {
            Some(Request::Hands { dealer, count, recent }) => {
                let hands = dealer.deal(self.now.at as u32, count, &recent, &mut |_| {});
                self.send(Action::Dealt(hands))
            }
            Some(Request::Advice { puzzle, moves, found, .. }) => {
                self.send(Action::Advised(advise(&puzzle, &moves, &found)))
            }
            None => self,
        }
    }

    pub fn act(&mut self, action: Action) -> &mut Player {
        self.send(action).search()
    }

    pub fn write(&mut self, text: &str) -> &mut Player {
        self.act(Action::Input(Input::Text(text.into())))
    }

    pub fn tap(&mut self, script: &str) -> &mut Player {
        taps(script).map(Action::Input).fold(self, Player::act)
    }

    pub fn ask(&mut self, hints: usize) -> &mut Player {
        std::iter::repeat_n(Action::AskForHint, hints).fold(self, Player::act)
    }

    /// Writes a right answer, if there is a hand and it has one.
    pub fn solve(&mut self) -> &mut Player {
        match self.game.round().and_then(|round| round.puzzle().problem().any_solution()) {
            Some(answer) => self.write(&answer.bare()),
            None => self,
        }
    }

    pub fn wait(&mut self, ms: i64) -> &mut Player {
        self.now.at += ms;
        self
    }

    pub fn sleep(&mut self, days: Day) -> &mut Player {
        self.now.day += days;
        self.wait(i64::from(days) * 86_400_000)
    }

    #[track_caller]
    pub fn round(&self) -> &Round {
        self.game.round().unwrap()
    }

    pub fn hand(&self) -> Puzzle {
        self.round().puzzle().clone()
    }

    pub fn level(&self) -> Option<Level> {
        self.game.level(self.saves.settings())
    }

    pub fn progress(&self) -> &Progress {
        self.saves.progress()
    }

    pub fn tally(&self) -> Option<Tally> {
        self.game.mode.way().tally(self.round(), self.progress())
    }
}
