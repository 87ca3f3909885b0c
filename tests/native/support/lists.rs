//! Checks a file as the page does.

use twenty_four::jobs::{Cache, Check, Checked, Job, Message};
use twenty_four::lists::{Choices, ListError, Marking, Opening, Reading};
use twenty_four::notation::print;

pub fn check_with(
    file: impl AsRef<[u8]>,
    marking: Marking,
    choices: Choices,
) -> Result<(Reading, Checked), ListError> {
    let job =
        Check { content: Opening::default().open(file.as_ref())?.content.into(), marking, choices };
    let mut reading = None;
    let checked = job.run(&mut Cache::default(), &mut |message| {
        if let Message::Early(preview) = message {
            reading = Some(preview.reading);
        }
    })?;
    Ok((reading.unwrap(), Checked::clone(&checked)))
}

pub fn read(file: impl AsRef<[u8]>) -> (Reading, Checked) {
    check_with(file, Marking::default(), Choices::default()).unwrap()
}

pub fn checked(file: impl AsRef<[u8]>) -> Checked {
    read(file).1
}

/// `1 2 3 4 → 10 correct; problem`, as the reference data has it.
pub fn outline(checked: &Checked) -> String {
    let rows = checked.rows.iter().map(|row| {
        let Ok(report) = &row.report else { return "problem".into() };
        let cards = print::hand(&report.puzzle.sorted(), " ");
        let target =
            Some(report.puzzle.target()).filter(|&it| it != 24).map(|it| format!("→ {it}"));
        [Some(cards), target, row.mark.map(|it| it.state().into())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    });
    rows.collect::<Vec<_>>().join("; ")
}

pub fn labels(checked: &Checked) -> String {
    checked.rows.iter().map(|row| row.label.as_str()).collect::<Vec<_>>().join("; ")
}
