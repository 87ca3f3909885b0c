//! Splits JSON and JSON Lines into records. The names of objects' fields make a header.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::lines::{Line, Lines};
use super::{
    ListError, MAX_COLUMNS, MAX_ITEM_BYTES, Record, Records, Role, SAMPLE, is_comment, names, place,
};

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
    let (mut items, shared_target) = items(lines)?;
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
    if !names.is_empty() && !names.iter().any(|name| is_target(name)) {
        names.push("target".into());
    }
    let header = Record { line: 0, cells: names.clone() };
    let rows = first
        .into_iter()
        .map(Ok)
        .chain(items)
        .map(move |item| record(&item?, &names, &shared_target));
    Ok(Box::new(std::iter::once(Ok(header)).chain(rows)))
}

/// The text of each item, and of any target that stands once beside them. JSON Lines stream, and one
/// document is read whole.
fn items(mut lines: Lines) -> Result<(Items, String), ListError> {
    let has_item_a_line = |line: &str| serde_json::from_str::<&RawValue>(line).is_ok();
    let mut filled = (0..SAMPLE).filter_map(|at| {
        lines.peek(at).filter(|line| !line.trim().is_empty()).map(has_item_a_line)
    });
    if filled.next() == Some(true) && filled.next().is_some() {
        return Ok((Box::new(lines), String::new()));
    }
    let lines: Vec<Line> = lines.collect::<Result<_, _>>()?;
    let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    let Some(elements) = elements(&text) else {
        return Ok((Box::new(lines.into_iter().map(Ok)), String::new()));
    };
    let (mut number, mut counted) = (1, 0);
    let item = |element: &RawValue| {
        let start = element.get().as_ptr().addr() - text.as_ptr().addr();
        number += text[counted..start].matches('\n').count();
        counted = start;
        Ok(Line { number, text: element.get().into() })
    };
    let items = elements.into_iter().map(item).collect::<Vec<_>>();
    let target = fields(&text).and_then(|fields| {
        let (_, target) = fields.into_iter().find(|(name, _)| is_target(name))?;
        Some(target.get().trim_matches('"').to_owned())
    });
    Ok((Box::new(items.into_iter()), target.unwrap_or_default()))
}

fn fields(text: &str) -> Option<BTreeMap<String, &RawValue>> {
    serde_json::from_str(text).ok()
}

fn is_target(name: &str) -> bool {
    names::role(name) == Some(Role::Target)
}

/// Lifts the fields of objects within an object up beside its own, which keep their names.
fn flattened(object: Map<String, Value>) -> Map<String, Value> {
    let mut flat = Map::new();
    for (name, value) in object {
        if let Value::Object(inner) = value {
            for (name, value) in flattened(inner) {
                flat.entry(name).or_insert(value);
            }
        } else {
            flat.insert(name, value);
        }
    }
    flat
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
    let fields = fields(text)?;
    let is_a_hand = fields.iter().any(|(name, value)| {
        names::is_hand(name) && !list(value.get()).is_some_and(|it| holds_hands(&it))
    });
    let inner =
        fields.values().filter(|_| !is_a_hand).filter_map(|it| list(it.get())).find(holds_hands);
    inner.or_else(|| Some(vec![serde_json::from_str(text).ok()?]))
}

fn parse(item: &Line) -> Result<Option<Value>, ListError> {
    match item.text.trim().trim_end_matches(',') {
        text if text.len() > MAX_ITEM_BYTES => Err(ListError::ItemTooLarge),
        text => Ok(serde_json::from_str(text).ok().map(|value| match value {
            Value::Object(object) => Value::Object(flattened(object)),
            other => other,
        })),
    }
}

/// What is not JSON stays as it is, to be named as unreadable.
fn record(item: &Line, names: &[String], shared_target: &str) -> Result<Record, ListError> {
    let texts: Vec<String> = match parse(item)? {
        Some(Value::Object(fields)) => {
            let texts: Vec<_> =
                names.iter().map(|name| fields.get(name).map(text).unwrap_or_default()).collect();
            let or_shared = |(own, name): (String, &String)| {
                if own.is_empty() && is_target(name) { shared_target.into() } else { own }
            };
            if texts.iter().all(String::is_empty) {
                vec![item.text.clone()]
            } else {
                texts.into_iter().zip(names).map(or_shared).collect()
            }
        }
        Some(Value::Array(values)) if !values.iter().all(Value::is_number) => {
            values.iter().map(text).collect()
        }
        Some(value) if shared_target.is_empty() => vec![text(&value)],
        Some(value) => vec![format!("{} = {shared_target}", text(&value))],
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
