//! Chooses how a list is read.
//!
//! What the user has said holds in every reading that is tried. Of those, the likeliest is the one
//! that finds hands where the header says they are. The judge then weighs them all, and another takes
//! its place if far more answers are right under it. Which column is *graded* never depends on how
//! many are right, or an answer key would win over the pupils' work.

use serde::{Deserialize, Serialize};

use super::cells::{self, Shape};
use super::evidence::{Evidence, Unsettled};
use super::marking::Marking;
use super::names::{self, Heading};
use super::plan::{Plan, Role};
use super::proposals::{MOST_TRIED, with};
use super::record::{ListError, Record};
use super::table::{Column, Table};

/// What the user has said of the columns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The number of records above the data, of which the last is the header. With 0 there is none.
    pub header: Option<usize>,
    /// From the first column on.
    pub roles: Vec<Role>,
    pub fields: Vec<(Role, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub plan: Plan,
    pub question: Option<Unsettled>,
    /// Whether nothing bears it out: not the user, the answers, the header or the look of a hand.
    pub is_doubtful: bool,
    /// Other readings that fit as well.
    pub rivals: Vec<Vec<Role>>,
    /// The ignored columns that may hold cards, names or answers.
    pub left_out: Vec<usize>,
    /// Whether rows state another target than the one that the user gave.
    pub has_own_targets: bool,
    /// The number of cards that most rows have, if most agree.
    pub usual_cards: Option<usize>,
}

struct Trial {
    roles: Vec<Role>,
    evidence: Evidence,
    /// Whether most rows hold a hand, how well the header agrees, and whether the hands are full.
    likelihood: (bool, isize, bool),
}

struct Reader<'a> {
    table: Table<'a>,
    marking: Marking,
    /// For each column, the role that the user gave it.
    said: Vec<Option<Role>>,
}

impl Reading {
    pub fn of(
        sample: &[Record],
        marking: Marking,
        choices: &Choices,
    ) -> Result<Reading, ListError> {
        let named_row = sample
            .iter()
            .position(|row| choices.fields.iter().any(|(_, name)| row.cells.contains(name)));
        let table = Table::new(sample, choices.header.or(named_row.map(|at| at + 1)));
        let mut said: Vec<_> =
            (0..table.columns.len()).map(|at| choices.roles.get(at).copied()).collect();
        for (role, name) in &choices.fields {
            said[table
                .blank
                .column_named(name)
                .ok_or_else(|| ListError::NoSuch(name.clone(), table.blank.headings.clone()))?] =
                Some(*role);
        }
        Ok(Reader { table, marking, said }.choose())
    }
}

