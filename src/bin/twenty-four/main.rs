//! The command line: the page's own solver and checker, with flags for what its links say.

mod check;
mod deal;
mod in_order;
mod list_file;
mod summary;
mod targets;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use serde_json::json;
use twenty_four::export::json_cards;
use twenty_four::hand::every_answer;
use twenty_four::lists::Marking;
use twenty_four::notation::{Link, LinkError, hand};
use twenty_four::words::{faults, solve};

use crate::check::Check;
use crate::deal::Deal;
use crate::targets::Targets;

/// An exact solver and answer checker for the 24 game.
#[derive(Parser)]
#[command(name = "twenty-four", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    game: Game,
    /// Print JSON Lines
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print each distinct solution of a hand. Exits with 0 if there is one, 1 if none was found, and 2 for bad input
    Solve {
        /// Such as 3 3 8 8, A J Q K, 1/2 0.25 7 3, or 6 6 2 x with 20 22 24 x. Put -- before a hand with a card such as -1/2. With -, the hand is read from standard input
        #[arg(required = true, allow_negative_numbers = true)]
        cards: Vec<String>,
    },
    /// Print a CSV row for each hand of a list, grading any answers. Exits with 2 if the list cannot be read
    Check(Check),
    /// Print a CSV row for each of some distinct solvable hands. Exits with 2 if there are not enough
    Deal(Deal),
    /// Print a CSV row for each hand of a list, with the whole numbers that it makes. Exits with 2 if the list cannot be read
    Targets(Targets),
}

#[derive(Args)]
struct Game {
    /// The number to make, where a hand does not say [default: 24]
    #[arg(long, global = true, allow_negative_numbers = true)]
    target: Option<String>,
    /// classic, krypto or countdown
    #[arg(long, global = true)]
    rules: Option<String>,
    /// Extra operations: any of pow,root,log,sqrt,fact
    #[arg(long, global = true)]
    ops: Option<String>,
    /// Operations to take away: any of add,sub,mul,div
    #[arg(long, global = true, value_name = "OPS")]
    without: Option<String>,
    /// Whether a step may make a fraction
    #[arg(long, global = true, value_name = "on|off")]
    fractions: Option<String>,
    /// Whether a step may make a negative number
    #[arg(long, global = true, value_name = "on|off")]
    negatives: Option<String>,
}

enum Failure {
    /// What to tell the user.
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl Game {
    fn read(&self) -> Result<Marking, Failure> {
        let flags = [
            ("target", &self.target),
            ("rules", &self.rules),
            ("ops", &self.ops),
            ("without", &self.without),
            ("fractions", &self.fractions),
            ("negatives", &self.negatives),
        ];
        let link = flags.into_iter().fold(Link::default(), |link, (name, value)| {
            link.with(name, value.as_deref().unwrap_or_default())
        });
        let marking = |target| {
            Ok(Marking {
                target: self.target.as_ref().and(Some(target)),
                rules: link.rules()?,
                ..Marking::default()
            })
        };
        link.target().and_then(marking).map_err(|error| {
            Failure::Input(match error {
                LinkError::Value { name, value } => format!("--{name} cannot be “{value}”."),
                other => faults::link(&other),
            })
        })
    }
}

fn solve(cards: &[String], marking: Marking, as_json: bool) -> Result<ExitCode, Failure> {
    let text = match cards {
        [dash] if dash == "-" => {
            io::read_to_string(io::stdin()).map_err(|error| Failure::Input(error.to_string()))?
        }
        _ => cards.join(" "),
    };
    let puzzle = marking.puzzle(hand::read(&text));
    let puzzle = puzzle.map_err(|error| Failure::Input(faults::hand(&error)))?;
    let solutions = every_answer(&puzzle);
    let mut out = io::BufWriter::new(io::stdout().lock());
    for solution in &solutions {
        if as_json {
            writeln!(
                out,
                "{}",
                json!({ "cards": json_cards(&puzzle), "target": puzzle.target(), "solution": solution })
            )?;
        } else {
            writeln!(out, "{solution}")?;
        }
    }
    out.flush()?;
    if solutions.is_empty() {
        let verdict = if marking.rules.is_decidable() { solve::UNSOLVABLE } else { solve::UNKNOWN };
        complain(&format!("{}.", verdict.with(&[&puzzle.target()])));
    }
    Ok(ExitCode::from(u8::from(solutions.is_empty())))
}

fn run(cli: Cli) -> Result<ExitCode, Failure> {
    let marking = cli.game.read()?;
    match cli.command {
        Command::Solve { cards } => return solve(&cards, marking, cli.json),
        Command::Check(check) => check.run(marking, cli.json)?,
        Command::Deal(deal) => deal.run(marking, cli.json)?,
        Command::Targets(targets) => targets.run(marking, cli.json)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Unlike `eprintln!`, it does not panic when standard error is full or closed.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn main() -> ExitCode {
    let message = match run(Cli::parse()) {
        Ok(status) => return status,
        // Whoever was reading, such as `head`, has had enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => error.to_string(),
        Err(Failure::Input(message)) => message,
    };
    complain(&format!("error: {message}"));
    ExitCode::from(2)
}
