//! Decides where a list's data starts, and what each of its columns is.
//!
//! A name in the header decides, if the column's cells bear it out. Otherwise the shape that most
//! of the column's cells share does.

use serde::{Deserialize, Serialize};

use super::cells::{self, Shape};
use super::{Record, names};

/// Titles and a header take up no more records than this.
const MAX_TITLES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Card,
    Hand,
    SecondHand,
    Target,
    Answer,
    Label,
    Ignore,
}

impl Role {
    pub const ALL: [Role; 7] = [
        Role::Card,
        Role::Hand,
        Role::SecondHand,
        Role::Target,
        Role::Answer,
        Role::Label,
        Role::Ignore,
    ];

    /// The name on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Role::Card => "card",
            Role::Hand => "hand",
            Role::SecondHand => "with",
            Role::Target => "target",
            Role::Answer => "answer",
            Role::Label => "label",
            Role::Ignore => "ignore",
        }
    }

    pub fn holds_cards(self) -> bool {
        matches!(self, Role::Card | Role::Hand)
    }
}

/// What the user has overruled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The number of records above the data, of which the last is the header. With 0 there is none.
    pub header: Option<usize>,
    /// From the first column on.
    pub roles: Vec<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The place of the first record of data.
    pub start: usize,
    /// Whether the record before that is a header.
    pub has_header: bool,
    pub roles: Vec<Role>,
    /// Whether a column has its role from a guess that could well be wrong.
    pub is_doubtful: bool,
    /// The number of cards that most rows have, if most agree.
    pub(super) usual_cards: Option<usize>,
}

impl Plan {
    pub(super) fn new(sample: &[Record], hand_size: usize, choices: &Choices) -> Plan {
        let (start, has_header) = match choices.header {
            Some(start) => (start.min(sample.len()), start > 0 && !sample.is_empty()),
            None => find_start(sample),
        };
        let data: Vec<&Record> = sample[start..].iter().filter(|it| !it.is_comment()).collect();
        let columns = columns(has_header.then(|| &sample[start - 1]), &data);
        let (mut roles, is_guess) = assign(&columns, hand_size, has_header);
        roles.splice(..choices.roles.len().min(roles.len()), choices.roles.iter().copied());
        let is_doubtful =
            (is_guess || is_numbered_without_spaces(&data)) && choices.roles.is_empty();
        let mut plan = Plan { start, has_header, roles, is_doubtful, usual_cards: None };
        let sizes: Vec<usize> = data
            .iter()
            .filter_map(|it| Some(plan.read(it).hand.ok()?.cards.len()))
            .filter(|&size| size > 0)
            .collect();
        let usual = cells::commonest(&sizes).filter(|(_, rows)| 2 * rows > sizes.len());
        plan.usual_cards = usual.map(|(cards, _)| cards);
        plan
    }

    pub fn is_data(&self, place: usize, record: &Record) -> bool {
        place >= self.start && !record.is_comment()
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// The roles once a user gives one to `column`. A row has one answer and one target.
    pub fn roles_with(&self, column: usize, role: Role) -> Vec<Role> {
        let changed = |(at, &own): (usize, &Role)| match own {
            _ if at == column => role,
            Role::Answer | Role::Target if own == role => Role::Ignore,
            _ => own,
        };
        self.roles.iter().enumerate().map(changed).collect()
    }
}

/// Whether the rows open with `1.3`, `2.1`, `3.4`: decimals, or each a row's number and a card.
fn is_numbered_without_spaces(data: &[&Record]) -> bool {
    let is_numbered = |(row, number): (&&Record, usize)| {
        let rest = row.cell(0).strip_prefix(&format!("{number}."));
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    data.len() > 1 && data.iter().zip(1..).all(is_numbered)
}

/// The number of cells that most records with a hand have.
fn usual_width<'a>(records: impl Iterator<Item = &'a Record>) -> Option<usize> {
    let widths: Vec<usize> = records.filter(|it| it.has_hand()).map(|it| it.cells.len()).collect();
    cells::commonest(&widths).map(|(width, _)| width)
}

/// Whatever follows a header is data, however bad. With none, only prose is passed over.
fn find_start(sample: &[Record]) -> (usize, bool) {
    if sample.first().is_some_and(|first| first.line == 0) {
        return (1, true);
    }
    let top = &sample[..sample.len().min(MAX_TITLES)];
    let is_title = |it: &Record| it.is_comment() || it.could_be_header() || it.is_prose();
    let first_hand = top.iter().position(|record| !is_title(record));
    let above = &top[..first_hand.unwrap_or(top.len())];
    let width = usual_width(sample[above.len()..].iter()).unwrap_or(1);
    let is_in_table = |it: &Record| width > 1 && it.filled().count() > 1 && it.cells.len() >= width;
    let names_cards = |it: &Record| it.filled().filter_map(names::role).any(Role::holds_cards);
    let headers =
        above.iter().enumerate().filter(|(_, it)| it.could_be_header() && !it.is_comment());
    let named =
        headers.clone().filter(|(_, it)| names_cards(it) && (width == 1 || it.cells.len() > 1));
    let header = named
        .min_by_key(|(_, it)| !is_in_table(it))
        .or(headers.clone().find(|(_, it)| is_in_table(it)));
    match header {
        Some((place, _)) => (place + 1, true),
        None => (above.iter().position(is_in_table).or(first_hand).unwrap_or(0), false),
    }
}

struct Column<'a> {
    name: &'a str,
    named: Option<Role>,
    /// `None` if every cell is blank.
    shape: Option<Shape>,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    /// Whether four rows in five or more are `step` above the one before.
    fn rises_by(&self, step: i64) -> bool {
        let numbers: Vec<_> = self.cells.iter().map(|cell| cells::number(cell)).collect();
        let rises =
            |pair: &&[Option<i64>]| pair[0].is_some() && pair[0].map(|it| it + step) == pair[1];
        let pairs = numbers.windows(2).filter(rises).count();
        pairs > 0 && 5 * pairs >= 4 * (numbers.len() - 1)
    }

