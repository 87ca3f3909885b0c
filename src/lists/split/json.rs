//! Splits JSON and JSON Lines into records. The names of objects' fields make a header.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::lines::{Line, Lines};
use crate::lists::names::{self, Heading};
use crate::lists::record::{
    ListError, MAX_COLUMNS, MAX_ITEM_BYTES, Record, Records, SAMPLE, is_comment,
};
use crate::notation::reply;

type Items<'a> = Box<dyn Iterator<Item = Result<Line, ListError>> + 'a>;

/// Whether the text opens with an object, or an array of arrays, objects or strings.
pub fn is_json(lines: &mut Lines) -> bool {
    let top = lines.top().into_iter().filter(|line| !is_comment(line));
    let start: String = top.flat_map(str::chars).filter(|c| !c.is_whitespace()).take(2).collect();
    ["{\"", "[[", "[{", "[\""].iter().any(|opening| start.starts_with(opening))
}

pub fn records(lines: Lines) -> Result<Records, ListError> {
    let (mut items, shared_target) = items(lines)?;
    let mut first: Vec<Line> = Vec::new();
    while first.len() < SAMPLE
        && first.last().is_none_or(|it| !it.is_latest || it.text.is_empty())
        && let Some(item) = items.next()
    {
        first.push(item?);
    }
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
    let header = Record { cells: names.clone(), ..Record::default() };
    let rows = first
        .into_iter()
        .map(Ok)
        .chain(items)
        .flat_map(|item| item.map_or_else(|error| vec![Err(error)], each_hand))
        .map(move |item| record(item?, &names, &shared_target));
    Ok(Box::new(std::iter::once(Ok(header)).chain(rows)))
}

/// The text of each item, and of any target that stands once beside them. JSON Lines stream, and one
/// document is read whole.
fn items(mut lines: Lines) -> Result<(Items, String), ListError> {
    let (is_live, top) = (lines.is_live, lines.top());
    let is_object = |line: &str| line.starts_with("{\"") && line.ends_with('}');
    let is_item = |line: &str| is_object(line) || serde_json::from_str::<&RawValue>(line).is_ok();
    let is_whole_list =
        |line: &str| is_object(line) && elements(line).is_some_and(|it| it.len() > 1);
    if top
        .iter()
        .find(|it| !is_comment(it))
        .is_some_and(|first| is_item(first) && (top.len() > 1 || is_live && !is_whole_list(first)))
    {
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
        Ok(Line { number, text: element.get().into(), is_latest: false })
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
    names::is(Heading::Target, name)
}

/// A line that is a list of hands, or of objects, stands for each of them.
fn each_hand(item: Line) -> Vec<Result<Line, ListError>> {
    let is_list = item.text.trim_start().starts_with('[') && item.text.len() <= MAX_ITEM_BYTES;
    let list = is_list.then(|| serde_json::from_str::<Vec<&RawValue>>(&item.text).ok()).flatten();
    match list.filter(|it| !it.is_empty() && it.iter().all(|it| it.get().starts_with(['[', '{']))) {
        Some(list) => list.iter().map(|it| Ok(Line { text: it.get().into(), ..item })).collect(),
        None => vec![Ok(item)],
    }
}

/// Lifts the fields of objects within an object up beside its own. One whose name is taken has its path.
fn flattened(object: Map<String, Value>) -> Map<String, Value> {
    let (nested, own): (Map<_, _>, Map<_, _>) = object.into_iter().partition(|it| it.1.is_object());
    // Several replies to one hand get a column each. Steps, and a key's solutions, stay together.
    let has_replies = |(name, value): &(String, Value)| {
        let texts: Vec<&str> =
            value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let is_step = |it: &&str| it.len() < 30 && it.contains('=');
        let are_steps = texts.iter().all(is_step)
            && texts.iter().any(|it| it.matches(['+', '-', '*', '/']).count() == 1);
        let is_reply = |it: &&str| it.len() > 30 || reply::has_working(it);
        texts.iter().any(is_reply)
            && !are_steps
            && !names::is(Heading::Key, name)
            && !names::is(Heading::Hand, name)
    };
    let (samples, mut flat): (Map<_, _>, Map<_, _>) = own.into_iter().partition(has_replies);
    for (name, replies) in &samples {
        let column = |at| if at == 1 { name.clone() } else { format!("{name}.{at}") };
        flat.extend(
            replies
                .as_array()
                .into_iter()
                .flatten()
                .zip(1..)
                .map(|(it, at)| (column(at), it.clone())),
        );
    }
    for (outer, inner) in nested {
        let Value::Object(inner) = inner else { continue };
        for (name, value) in flattened(inner) {
            flat.insert(
                if flat.contains_key(&name) { format!("{outer}.{name}") } else { name },
                value,
            );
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
        names::is(Heading::Hand, name) && !list(value.get()).is_some_and(|it| holds_hands(&it))
    });
    let inner =
        fields.values().filter(|_| !is_a_hand).filter_map(|it| list(it.get())).find(holds_hands);
    inner.or_else(|| Some(vec![serde_json::from_str(text).ok()?]))
}

fn parse(item: &Line) -> Result<Option<Value>, ListError> {
    match item.text.trim().trim_end_matches(',') {
        text if text.len() > MAX_ITEM_BYTES => Err(ListError::ItemTooLarge),
        // Python writes `NaN`, which is not JSON.
        text => Ok(serde_json::from_str(text)
            .or_else(|_| serde_json::from_str(&text.replace("NaN", "null")))
            .ok()
            .map(|value| match value {
                Value::Object(object) => Value::Object(flattened(object)),
                other => other,
            })),
    }
}

/// What is not JSON stays as it is, to be named as unreadable.
fn record(item: Line, names: &[String], shared_target: &str) -> Result<Record, ListError> {
    let mut record = item.record(Vec::new());
    let texts: Vec<String> = match parse(&item)? {
        Some(Value::Object(fields)) => {
            let texts: Vec<_> =
                names.iter().map(|name| fields.get(name).map(text).unwrap_or_default()).collect();
            let or_shared = |(own, name): (String, &String)| {
                if own.is_empty() && is_target(name) { shared_target.into() } else { own }
            };
            if texts.iter().all(String::is_empty) {
                vec![item.text]
            } else {
                record.object = Some(item.text);
                texts.into_iter().zip(names).map(or_shared).collect()
            }
        }
        Some(Value::Array(values)) if !values.iter().all(Value::is_number) => {
            values.iter().map(text).collect()
        }
        Some(value) if shared_target.is_empty() => vec![text(&value)],
        Some(value) => vec![format!("{} = {shared_target}", text(&value))],
        None => {
            record.object = item.text.trim_start().starts_with('{').then(String::new);
            vec![item.text]
        }
    };

    texts.iter().enumerate().try_for_each(|(column, cell)| record.place(column, cell))?;
    Ok(record)
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(values) => {
            let element = |it: &Value| if it.is_null() { it.to_string() } else { text(it) };
            let parts: Vec<_> = values.iter().map(element).collect();
            parts.join(if parts.iter().any(|it| it.contains('=')) { "\n" } else { " " })
        }
        // A message of a chat.
        Value::Object(message) if message.contains_key("content") => {
            format!("\n{}", text(&message["content"]))
        }
        other => other.to_string(),
    }
}
