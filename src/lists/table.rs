//! The top of a list as columns: where its data starts, and what each column looks like.

use super::cells::{self, Shape};
use super::names::{self, Heading};
use super::plan::{Plan, Role};
use super::prompt;
use super::record::Record;

/// Titles and a header take up no more records than this.
const MAX_TITLES: usize = 20;

pub struct Column<'a> {
    pub at: usize,
    pub name: &'a str,
    pub heading: Option<Heading>,
    /// That of most cells, or `None` if every one is blank.
    pub shape: Option<Shape>,
    pub cells: Vec<&'a str>,
}

pub struct Table<'a> {
    /// Its start and headings, with every column ignored.
    pub blank: Plan,
    pub data: Vec<&'a Record>,
    pub columns: Vec<Column<'a>>,
}

impl<'a> Table<'a> {
    /// `header` is the number of records above the data, if the user has said.
    pub fn new(sample: &'a [Record], header: Option<usize>) -> Table<'a> {
        let (start, has_header) = match header {
            Some(start) => (start.min(sample.len()), start > 0 && !sample.is_empty()),
            None => find_start(sample),
        };
        let data: Vec<&Record> = sample[start..].iter().filter(|it| !it.is_comment()).collect();
        let usual = usual_width(data.iter().copied());
        let telling: Vec<&Record> =
            data.iter().copied().filter(|it| usual.is_none() || it.has_hand()).collect();
        let is_typical =
            |it: &&&Record| has_header || usual.is_none_or(|width| it.cells.len() >= width);
        let names =
            if has_header { column_names(&sample[start - 1], &data, usual) } else { Vec::new() };
        let column = |at| {
            let name = names.get(at).copied().unwrap_or_default();
            let shapes: Vec<_> = telling
                .iter()
                .filter(is_typical)
                .filter_map(|it| cells::shape(it.cell(at)))
                .collect();
            let cells = data.iter().filter(is_typical).map(|record| record.cell(at)).collect();
            let shape = cells::commonest(&shapes).map(|(shape, _)| shape);
            Column { at, name, heading: names::heading(name).map(|it| it.0), shape, cells }
        };
        let widest = data.iter().map(|it| it.cells.len()).max().unwrap_or(0);
        let mut columns: Vec<_> =
            (0..usual.unwrap_or(widest).max(names.len())).map(column).collect();
        // After an answer, a further cell is a step of it or another answer.
        if columns.last().is_some_and(|it| it.is(Shape::Answer)) {
            columns.extend((columns.len()..widest).map(column));
        }
        let headings = names.into_iter().map(String::from).collect();
        Table {
            blank: Plan { start, headings, roles: vec![Role::Ignore; columns.len()] },
            data,
            columns,
        }
    }

    pub fn has_header(&self) -> bool {
        !self.blank.headings.is_empty()
    }

    pub fn places(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        self.columns.iter().filter(|it| test(it)).map(|it| it.at).collect()
    }

    /// Whether a column always holds the sum of some others.
    pub fn is_sum(&self, column: usize, others: &[usize]) -> bool {
        let sums = self.data.iter().filter_map(|row| {
            let sum: Option<i64> = others.iter().map(|&at| cells::number(row.cell(at))).sum();
            Some(sum? == cells::number(row.cell(column))?)
        });
        others.len() > 1 && sums.clone().count() > 1 && sums.clone().all(|is_equal| is_equal)
    }
}

impl Column<'_> {
    pub fn is(&self, shape: Shape) -> bool {
        self.shape == Some(shape)
    }

    pub fn is_named(&self, heading: Heading) -> bool {
        self.heading == Some(heading)
    }

    pub fn is_whole(&self) -> bool {
        self.is(Shape::Number) || self.is(Shape::Run)
    }

    /// Whether four rows in five or more are `step` above the one before.
    pub fn rises_by(&self, step: i64) -> bool {
        let numbers: Vec<_> = self.cells.iter().map(|cell| cells::number(cell)).collect();
        let pairs = numbers
            .windows(2)
            .filter(|it| it[0].is_some() && it[0].map(|it| it + step) == it[1])
            .count();
        pairs > 0 && 5 * pairs >= 4 * (numbers.len() - 1)
    }
}

/// The number of cells that most records with a hand have.
fn usual_width<'a>(records: impl Iterator<Item = &'a Record>) -> Option<usize> {
    let widths: Vec<usize> = records.filter(|it| it.has_hand()).map(|it| it.cells.len()).collect();
    cells::commonest(&widths).map(|(width, _)| width)
}

/// Whatever follows a header is data, however bad. With none, only prose is passed over.
fn find_start(sample: &[Record]) -> (usize, bool) {
    let top = &sample[..sample.len().min(MAX_TITLES)];
    let is_title = |it: &Record| it.is_comment() || it.could_be_header() || it.is_prose();
    let first_hand = top.iter().position(|record| !is_title(record));
    let above = &top[..first_hand.unwrap_or(top.len())];
    let width = usual_width(sample[above.len()..].iter()).unwrap_or(1);
    let is_in_table = |it: &Record| width > 1 && it.filled().count() > 1 && it.cells.len() >= width;
    let names_cards = |it: &Record| {
        it.filled().any(|name| names::is(Heading::Card, name) || names::is(Heading::Hand, name))
    };
    let headers =
        (0..above.len()).filter(|&at| above[at].could_be_header() && !above[at].is_comment());
    let named = headers
        .clone()
        .filter(|&at| names_cards(&above[at]) && (width == 1 || above[at].cells.len() > 1));
    let header = (0..top.len().min(above.len() + 1))
        .find(|&at| sample[at].line == 0 || sets_hands(&sample[at], &sample[at + 1..]))
        .or(named.min_by_key(|&at| !is_in_table(&above[at])))
        .or(headers.clone().find(|&at| is_in_table(&above[at])))
        .or(headers.clone().rfind(|&at| {
            width == 1
                && above[at].filled().count() > 1
                && sample.get(at + 1).is_some_and(|it| it.filled().count() > 1)
        }));
    match header {
        Some(place) => (place + 1, true),
        None => (above.iter().position(is_in_table).or(first_hand).unwrap_or(0), false),
    }
}

/// Whether a record is a form's questions: hands, over rows that have working and no hands.
fn sets_hands(record: &Record, below: &[Record]) -> bool {
    let has_working =
        |at| below.iter().any(|row| cells::shape(row.cell(at)) == Some(Shape::Answer));
    let with_hands = || below.iter().filter(|row| row.filled().any(prompt::sets_hand)).count();
    record.cells.len() > 1
        && (0..record.cells.len()).any(|at| prompt::sets_hand(record.cell(at)) && has_working(at))
        && 2 * with_hands() < below.len()
}

/// Under `cards,target`, the unquoted `3,3,8,8,24` spreads the hand over several columns.
fn column_names<'a>(header: &'a Record, data: &[&Record], width: Option<usize>) -> Vec<&'a str> {
    let mut names: Vec<&str> = header.cells.iter().map(String::as_str).collect();
    let surplus = width.unwrap_or(0).saturating_sub(names.len());
    let is_card = |cell| matches!(cells::shape(cell), Some(Shape::Number | Shape::Uncommon));
    let is_spread =
        |&at: &usize| data.iter().any(|row| (at..=at + surplus).all(|at| is_card(row.cell(at))));
    if let Some(hand) =
        names.iter().position(|name| names::is(Heading::Hand, name)).filter(is_spread)
    {
        names.splice(hand..hand, vec![names[hand]; surplus]);
    }
    names
}
