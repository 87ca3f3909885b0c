//! Reads the players' times: a header, then rows that start like `1 2 3 4,7.5`.

use twenty_four::engine::difficulty::{Description, describe};

const FEWEST_HANDS: usize = 100;

pub struct Sample {
    pub description: Description,
    pub seconds: f64,
}

pub fn read(path: &str) -> Result<Vec<Sample>, String> {
    let text = std::fs::read_to_string(path).map_err(|cause| cause.to_string())?;
    let mut samples = Vec::new();
    for (row, number) in text.lines().zip(1..).skip(1) {
        if !row.trim().is_empty() {
            samples.push(parse(row).map_err(|cause| format!("line {number}: {cause}"))?);
        }
    }
    if samples.len() < FEWEST_HANDS {
        return Err(format!("a fit needs at least {FEWEST_HANDS} hands"));
    }
    Ok(samples)
}

fn parse(row: &str) -> Result<Sample, &'static str> {
    let mut fields = row.split(',');
    let cards = fields.next().and_then(parse_cards);
    let cards = cards.ok_or("expected four cards")?;
    let seconds = fields
        .next()
        .and_then(|field| field.trim().parse::<f64>().ok())
        .filter(|seconds| seconds.is_finite() && *seconds > 0.0)
        .ok_or("expected a time in seconds")?;
    let description = describe(cards, 24).ok_or("not a solvable hand of cards from 1 to 13")?;
    Ok(Sample { description, seconds })
}

fn parse_cards(field: &str) -> Option<[i32; 4]> {
    let cards: Result<Vec<i32>, _> = field.split_whitespace().map(str::parse).collect();
    cards.ok()?.try_into().ok()
}
