//! One hand, from the deal to its outcome.

use serde::{Deserialize, Serialize};

use super::hints::{Hints, Remark, Tip};
use crate::engine::{Expr, Puzzle};
use crate::game::answer::Work;
use crate::game::board::Move;
use crate::game::coach::Advice;
use crate::game::judge::{Judgement, judge};
use crate::game::progress::Outcome;
use crate::game::saves::{Hand, Id};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Becomes the identity of its play.
    #[serde(default)]
    pub id: Id,
    /// The order of plays at the deal. A later play of this hand has finished it elsewhere.
    #[serde(default)]
    pub dealt_after: Option<i64>,
    pub hand: Hand,
    pub work: Work,
    pub elapsed_ms: u32,
    /// Whether the coach has told the player anything about this hand.
    pub hinted: bool,
    /// Whether its answer was shown shortly before it was dealt.
    pub spoiled: bool,
    /// One right answer for each solution found, as text.
    pub found: Vec<String>,
    /// How many of those have been cleared from the board, and so are no longer news.
    #[serde(default)]
    pub put_away: usize,
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Hints::is_empty")]
    pub hints: Hints,
    #[serde(skip)]
    pub remark: Option<Remark>,
}

impl Round {
    pub fn new(id: Id, puzzle: Puzzle) -> Round {
        Round {
            id,
            dealt_after: None,
            hand: Hand(puzzle),
            work: Work::default(),
            elapsed_ms: 0,
            hinted: false,
            spoiled: false,
            found: Vec::new(),
            put_away: 0,
            outcome: None,
            hints: Hints::default(),
            remark: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.hand.0
    }

    pub fn judgement(&self) -> Judgement {
        self.work.judge(self.puzzle())
    }

    /// The moves that help builds on.
    pub fn moves(&self) -> Vec<Move> {
        self.judgement().settled_moves()
    }

    pub fn answers(&self) -> Vec<Expr> {
        self.found.iter().filter_map(|text| judge(self.puzzle(), text).answer().cloned()).collect()
    }

    pub fn tips(&self) -> Vec<Tip> {
        if self.outcome.is_some() {
            Vec::new()
        } else {
            self.hints.tips(self.puzzle(), &self.moves())
        }
    }

    /// The outcome that solving it now would have.
    pub fn success(&self) -> Outcome {
        match (self.spoiled, self.hinted) {
            (true, _) => Outcome::Copied,
            (_, true) => Outcome::Helped,
            _ => Outcome::Solved,
        }
    }

    /// Takes in advice on the present position. Whatever it gives away counts as help.
    pub fn heed(&mut self, advice: Advice) {
        let (board, made) = (self.judgement().board, self.moves().len());
        self.hinted |= advice != Advice::CannotTell;
        self.remark = match advice {
            Advice::Way(way) if way.moves.len() <= made => Some(Remark::AlreadyThere),
            Advice::Way(way) => {
                let is_news = self.hints.add(&self.hand.0, &way, made);
                (!is_news).then_some(Remark::NoMoreHints)
            }
            Advice::DeadEnd { live } | Advice::NothingNew { live } => {
                let only_found = matches!(advice, Advice::NothingNew { .. });
                let fatal = board.history.into_iter().nth(live);
                fatal.map(|(_, step)| Remark::DeadEnd { step, live, only_found })
            }
            Advice::Impossible => Some(Remark::Impossible),
            Advice::CannotTell => Some(Remark::CannotTell),
        };
    }
}
