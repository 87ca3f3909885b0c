//! Splits JSON and JSON Lines into records. The names of objects' fields make a header.

use serde_json::Value;
use serde_json::value::RawValue;

use super::lines::{Line, Lines};
use super::{ListError, MAX_COLUMNS, MAX_ITEM_BYTES, Record, Records, SAMPLE, is_comment, place};

type Items<'a> = Box<dyn Iterator<Item = Result<Line, ListError>> + 'a>;

/// Whether the text opens with an object, or an array of arrays, objects or strings.
pub fn is_json(lines: &mut Lines) -> bool {
    let mut start = String::new();
    for at in 0..SAMPLE {
        let Some(line) = lines.peek(at).filter(|_| start.len() < 2) else { break };
        if !is_comment(line) {
            start.extend(line.chars().filter(|c| !c.is_whitespace()).take(2));
        }
    }
    ["{\"", "[[", "[{", "[\""].iter().any(|opening| start.starts_with(opening))
}

pub fn records(lines: Lines) -> Result<Records, ListError> {
    let mut items = items(lines)?;
    let first: Vec<Line> = items.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
    let mut names = Vec::new();
    for item in &first {
        if let Ok(Some(Value::Object(fields))) = parse(item) {
            let new: Vec<String> =
                fields.into_iter().map(|(name, _)| name).filter(|it| !names.contains(it)).collect();
            names.extend(new);
        }
        if names.len() >= MAX_COLUMNS {
            return Err(ListError::TooManyColumns);
        }
    }
    // A target may first appear far down the list, and must not be missed.
    if !names.is_empty() && !names.iter().any(|name| name == "target") {
        names.push("target".into());
    }
    let header = Record { line: 0, cells: names.clone() };
    let rows = first.into_iter().map(Ok).chain(items).map(move |item| record(&item?, &names));
    Ok(Box::new(std::iter::once(Ok(header)).chain(rows)))
}

/// The text of each item. JSON Lines stream, and one document is read whole.
fn items(mut lines: Lines) -> Result<Items, ListError> {
    let has_item_a_line = |line: &str| serde_json::from_str::<&RawValue>(line).is_ok();
    let mut filled = (0..SAMPLE).filter_map(|at| {
        lines.peek(at).filter(|line| !line.trim().is_empty()).map(has_item_a_line)
    });
    if filled.next() == Some(true) && filled.next().is_some() {
        return Ok(Box::new(lines));
    }
    let lines: Vec<Line> = lines.collect::<Result<_, _>>()?;
    let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    let Some(elements) = elements(&text) else { return Ok(Box::new(lines.into_iter().map(Ok))) };
    let (mut number, mut counted) = (1, 0);
    let item = |element: &RawValue| {
        let start = element.get().as_ptr().addr() - text.as_ptr().addr();
        number += text[counted..start].matches('\n').count();
        counted = start;
        Ok(Line { number, text: element.get().into() })
    };
    Ok(Box::new(elements.into_iter().map(item).collect::<Vec<_>>().into_iter()))
}

/// The elements of the document's list: itself, or the one list of hands in an object.
fn elements(text: &str) -> Option<Vec<&RawValue>> {
    let list = |text| serde_json::from_str::<Vec<&RawValue>>(text).ok();
    // Not `["A", "J", "Q", "K"]`, which is one hand.
    let holds_hands = |elements: &Vec<&RawValue>| {
        elements
            .iter()
            .take(SAMPLE)
            .any(|it| it.get().starts_with(['[', '{', '"']) && it.get().len() > 5)
    };
    if let Some(elements) = list(text) {
        return Some(elements).filter(holds_hands);
    }
    let fields: std::collections::BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let is_a_hand = fields.iter().any(|(name, value)| {
        super::names::is_hand(name) && !list(value.get()).is_some_and(|it| holds_hands(&it))
    });
    let inner =
        fields.values().filter(|_| !is_a_hand).filter_map(|it| list(it.get())).find(holds_hands);
    inner.or_else(|| Some(vec![serde_json::from_str(text).ok()?]))
}

fn parse(item: &Line) -> Result<Option<Value>, ListError> {
    match item.text.trim().trim_end_matches(',') {
        text if text.len() > MAX_ITEM_BYTES => Err(ListError::ItemTooLarge),
        text => Ok(serde_json::from_str(text).ok()),
    }
}

/// What is not JSON stays as it is, to be named as unreadable.
fn record(item: &Line, names: &[String]) -> Result<Record, ListError> {
    let texts: Vec<String> = match parse(item)? {
        Some(Value::Object(fields)) => {
            let texts: Vec<_> =
                names.iter().map(|name| fields.get(name).map(text).unwrap_or_default()).collect();
            if texts.iter().all(String::is_empty) { vec![item.text.clone()] } else { texts }
        }
        Some(Value::Array(values)) if !values.iter().all(Value::is_number) => {
            values.iter().map(text).collect()
        }
        Some(value) => vec![text(&value)],
        None => vec![item.text.clone()],
    };
    let mut cells = Vec::new();
    texts.iter().enumerate().try_for_each(|(column, cell)| place(&mut cells, column, cell))?;
    Ok(Record { line: item.number, cells })
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(values) => values.iter().map(text).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}
