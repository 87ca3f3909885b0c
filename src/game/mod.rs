//! Every rule of play, as state and the moves that change it. Time, randomness and storage are
//! passed in.

pub mod answer;
pub mod atlas;
pub mod board;
pub mod calendar;
pub mod check;
pub mod coach;
pub mod course;
pub mod dealer;
pub mod deck;
pub mod grade;
pub mod judge;
pub mod key;
pub mod paging;
pub mod play;
pub mod progress;
pub mod random;
pub mod report;
pub mod saves;
pub mod set;
pub mod settings;
pub mod skill;
pub mod solver;
pub mod table;
