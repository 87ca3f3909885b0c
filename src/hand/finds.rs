//! The right answers to a hand in play, and which solution each one is.

use super::full_answer::FullAnswer;
use super::help::Hint;
use super::in_play::{Ending, HandInPlay};
use super::policy::{Goal, Policy};
use super::work::{Method, Work};
use crate::engine::Expr;
use crate::notation::Print;

/// What the right answer on the board is worth, where several are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    New,
    /// The same solution as the answer found in this place.
    Reordered(usize),
}

impl HandInPlay {
    pub fn full_answers(&self) -> Vec<FullAnswer> {
        self.found.iter().filter_map(|text| FullAnswer::read(&self.puzzle, text)).collect()
    }

    /// None, where the hand has unknowns and so no one list of solutions.
    pub fn answers(&self) -> Vec<Expr> {
        self.full_answers().iter().filter_map(FullAnswer::expr).collect()
    }

    /// The different solutions that right steps could stand for, if the player has to say which.
    pub fn readings(&self, policy: &Policy) -> Vec<(Work, Expr)> {
        let is_counted =
            policy.goal != Goal::OneAnswer && self.ending.is_none() && !self.puzzle.has_unknowns();
        if !is_counted || self.judgement().answer().is_none() {
            return Vec::new();
        }
        let mut readings: Vec<(Work, Expr)> = Vec::new();
        for work in self.work.readings(&self.puzzle) {
            let answer = work.judge(&self.puzzle).answer().cloned();
            let is_another =
                |it: &Expr| self.place_among(readings.iter().map(|(_, it)| it), it).is_none();
            readings.extend(answer.filter(is_another).map(|answer| (work, answer)));
        }
        let has_news =
            readings.iter().any(|(_, it)| self.place_among(&self.answers(), it).is_none());
        if has_news && readings.len() > 1 { readings } else { Vec::new() }
    }

    /// Of the first that is the same solution as `answer`. A slow hand goes by how they are written.
    fn place_among<'a>(
        &self,
        answers: impl IntoIterator<Item = &'a Expr>,
        answer: &Expr,
    ) -> Option<usize> {
        let mut solutions = self.puzzle.is_instant().then(|| self.puzzle.problem().solve());
        answers.into_iter().position(|other| match &mut solutions {
            Some(solutions) => solutions.position(other) == solutions.position(answer),
            None => other == answer,
        })
    }

    pub fn find(&self, policy: &Policy) -> Option<Find> {
        let is_open = policy.goal != Goal::OneAnswer && self.ending.is_none();
        let answer = FullAnswer::of(&self.puzzle, &is_open.then(|| self.judgement())?)?;
        if self.found.iter().skip(self.put_away).next_back() == Some(&answer.bare()) {
            return Some(Find::New);
        }
        let written = self.found.iter().position(|it| *it == answer.bare());
        let place = written.or_else(|| self.place_among(&self.answers(), &answer.expr()?));
        place.filter(|_| self.readings(policy).is_empty()).map(Find::Reordered)
    }

    pub(super) fn mean(&mut self, reading: usize, policy: &Policy) {
        let mut readings = self.readings(policy);
        if reading < readings.len() {
            self.work = readings.remove(reading).0;
            self.help.passed_over.extend(readings.into_iter().map(|(_, answer)| answer));
            self.take_answer(policy);
        }
    }

    pub(super) fn take_answer(&mut self, policy: &Policy) {
        let readings = self.readings(policy);
        let way = self
            .help
            .way
            .as_ref()
            .filter(|_| self.help.hints.iter().any(|it| it.0 == Hint::NextStep));
        match readings.iter().find(|(_, answer)| self.place_among(way, answer).is_some()) {
            Some((hinted, _)) => self.work = hinted.clone(),
            None if !readings.is_empty() => return,
            None => {}
        }
        let judgement = self.attempt(policy, Method::Typing).judgement;
        let Some(answer) = FullAnswer::of(&self.puzzle, &judgement) else { return };
        let is_new = match policy.goal {
            Goal::EverySolution => self.place_among(&self.answers(), &answer.exprs[0]).is_none(),
            _ => !self.found.contains(&answer.bare()),
        };
        if is_new {
            let was_shown = answer
                .expr()
                .filter(|_| !self.help.passed_over.is_empty())
                .and_then(|it| self.place_among(&self.help.passed_over, &it));
            self.help.was_given |= was_shown.is_some();
            self.found.push(answer.bare());
            self.help.forget_way();
        }
        let is_done = match policy.goal {
            Goal::OneAnswer => true,
            Goal::EverySolution => self.found.len() >= self.puzzle.problem().solve().len(),
            Goal::AnyNumber => false,
        };
        self.ending = is_done.then_some(Ending::Solved);
    }

    pub(super) fn clear_right_answer(&mut self, policy: &Policy) {
        if self.find(policy).is_some() {
            (self.work, self.put_away) = (Work::default(), self.found.len());
        }
    }
}
