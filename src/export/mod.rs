//! The files that are written for spreadsheets and programs.

mod lists;
mod reports;
mod results;

pub use lists::{list_cells, list_columns, list_csv};
pub use reports::{json_cards, problem_cells, report_cells, reports_csv};
pub use results::{results_csv, term_csv};