    fn is_sum_of(&self, others: &[&Column]) -> bool {
        let sum =
            |row: usize| others.iter().map(|it| cells::number(it.cells[row])).sum::<Option<i64>>();
        let sums = (0..self.cells.len())
            .filter_map(|row| Some((sum(row)?, cells::number(self.cells[row])?)));
        others.len() > 1 && sums.clone().count() > 1 && sums.clone().all(|(sum, own)| sum == own)
    }
}

fn columns<'a>(header: Option<&'a Record>, data: &[&'a Record]) -> Vec<Column<'a>> {
    let usual = usual_width(data.iter().copied());
    let is_typical =
        |it: &&&Record| header.is_some() || usual.is_none_or(|width| it.cells.len() == width);
    let typical: Vec<&Record> = data.iter().filter(is_typical).copied().collect();
    let names = header.map(|header| column_names(header, &typical, usual)).unwrap_or_default();
    let column = |at| {
        let name = names.get(at).copied().unwrap_or_default();
        let cells: Vec<&str> = typical.iter().map(|record| record.cell(at)).collect();
        let telling = typical.iter().filter(|record| usual.is_none() || record.has_hand());
        let shapes: Vec<Shape> =
            telling.filter_map(|record| cells::shape(record.cell(at))).collect();
        let shape = cells::commonest(&shapes).map(|(shape, _)| shape);
        Column { name, named: names::role(name), shape, cells }
    };
    (0..usual.unwrap_or(1).max(names.len())).map(column).collect()
}

/// Under `cards,target`, the unquoted `3,3,8,8,24` spreads the hand over several columns.
fn column_names<'a>(header: &'a Record, data: &[&Record], width: Option<usize>) -> Vec<&'a str> {
    let mut names: Vec<&str> = header.cells.iter().map(String::as_str).collect();
    let surplus = width.unwrap_or(0).saturating_sub(names.len());
    let is_spread = |&at: &usize| {
        data.iter().any(|row| {
            (at..=at + surplus).all(|at| {
                matches!(cells::shape(row.cell(at)), Some(Shape::Number | Shape::Uncommon))
            })
        })
    };
    if let Some(hand) = names.iter().position(|name| names::is_hand(name)).filter(is_spread) {
        names.splice(hand..hand, vec![names[hand]; surplus]);
    }
    names
}

