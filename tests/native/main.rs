//! Every test that needs no browser, in one binary so that it links once.

mod classic;
mod other_rules;
mod support;
