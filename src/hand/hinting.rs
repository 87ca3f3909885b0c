//! How a hand in play asks for help, and what it has to say.

use super::board::Board;
use super::coach::{Finding, Question};
use super::full_answer::FullAnswer;
use super::help::{Advice, Help, Hint, Remark};
use super::in_play::{HandInPlay, Purpose};
use super::judge::{Judgement, Verdict};
use super::policy::Policy;
use crate::engine::{Assignment, Expr, Step};

impl HandInPlay {
    /// The steps that stand, whatever is typed next. Where it matters which of two equal tiles a typed
    /// number is, a player who is following a hint means the one on its way.
    pub fn board(&self) -> Board {
        let settled = |it: Judgement| Board::after(&it.board.puzzle, &it.settled_moves());
        let hinted = self.help.way.as_ref().filter(|_| !self.found.is_empty()).and_then(|way| {
            let readings = self.work.readings(&self.puzzle).into_iter();
            readings
                .map(|work| settled(work.judge(&self.puzzle)))
                .find(|it| it.along(way).is_some())
        });
        hinted.unwrap_or_else(|| settled(self.judgement()))
    }

    /// The board, and where `help` leads from it. Another route might be to a solution already found.
    fn lead(&self, help: &Help) -> Option<(Board, Expr)> {
        let board = help.way.as_ref().filter(|_| self.ending.is_none()).map(|_| self.board())?;
        help.answer_from(&board, self.found.is_empty()).map(|answer| (board, answer))
    }

    /// From the board on show to the target, if the way of `help` passes through it.
    pub fn steps_left(&self, help: &Help) -> Option<Vec<Step>> {
        let (board, answer) = self.lead(help)?;
        Some(board.along(&answer)?.steps_after(board.history.len()))
    }

    pub fn advice(&self) -> Vec<Advice> {
        self.lead(&self.help)
            .map_or_else(Vec::new, |(board, answer)| self.help.advice(&board, &answer))
    }

    /// For a player who has given up: the answer that help was leading to, or would have led to.
    pub fn missed_answer(&self, policy: &Policy) -> Option<FullAnswer> {
        let is_steered =
            self.puzzle.is_instant() && (policy.leaning.is_some() || !self.found.is_empty());
        let question = Question {
            found: self.answers(),
            leaning: policy.leaning,
            ..Question::of(&self.puzzle)
        };
        let hinted =
            self.help.answer_from(&self.board(), self.found.is_empty()).or(self.help.way.clone());
        let answer = hinted.or_else(|| is_steered.then(|| question.way())?)?;
        let (puzzle, values) = (self.puzzle.clone(), self.judgement().values);
        puzzle.second_hand().is_empty().then(|| FullAnswer { puzzle, values, exprs: vec![answer] })
    }

    pub(super) fn ask_for_hint(&mut self, policy: &Policy) {
        if policy.hints.is_empty() {
            return;
        }
        // Where cards may be left, the way can pass through a right answer.
        if self.steps_left(&self.help).is_none_or(|steps| steps.is_empty()) {
            self.clear_right_answer(policy);
        }
        let judgement = self.judgement();
        if matches!(judgement.verdict, Verdict::Invalid(..)) {
            self.remark = Some(Remark::MendFirst);
        } else if self.lead(&self.help).is_some() {
            self.give_hint(policy);
        } else {
            // It is about the unknowns, until they have values that are known to work.
            let is_settled = self.help.values.contains(&judgement.values);
            let (moves, found) = (judgement.settled_moves(), self.answers());
            let puzzle = if is_settled { judgement.board.puzzle } else { self.puzzle.clone() };
            self.asked =
                Some((Purpose::Hint, Question { puzzle, moves, found, leaning: policy.leaning }));
        }
    }

    fn give_hint(&mut self, policy: &Policy) {
        let Some((board, answer)) = self.lead(&self.help) else { return };
        self.remark = if self.help.word(Hint::NextStep, &board, &answer).is_none() {
            Some(Remark::AlreadyThere)
        } else {
            (!self.help.add(policy.hints, &board, &answer)).then_some(Remark::NoMoreHints)
        };
    }

    /// Whatever the finding gives away counts as help.
    pub(super) fn heed(&mut self, finding: Finding, policy: &Policy) {
        self.help.was_given |= finding != Finding::CannotTell;
        let Judgement { board, values: picked, .. } = self.judgement();
        match finding {
            Finding::Way { answer, needs_fraction } => {
                self.help.forget_way();
                self.help.way = Some(answer);
                self.help.needs_fraction = needs_fraction && board.history.is_empty();
                self.give_hint(policy);
            }
            Finding::DeadEnd { live, only_found } => {
                let fatal = board.history.into_iter().nth(live);
                self.remark = fatal.map(|(_, step)| Remark::DeadEnd { step, live, only_found });
            }
            Finding::Values(working) if working.contains(&picked) => {
                self.help.values = working;
                self.ask_for_hint(policy);
            }
            Finding::Values(working) => {
                let suits = |values: &&Assignment| picked.or(**values) == **values;
                let leads_on =
                    |values: &&Assignment| self.work.leads_on_with(&self.puzzle, **values);
                let near = working.iter().find(suits);
                let best = working.iter().filter(suits).chain(&working).find(leads_on);
                let values = best.or(near).or(working.first());
                self.remark =
                    values.map(|&values| Remark::TryValues { values, is_dead_end: near.is_none() });
                self.help.values = working;
            }
            Finding::Impossible => self.remark = Some(Remark::Impossible),
            Finding::CannotTell => self.remark = Some(Remark::CannotTell),
        }
    }
}