impl Reader<'_> {
    fn has_said(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.said.iter().flatten().any(|role| is_wanted(*role))
    }

    fn as_said(&self, roles: &[Role]) -> Vec<Role> {
        let guess =
            |role: Role| if self.has_said(|it| it.displaces(role)) { Role::Ignore } else { role };
        roles
            .iter()
            .zip(&self.said)
            .map(|(&role, said)| said.unwrap_or_else(|| guess(role)))
            .collect()
    }

    fn weigh(&self, roles: &[Role]) -> Evidence {
        Evidence::of(
            &Plan { roles: roles.into(), ..self.table.blank.clone() },
            &self.table.data,
            self.marking,
        )
    }

    fn trials(&self) -> Vec<Trial> {
        let (table, mut tried) = (&self.table, Vec::new());
        for cards in table.card_proposals(self.marking.rules.preset.hand_size()) {
            for roles in table.target_proposals(&self.as_said(&cards), self.marking.target()) {
                tried.extend(Some(self.as_said(&roles)).filter(|roles| !tried.contains(roles)));
            }
        }
        tried.iter().filter_map(|roles| self.trial(roles)).collect()
    }

    /// `None` if it guesses at a target, and the user has given another.
    fn trial(&self, roles: &[Role]) -> Option<Trial> {
        let (roles, evidence) = self.answered(roles);
        let guesses_target = |it: &Column| {
            matches!(roles[it.at], Role::Target | Role::HandAndTarget)
                && self.said[it.at].is_none()
                && !it.is_named(Heading::Target)
        };
        if evidence.overrules_target && self.table.columns.iter().any(guesses_target) {
            return None;
        }
        let is_full = evidence.usual_cards >= Some(self.marking.rules.preset.hand_size())
            && !roles.contains(&Role::Prompt);
        let likelihood = (!evidence.hands.is_empty(), self.table.agreement(&roles), is_full);
        Some(Trial { roles: self.as_said(&self.table.labelled(&roles)), evidence, likelihood })
    }

    /// `roles` with the columns to grade, and the best evidence that any working gives for them.
    fn answered(&self, roles: &[Role]) -> (Vec<Role>, Evidence) {
        let table = &self.table;
        if roles.iter().any(|it| it.holds_answers()) {
            return (roles.into(), self.weigh(roles));
        }
        let is_free = |it: &Column| roles[it.at] == Role::Ignore && self.said[it.at].is_none();
        let mut working = table
            .places(|it| is_free(it) && (it.is(Shape::Answer) || it.is_named(Heading::Answer)));
        let cards = table.places(|it| roles[it.at].holds_cards());
        working.sort_by_key(|&at| {
            let named = names::heading(table.columns[at].name).filter(|it| it.0 == Heading::Answer);
            (table.columns[at].is_whole(), named.map_or(usize::MAX, |it| it.1))
        });
        let weigh_alone = |&at: &usize| (at, self.weigh(&with(roles, &[at], Role::Answer)));
        let alone: Vec<_> = working.iter().take(MOST_TRIED).map(weigh_alone).collect();
        let graded = alone.iter().find(|(at, evidence)| match table.columns[*at].heading {
            Some(Heading::Answer) => true,
            Some(Heading::Key) => false,
            None => evidence.fits > 0 || Some(at) > cards.last(),
            Some(_) => 2 * evidence.fits > evidence.hands.len(),
        });
        let roles = graded.map_or(roles.into(), |(at, evidence)| {
            // Steps may have a column each, as may the parts of an answer whose commas are not quoted.
            let goes_on = |it: &&Column| {
                is_free(it) && (it.is(Shape::Answer) || table.has_header() && it.name.is_empty())
            };
            let steps: Vec<_> = table.columns[at + 1..]
                .iter()
                .take_while(goes_on)
                .map(|it| it.at)
                .chain([*at])
                .collect();
            let (joined, fellows) =
                (with(roles, &steps, Role::Answer), table.fellow_answers(*at, &cards));
            if steps.len() > 1 && self.weigh(&joined).right > evidence.right {
                joined
            } else {
                with(
                    roles,
                    &fellows,
                    if fellows.len() > 1 { Role::OwnAnswer } else { Role::Answer },
                )
            }
        });
        let evidence =
            alone.into_iter().map(|it| it.1).filter(|it| it.right > 0).chain([self.weigh(&roles)]);
        (roles, evidence.max_by_key(|it| it.right).unwrap_or_default())
    }

    fn choose(self) -> Reading {
        let mut trials = self.trials();
        trials.sort_by_key(|it| std::cmp::Reverse(it.likelihood));
        let outweighs = |it: &&Trial| {
            it.evidence.outweighs(&trials[0].evidence, it.likelihood == trials[0].likelihood)
        };
        let chosen = trials
            .iter()
            .filter(outweighs)
            .min_by_key(|it| std::cmp::Reverse(it.evidence.right))
            .unwrap_or(&trials[0]);
        let Trial { roles, evidence, likelihood } = chosen;
        let is_said = self.has_said(Role::holds_cards) || self.has_said(|it| it == Role::OwnAnswer);
        if let Some(column) = self.suspect_target(chosen, &trials).filter(|_| !is_said) {
            let plan = Plan { roles: with(roles, &[column], Role::Ignore), ..self.table.blank };
            return Reading {
                plan,
                question: Some(Unsettled::WhichTarget(column)),
                rivals: vec![roles.clone()],
                ..Reading::default()
            };
        }
        let is_rival = |it: &&Trial| {
            it.evidence.hands != evidence.hands
                && it.likelihood == *likelihood
                && it.evidence.right == evidence.right
                && it.evidence.hands.len() >= evidence.hands.len()
        };
        let mut rivals: Vec<_> = trials.iter().filter(is_rival).collect();
        rivals.sort_by_key(|it| std::cmp::Reverse(it.evidence.usual_cards));
        let rivals: Vec<_> = rivals.iter().map(|it| it.roles.clone()).take(MOST_TRIED).collect();
        let plan = Plan { roles: roles.clone(), ..self.table.blank.clone() };
        let is_left_out = |it: &Column| {
            roles[it.at] == Role::Ignore
                && self.said[it.at].is_none()
                && !(is_said && self.has_said(Role::holds_answers))
                && it.shape.is_some()
                && !matches!(it.heading, Some(Heading::Other | Heading::Total))
                && (!it.is_named(Heading::Key) || plan.has_answers())
        };
        let is_borne_out = evidence.right > 0 || self.looks_right(chosen);
        // Any few numbers could pass for a hand, and so could a sentence that has some.
        let (_, agreement, is_full) = *likelihood;
        let is_far_fetched =
            !is_borne_out && evidence.fits == 0 && (agreement < 0 || agreement == 0 && !is_full);
        let question = evidence
            .question()
            .or(is_far_fetched.then_some(Unsettled::NoHands(None)))
            .or_else(|| self.likelier_work(&plan).map(Unsettled::WhichAnswers));
        Reading {
            question: question
                .filter(|_| !is_said || self.table.data.is_empty() && !self.table.has_header()),
            is_doubtful: !is_said
                && (!rivals.is_empty()
                    || !is_borne_out
                    || plan.has_rival_answers()
                    || *likelihood != trials[0].likelihood),
            rivals: if is_said { Vec::new() } else { rivals },
            left_out: self.table.places(is_left_out),
            has_own_targets: evidence.overrules_target,
            usual_cards: evidence.usual_cards.filter(|_| evidence.hands.len() > 1),
            plan,
        }
    }

    /// A column that is taken for the target, though it could as well be what each answer comes to.
    /// Every answer is right under such a reading, so being right proves nothing.
    fn suspect_target(
        &self,
        Trial { roles, evidence, .. }: &Trial,
        trials: &[Trial],
    ) -> Option<usize> {
        let answer = roles.iter().position(|it| it.holds_answers())?;
        let column = self.table.columns.iter().find(|it| {
            roles[it.at] == Role::Target
                && self.said[it.at].is_none()
                && !it.is_named(Heading::Target)
        })?;
        let makes_usual =
            trials.iter().any(|it| it.evidence.right > 0 && it.roles[column.at] != Role::Target);
        let is_suspect = if column.is_named(Heading::Total) {
            column.at > answer || evidence.right == 0
        } else {
            column.at > answer && makes_usual
        };
        (is_suspect && evidence.hands.iter().any(|it| it.target() != self.marking.target()))
            .then_some(column.at)
    }

    /// A column of working that looks more like someone's attempts than the one that is graded.
    fn likelier_work(&self, plan: &Plan) -> Option<usize> {
        let graded = self.weigh(&plan.roles);
        let could_be_key = !self.has_said(Role::holds_answers) && graded.could_be_key();
        let is_rival = |it: &&Column| {
            matches!(plan.roles[it.at], Role::Ignore | Role::Label)
                && self.said[it.at].is_none()
                && it.is(Shape::Answer)
                && !it.is_named(Heading::Key)
        };
        let mut rivals =
            self.table.columns.iter().filter(is_rival).take(MOST_TRIED).map(|it| it.at);
        let is_work = |at| {
            let evidence = self.weigh(&plan.roles_with(at, Role::Answer));
            // Right answers with gaps may be second solutions. A note names those, but never a label.
            let is_overlooked = plan.roles[at] == Role::Label && evidence.right < graded.right;
            evidence.fits > 0 && (evidence.mistakes() > 0 || is_overlooked)
        };
        rivals.find(|&at| could_be_key && is_work(at))
    }

    /// Whether its cards are where a person would look for them, with no answers to go by.
    fn looks_right(&self, Trial { roles, likelihood: (.., is_full), .. }: &Trial) -> bool {
        let is_known = |it: &Column| it.heading.is_some() || it.name.chars().count() <= 2;
        let is_plain = |it: &Column| match roles[it.at] {
            Role::Card => {
                is_known(it)
                    && (*is_full || self.table.has_header() || !roles.contains(&Role::Label))
            }
            Role::Hand if it.is_named(Heading::Hand) || roles.len() == 1 => {
                !cells::count_rows_without_spaces(&it.cells)
            }
            Role::Hand => it.is(Shape::Hand) || it.is(Shape::Run) && it.heading.is_none(),
            role => role != Role::Prompt,
        };
        self.table.columns.iter().any(is_known) && self.table.columns.iter().all(is_plain)
    }
}
