//! Every test that needs no browser, in one binary so that it links once.

mod answers;
mod classic;
mod coach;
mod dealing;
mod hands;
mod other_rules;
mod saves;
mod sessions;
mod sheets;
mod support;
mod table;