/// The role of each column, and whether any is a guess.
fn assign(columns: &[Column], hand_size: usize, has_header: bool) -> (Vec<Role>, bool) {
    let (cards, is_guess) = card_columns(columns, hand_size, has_header);
    let (first, last) = (cards.first().map_or(0, |it| it.0), cards.last().map_or(0, |it| it.0));
    let card_cells: Vec<&Column> = cards.iter().map(|&(at, _)| &columns[at]).collect();
    let is_answer = |(at, it): &(usize, &Column)| match it.named {
        Some(role) => role == Role::Answer,
        None => *at > last && it.shape == Some(Shape::Answer),
    };
    let answers = columns.iter().enumerate().filter(is_answer);
    let has_rival_answers = answers.clone().count() > 1;
    let answer = answers.min_by_key(|(_, it)| names::answer_rank(it.name)).map(|(at, _)| at);
    let role = |(at, column): (usize, &Column)| {
        if let Some(&(_, role)) = cards.iter().find(|it| it.0 == at) {
            return role;
        }
        let may_be_sum = column.named.is_none() || names::is_total(column.name);
        match (column.named, column.shape) {
            _ if Some(at) == answer => Role::Answer,
            _ if may_be_sum && column.is_sum_of(&card_cells) => Role::Ignore,
            (Some(role @ (Role::SecondHand | Role::Target | Role::Label | Role::Ignore)), _) => {
                role
            }
            (_, None) | (Some(Role::Answer), _) => Role::Ignore,
            _ if at < first => Role::Label,
            (_, Some(Shape::Number | Shape::Run)) if !has_header && at == last + 1 => Role::Target,
            _ if has_header => Role::Ignore,
            _ => Role::Label,
        }
    };
    let roles: Vec<Role> = columns.iter().enumerate().map(role).collect();
    let is_unnamed_number = |(it, role): (&Column, &Role)| {
        !has_header
            && !role.holds_cards()
            && it.shape.is_some_and(|it| Shape::NUMBERS.contains(&it))
    };
    let is_guess =
        is_guess || has_rival_answers || columns.iter().zip(&roles).any(is_unnamed_number);
    (roles, is_guess)
}

/// The columns that hold the cards, and whether they make a larger hand than is usual.
fn card_columns(
    columns: &[Column],
    hand_size: usize,
    has_header: bool,
) -> (Vec<(usize, Role)>, bool) {
    let pick = |test: &dyn Fn(&Column) -> bool| -> Vec<usize> {
        (0..columns.len()).filter(|&at| test(&columns[at])).collect()
    };
    let all = |places: &[usize], role| places.iter().map(|&at| (at, role)).collect();
    // "First" and "Last" may head a name.
    let named_cards = pick(&|it| it.named == Some(Role::Card) && it.shape != Some(Shape::Text));
    // A column headed "hand" that holds one number a row counts the hands.
    let named_hands = pick(&|it| {
        it.named == Some(Role::Hand) && !matches!(it.shape, Some(Shape::Number | Shape::Uncommon))
    });
    let is_free = |it: &Column| it.named.is_none_or(Role::holds_cards);
    let hands = pick(&|it| is_free(it) && it.shape == Some(Shape::Hand));
    let runs = pick(&|it| is_free(it) && it.shape == Some(Shape::Run));
    let is_cards = |it: &Column| it.cells.iter().any(|cell| cells::is_card(cell)) || !has_header;
    let of_shapes = |shapes: &[Shape]| {
        pick(&|it| is_free(it) && it.shape.is_some_and(|own| shapes.contains(&own)) && is_cards(it))
    };
    let (whole, any) = (of_shapes(&Shape::NUMBERS[..2]), of_shapes(&Shape::NUMBERS));
    let mut numbers = if whole.len() < hand_size { &any[..] } else { &whole[..] };
    if named_cards.len() > 1 {
        return (all(&named_cards, Role::Card), false);
    }
    let is_hand_shaped = |at: &&usize| hands.contains(at) || runs.contains(at);
    let named_hand = named_hands
        .iter()
        .find(is_hand_shaped)
        .or(named_hands.first().filter(|_| hands.is_empty() && numbers.len() < 2));
    let shaped_hand = hands.first().or(runs.last()).filter(|_| numbers.len() < hand_size);
    if let Some(&hand) = named_hand.or(shaped_hand) {
        return (vec![(hand, Role::Hand)], false);
    }
    if numbers.len() < hand_size && !has_header || numbers.is_empty() {
        // Too few numbers for the rest to be labels: a word among them is a slip.
        let rest =
            pick(&|it| is_free(it) && (it.shape != Some(Shape::Answer) || numbers.len() < 2));
        return (all(&rest, if rest.len() == 1 { Role::Hand } else { Role::Card }), false);
    }
    let mut is_guess = false;
    if let [first, rest @ ..] = numbers
        && rest.len() >= hand_size
        && columns[*first].rises_by(1)
    {
        (numbers, is_guess) = (rest, true);
    }
    if let [rest @ .., last] = numbers
        && rest.len() >= hand_size
    {
        let others: Vec<&Column> = rest.iter().map(|&at| &columns[at]).collect();
        let is_extra = columns[*last].rises_by(0) || columns[*last].is_sum_of(&others);
        (numbers, is_guess) = (if is_extra { rest } else { numbers }, true);
    }
    (all(numbers, Role::Card), is_guess)
}
