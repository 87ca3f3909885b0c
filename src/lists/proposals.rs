//! The few ways in which a table's columns could hold cards and a target, the likeliest first.

use super::cells::{self, Shape};
use super::names::Heading;
use super::plan::Role;
use super::prompt;
use super::table::{Column, Table};

/// Of columns that could each be one thing, only so many are tried.
pub const MOST_TRIED: usize = 4;

pub fn with(roles: &[Role], columns: &[usize], role: Role) -> Vec<Role> {
    roles
        .iter()
        .enumerate()
        .map(|(at, &own)| if columns.contains(&at) { role } else { own })
        .collect()
}

impl Table<'_> {
    pub fn card_proposals(&self, hand_size: usize) -> Vec<Vec<Role>> {
        let of = |columns: &[usize], role| with(&self.blank.roles, columns, role);
        let each = |columns: &[usize], role| {
            columns.iter().take(MOST_TRIED).map(|&at| of(&[at], role)).collect::<Vec<_>>()
        };
        // A form may repeat a question over its marks and its feedback.
        let cards_of = |it: &Column| prompt::read(it.name).map(|hand| hand.cards);
        let is_repeat = |it: &Column| {
            self.columns.iter().any(|other| {
                it.name != other.name
                    && it.name.contains(other.name)
                    && other.is(Shape::Answer)
                    && prompt::sets_hand(other.name)
                    && cards_of(other) == cards_of(it)
            })
        };
        let asked =
            self.places(|it| prompt::sets_hand(it.name) && !it.is_whole() && !is_repeat(it));
        // "First" and "Last" may head a name.
        let named = self.places(|it| it.is_named(Heading::Card) && !it.is(Shape::Text));
        let mut hands = self
            .places(|it| it.is(Shape::Hand) || it.is_named(Heading::Hand) && !it.is(Shape::Number));
        hands.extend(self.places(|it| it.is(Shape::Run)).iter().rev());
        let is_hand =
            |cell: &&str| matches!(cells::shape(cell), Some(Shape::Hand | Shape::Uncommon));
        let partly = self.places(|it| !it.is(Shape::Answer) && it.cells.iter().any(is_hand));
        let prompts = self.places(|it| {
            !partly.contains(&it.at)
                && !hands.contains(&it.at)
                && it.cells.iter().any(|cell| prompt::sets_hand(cell))
        });
        let is_free =
            |it: &Column| matches!(it.heading, None | Some(Heading::Card | Heading::Hand));
        // Too few numbers for the rest to be labels: a word among them is a slip.
        let all = self.places(|it| is_free(it) && !it.is(Shape::Answer));

        let mut proposals = Vec::new();
        proposals.extend((!asked.is_empty()).then(|| of(&asked, Role::OwnAnswer)));
        proposals.extend((named.len() > 1).then(|| of(&named, Role::Card)));
        proposals.extend(
            (hands.len() > 1 && self.has_answer_among(&hands)).then(|| of(&hands, Role::Hand)),
        );
        let numbers = self.number_runs(is_free, hand_size);
        let (full, short): (Vec<_>, Vec<_>) = numbers.iter().partition(|it| it.len() >= hand_size);
        proposals.extend(full.iter().map(|columns| of(columns, Role::Card)));
        proposals.extend(each(&hands, Role::Hand));
        proposals.extend(
            (!self.has_header())
                .then(|| of(&all, if all.len() == 1 { Role::Hand } else { Role::Card })),
        );
        proposals.extend(short.iter().map(|columns| of(columns, Role::Card)));
        proposals.extend(each(&partly, Role::Hand));
        proposals.extend(each(&hands, Role::HandAndTarget));
        proposals.extend(each(&prompts, Role::Prompt));
        proposals.push(of(&[0], Role::Hand));
        proposals
    }

    /// Whether working stands between the first of some columns and the last.
    pub fn has_answer_among(&self, columns: &[usize]) -> bool {
        let ends = columns.iter().min().zip(columns.iter().max());
        ends.is_some_and(|(&first, &last)| {
            self.columns[first..last].iter().any(|it| it.is(Shape::Answer))
        })
    }

    /// The columns that are graded along with `first`: those of other hands, of other pupils, or of
    /// further replies in one JSON field.
    pub fn fellow_answers(&self, first: usize, cards: &[usize]) -> Vec<usize> {
        let (own, is_json) = (&self.columns[first], self.data.iter().any(|it| it.object.is_some()));
        let is_fellow = |it: &Column| match it.heading {
            Some(Heading::Key | Heading::Other) => false,
            _ if self.has_answer_among(cards) => true,
            _ if is_json => it.name.rsplit_once('.').is_some_and(|(field, _)| field == own.name),
            heading => heading.or(own.heading).is_none() && !it.name.is_empty(),
        };
        self.places(|it| {
            it.at == first
                || !cards.contains(&it.at)
                    && (it.is(Shape::Answer) || it.is_named(Heading::Answer))
                    && is_fellow(it)
        })
    }

    /// The columns of single numbers, with and without a first that may count the rows and a last
    /// that may be a target.
    fn number_runs(&self, is_free: impl Fn(&Column) -> bool, hand_size: usize) -> Vec<Vec<usize>> {
        let whole = self.places(|it| is_free(it) && it.is_whole());
        let any = self.places(|it| is_free(it) && (it.is_whole() || it.is(Shape::Uncommon)));
        let all = if whole.len() < hand_size { &any } else { &whole };
        let [first, .., last] = all[..] else { return Vec::new() };
        let from = usize::from(all.len() > hand_size && self.columns[first].rises_by(1));
        let is_extra =
            self.columns[last].rises_by(0) || self.is_sum(last, &all[from..all.len() - 1]);
        let cut = usize::from(all.len() - from > hand_size && is_extra);
        let ends = [(from, cut), (from, 1 - cut), (1 - from, cut), (1 - from, 1 - cut)];
        let runs = ends.map(|(from, cut)| all[from..all.len() - cut].to_vec());
        runs.into_iter().chain([any.clone()]).filter(|run| run.len() > 1).collect()
    }

    /// `roles` with each target that its other columns could hold, and with none.
    pub fn target_proposals(&self, roles: &[Role], usual: i32) -> Vec<Vec<Role>> {
        let cards = self.places(|it| roles[it.at].holds_cards());
        let is_free = |it: &Column| roles[it.at] == Role::Ignore;
        let is_number = |it: &Column| is_free(it) && it.is_whole() && !self.is_sum(it.at, &cards);
        let named = self.places(|it| {
            is_free(it)
                && it.is_named(Heading::Target)
                && !matches!(it.shape, None | Some(Shape::Answer | Shape::Text))
        });
        let is_usual = |cell: &&&str| cells::number(cell) == Some(usual.into());
        let likely = self.places(|it| {
            is_number(it)
                && match it.heading {
                    Some(Heading::Total) => it.name.eq_ignore_ascii_case("total"),
                    // Bare numbers are no answers, unless they only repeat the target.
                    Some(Heading::Answer) => {
                        2 * it.cells.iter().filter(is_usual).count() < it.cells.len()
                    }
                    _ => !self.has_header() && cards.last().is_some_and(|last| it.at == last + 1),
                }
        });
        let others =
            self.places(|it| is_number(it) && !named.contains(&it.at) && !likely.contains(&it.at));
        let each = |columns: &[usize]| {
            columns
                .iter()
                .take(MOST_TRIED)
                .map(|&at| with(roles, &[at], Role::Target))
                .collect::<Vec<_>>()
        };
        if roles.iter().any(|it| matches!(it, Role::Target | Role::HandAndTarget)) {
            vec![roles.into()]
        } else if self.has_answer_among(&cards) && !named.is_empty() {
            vec![with(roles, &named, Role::Target)]
        } else {
            [each(&named), each(&likely), vec![roles.into()], each(&others)].concat()
        }
    }

    /// Gives what is left of `roles` to second hands and labels.
    pub fn labelled(&self, roles: &[Role]) -> Vec<Role> {
        let cards = self.places(|it| roles[it.at].holds_cards());
        let first =
            cards.first().copied().or(roles.iter().position(|it| it.holds_answers())).unwrap_or(0);
        let role = |it: &Column| match it.heading {
            _ if roles[it.at] != Role::Ignore => roles[it.at],
            Some(Heading::SecondHand) => Role::SecondHand,
            // It may be filled in further down.
            Some(Heading::Target) if it.shape.is_none() && !roles.contains(&Role::Target) => {
                Role::Target
            }
            Some(Heading::Label | Heading::Person) => Role::Label,
            None | Some(Heading::Card | Heading::Hand)
                if it.shape.is_some() && !it.is(Shape::Answer) && !it.is(Shape::Hand) =>
            {
                let is_label = it.at < first || !self.has_header() && !self.is_sum(it.at, &cards);
                if is_label { Role::Label } else { Role::Ignore }
            }
            _ => Role::Ignore,
        };
        self.columns.iter().map(role).collect()
    }

    /// How many more columns `roles` take as their names say than against them.
    pub fn agreement(&self, roles: &[Role]) -> isize {
        let agrees = |(it, role): (&Column, &Role)| match (it.heading, role) {
            (Some(Heading::Card | Heading::Hand), Role::Card) => isize::from(!it.is(Shape::Hand)),
            (Some(Heading::Hand), Role::Hand) | (Some(Heading::Target), Role::Target) => 2,
            (Some(Heading::Total | Heading::Answer), _) => 0,
            (Some(_), Role::Target) => -2,
            (None, Role::Target) => -isize::from(self.has_header()),
            (Some(Heading::Key | Heading::Other | Heading::Label | Heading::Person), role) => {
                -isize::from(role.holds_cards())
            }
            _ => 0,
        };
        self.columns.iter().zip(roles).map(agrees).sum()
    }
}
