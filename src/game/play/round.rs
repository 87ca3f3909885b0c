//! One hand, from the deal to its outcome.

use serde::{Deserialize, Serialize};

use super::hints::{Hints, Remark, Tip};
use crate::engine::{Assignment, Expr, Puzzle, Technique};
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
    /// The near miss that the player settled for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared: Option<i32>,
    /// The values of the unknowns that the coach has found to work.
    #[serde(skip)]
    pub(super) working_values: Vec<Assignment>,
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
            declared: None,
            working_values: Vec::new(),
            remark: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.hand.0
    }

    pub fn judgement(&self) -> Judgement {
        self.work.judge(self.puzzle())
    }

    /// The ordinary hand that is on the board.
    pub fn in_play(&self) -> Puzzle {
        self.judgement().board.puzzle
    }

    /// What a hint is about: the unknowns, until they have values that are known to work.
    pub fn to_advise_on(&self) -> Puzzle {
        let is_settled = self.working_values.contains(&self.judgement().values);
        if is_settled { self.in_play() } else { self.puzzle().clone() }
    }

    /// The moves that help builds on.
    pub fn moves(&self) -> Vec<Move> {
        self.judgement().settled_moves()
    }

    /// None, where the hand has unknowns and so no one list of solutions.
    pub fn answers(&self) -> Vec<Expr> {
        self.found
            .iter()
            .filter(|_| !self.puzzle().has_unknowns())
            .filter_map(|text| judge(self.puzzle(), text).answer().cloned())
            .collect()
    }

    pub fn tips(&self) -> Vec<Tip> {
        if self.outcome.is_some() {
            Vec::new()
        } else {
            self.hints.tips(&self.in_play(), &self.moves())
        }
    }

    /// The technique that the player showed, or else the one that they missed.
    pub fn technique(&self) -> Option<Technique> {
        let answer = self.answers().pop().filter(|_| self.outcome == Some(Outcome::Solved));
        // A detour through a fraction is not the idea behind the solution.
        let mut solutions = self.puzzle().problem().solve();
        let solution =
            answer.and_then(|answer| solutions.position(&answer)).and_then(|at| solutions.expr(at));
        solution.map_or_else(
            || Technique::natural_for(self.puzzle()),
            |it| Technique::of(self.puzzle(), &it),
        )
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
        let (Judgement { board, values: picked, .. }, made) =
            (self.judgement(), self.moves().len());
        self.hinted |= advice != Advice::CannotTell;
        self.remark = match advice {
            Advice::Way(way) if way.moves.len() <= made => Some(Remark::AlreadyThere),
            Advice::Way(way) => {
                let is_news = self.hints.add(&board.puzzle, &way, made);
                (!is_news).then_some(Remark::NoMoreHints)
            }
            Advice::DeadEnd { live } | Advice::NothingNew { live } => {
                let only_found = matches!(advice, Advice::NothingNew { .. });
                let fatal = board.history.into_iter().nth(live);
                fatal.map(|(_, step)| Remark::DeadEnd { step, live, only_found })
            }
            Advice::Values(working) => {
                let suits = |values: &&Assignment| picked.or(**values) == **values;
                let (near, is_settled) =
                    (working.iter().find(suits).copied(), working.contains(&picked));
                let leads_on =
                    |values: &&Assignment| self.work.leads_on_with(&self.hand.0, **values);
                let best = working.iter().filter(suits).chain(&working).find(leads_on).copied();
                let values = best.or(near).or(working.first().copied()).filter(|_| !is_settled);
                self.working_values = working;
                values.map(|values| Remark::TryValues { values, is_dead_end: near.is_none() })
            }
            Advice::Impossible => Some(Remark::Impossible),
            Advice::CannotTell => Some(Remark::CannotTell),
        };
    }
}
