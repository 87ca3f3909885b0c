//! Refits the difficulty model to players' times and prints how well it predicts unseen hands.
//!
//! `cargo run --release --example fit_difficulty -- PATH/human-times.csv [--write]`

mod data;
mod fit;
mod least_squares;
mod validate;

use std::fmt::Write;
use std::process::ExitCode;

use twenty_four::engine::difficulty::features::Feature;

use fit::Model;

const USAGE: &str = "usage: fit_difficulty PATH/human-times.csv [--write]";
const WEIGHTS_FILE: &str = "src/engine/difficulty/weights.rs";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (path, write) = match arguments.as_slice() {
        [path] if !path.starts_with("--") => (path, false),
        [path, flag] if flag == "--write" => (path, true),
        _ => return Err(USAGE.into()),
    };
    let samples = data::read(path).map_err(|cause| format!("{path}: {cause}"))?;
    println!("{} hands, {} weights", samples.len(), Feature::ALL.len());
    validate::report(&samples);

    if write {
        let model = Model::fit(&samples.iter().collect::<Vec<_>>());
        if model.curve.slope <= 0.0 {
            return Err("the fitted time does not rise with the score; nothing written".into());
        }
        let file = format!("{}/{WEIGHTS_FILE}", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(&file, source(&model)).map_err(|cause| format!("{file}: {cause}"))?;
        println!("wrote {WEIGHTS_FILE}");
    }
    Ok(())
}

fn source(model: &Model) -> String {
    let mut rows = String::new();
    for (feature, weight) in Feature::ALL.iter().zip(model.weights) {
        writeln!(rows, "    (Feature::{feature:?}, {weight:.4}),").expect("a string takes text");
    }
    format!(
        "\
//! Written by the `fit_difficulty` example: refit instead of editing.

// A fitted number may happen to resemble a mathematical constant.
#![allow(clippy::approx_constant)]

use super::features::Feature;
use super::model::Curve;

/// A positive weight makes a hand easier.
pub const WEIGHTS: &[(Feature, f64)] = &[
{rows}];

pub const CURVE: Curve = Curve {{
    offset: {:.4},
    slope: {:.4},
}};
",
        model.curve.offset, model.curve.slope
    )
}
