//! The searches that the page asks for.
//!
//! A job that is sure to fit in a frame is done on the spot, and any other in the Web Worker, by
//! the same code. A new job implements [`Job`] and is named in `requests!` below.

mod check;
mod many_hands;
mod one_hand;
mod sets;

pub use check::{Check, Checked, MAX_ROWS, OpenFile, Preview};
pub use many_hands::{DealLesson, Reports, SolvedBy};
pub use one_hand::{
    FORMS_SHOWN, FindNearest, FindReach, FindSwap, ListForms, ListPage, PER_PAGE, REACH_SHOWN,
    Solve, Solved,
};
pub use sets::{Briefs, FromAtlas, MarkSets, Solvable, WorkOut};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::deal::Deal;
use crate::engine::{Puzzle, Solutions};
use crate::hand::Question;
use crate::hand::Report;

pub trait Job: Clone + PartialEq + Send + Sync + Into<Request> + 'static {
    /// What can be shown before the end.
    type Early: Clone + Send + Sync + Serialize + DeserializeOwned;
    type Reply: Send + Sync + Serialize + DeserializeOwned;

    /// Whether it is sure to fit in a frame.
    fn is_instant(&self) -> bool {
        false
    }

    fn run(self, cache: &mut Cache, tell: Tell<Self>) -> Self::Reply;
}

/// What a job sends back. `Done` comes once, and last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message<Early, Reply> {
    /// The share done, from 0 to 1.
    Progress(f32),
    Early(Early),
    Done(Reply),
}

pub type MessageOf<J> = Message<<J as Job>::Early, <J as Job>::Reply>;
pub type Tell<'a, J> = &'a mut dyn FnMut(MessageOf<J>);

/// What spares a second search.
#[derive(Default)]
pub struct Cache {
    /// The last hand solved, for its pages and forms.
    solved: Option<(Puzzle, Solutions)>,
    /// The last hands reported on, for the atlas.
    reports: Vec<Report>,
}

/// Does a job from start to finish.
pub fn perform<J: Job>(job: J, cache: &mut Cache, tell: Tell<J>) {
    let reply = job.run(cache, tell);
    tell(Message::Done(reply));
}

macro_rules! requests {
    ($($worker:ident: $($job:ident),*;)*) => {
        /// Any job, on its way to a worker.
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($($job($job),)*)*
        }

        impl Request {
            /// The name of the program that does it.
            pub fn worker(&self) -> &'static str {
                match self {
                    $($(Request::$job(_))|* => stringify!($worker),)*
                }
            }
        }

        $($(impl From<$job> for Request {
            fn from(job: $job) -> Request {
                Request::$job(job)
            }
        })*

        /// A worker's side: does an encoded request, and sends each message back encoded.
        pub fn $worker(request: &[u8], cache: &mut Cache, send: &mut dyn FnMut(&[u8])) -> Option<()> {
            match postcard::from_bytes(request).ok()? {
                $(Request::$job(job) => perform(job, cache, &mut |message| {
                    send(&postcard::to_allocvec(&message).unwrap_or_default());
                }),)*
                _ => return None,
            }
            Some(())
        })*
    };
}

// The opener is apart, so that only those who open a file wait for its tables of encodings.
requests! {
    solver: Solve, ListPage, ListForms, FindNearest, FindReach, FindSwap, Question, Deal, DealLesson,
        SolvedBy, Reports, Check, Briefs, WorkOut, Solvable, MarkSets, FromAtlas;
    opener: OpenFile;
}
