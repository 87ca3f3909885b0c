//! The jobs of opening a file, and of checking a list.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::many_hands::Reporter;
use super::{Cache, Job, Message, Tell};
use crate::lists::{
    CheckedRow, Choices, Content, List, ListError, MAX_BYTES, Marking, Opened, Opening, Plan,
    Reading, Record,
};
use crate::notation::excerpt;

pub const MAX_ROWS: usize = 50_000;
const PREVIEW_ROWS: usize = 5;
const PREVIEW_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenFile {
    pub bytes: Arc<Vec<u8>>,
    pub opening: Opening,
}

impl Job for OpenFile {
    type Early = ();
    type Reply = Result<Opened, ListError>;

    fn run(self, _: &mut Cache, _: Tell<Self>) -> Self::Reply {
        #[cfg(feature = "files")]
        return self.opening.open(&self.bytes);
        // The page only ever sends this job.
        #[cfg(not(feature = "files"))]
        Err(ListError::Unreadable)
    }
}

/// Reads a list, and checks each row. How it is being read comes early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub content: Arc<Content>,
    pub marking: Marking,
    pub choices: Choices,
}

/// The top of a list, and what is made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub records: Vec<Record>,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub plan: Plan,
    /// None while the reading has a question.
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
        let top = list.sample.iter().take(list.reading.plan.start + PREVIEW_ROWS);
        let records = top.map(|it| Record {
            line: it.line,
            cells: it.cells.iter().map(shorten).collect(),
            ..Record::default()
        });
        Preview { records: records.collect(), reading: list.reading.clone() }
    }
}

impl Job for Check {
    type Early = Preview;
    type Reply = Result<Arc<Checked>, ListError>;

    fn run(self, _: &mut Cache, tell: Tell<Self>) -> Self::Reply {
        let content = match &*self.content {
            Content::Text(text) if text.chars().nth(MAX_BYTES).is_some() => {
                return Err(ListError::TooLarge);
            }
            Content::Text(text) => Content::Text(text.as_bytes()),
            Content::Cells(records) => Content::Cells(records.clone()),
        };
        let list = List::open(content, self.marking, &self.choices, false)?;
        tell(Message::Early(Preview::of(&list)));
        let (Reading { plan, question, .. }, mut rows, mut passed_over) =
            (list.reading.clone(), Vec::new(), Vec::new());
        for entry in list.entries().take_while(|_| question.is_none()) {
            let (record, own) = entry?;
            passed_over.extend((own.is_empty() && record.line > 0).then_some(record.line));
            rows.extend(own);
            if rows.len() > MAX_ROWS {
                return Err(ListError::TooManyRows);
            }
        }
        let mut reporter = Reporter::new(rows.len());
        let progress = &mut |share| tell(Message::Progress(share));
        let check = |row| self.marking.check(row, |hand| reporter.report(hand, progress));
        Ok(Arc::new(Checked { plan, rows: rows.into_iter().map(check).collect(), passed_over }))
    }
}
