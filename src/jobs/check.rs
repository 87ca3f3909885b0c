//! The job of checking a list.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::many_hands::Reporter;
use super::{Cache, Job, Message, Tell};
use crate::engine::Rules;
use crate::game::check::CheckedRow;
use crate::notation::excerpt;
use crate::notation::list::{Choices, Entry, List, ListError, MAX_BYTES, Plan, Record};

pub const MAX_ROWS: usize = 50_000;
const PREVIEW_ROWS: usize = 5;
const PREVIEW_CHARS: usize = 40;

/// Reads a list, and checks each row. How it is being read comes early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub file: Arc<Vec<u8>>,
    pub target: i32,
    pub rules: Rules,
    pub choices: Choices,
}

/// The top of a list, and what is made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub records: Vec<Record>,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub plan: Plan,
    pub rows: Vec<CheckedRow>,
    /// The lines of titles, the header and comments.
    pub passed_over: Vec<usize>,
}

impl Preview {
    fn of(list: &List) -> Preview {
        let shorten = |cell: &String| {
            let more = if cell.chars().nth(PREVIEW_CHARS).is_some() { "…" } else { "" };
            excerpt(cell, 0..PREVIEW_CHARS) + more
        };
        let top = list.sample.iter().take(list.plan.start + PREVIEW_ROWS);
        let records =
            top.map(|it| Record { line: it.line, cells: it.cells.iter().map(shorten).collect() });
        Preview { records: records.collect(), plan: list.plan.clone() }
    }
}

impl Job for Check {
    type Early = Preview;
    type Reply = Result<Arc<Checked>, ListError>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Self::Reply {
        if self.file.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let list = List::open(&self.file[..], self.rules.preset.hand_size(), &self.choices)?;
        tell(Message::Early(Preview::of(&list)));
        let (plan, mut rows, mut passed_over) = (list.plan.clone(), Vec::new(), Vec::new());
        for entry in list.entries() {
            match entry? {
                Entry::Row(_) if rows.len() == MAX_ROWS => return Err(ListError::TooManyRows),
                Entry::Row(row) => rows.push(row),
                Entry::PassedOver(line) => passed_over.extend((line > 0).then_some(line)),
            }
        }
        let mut reporter = Reporter::new(rows.len());
        let progress = &mut |share| tell(Message::Progress(share));
        let check = |row| {
            CheckedRow::new(row, self.target, self.rules, |hand| reporter.report(hand, progress))
        };
        Ok(Arc::new(Checked { plan, rows: rows.into_iter().map(check).collect(), passed_over }))
    }
}
