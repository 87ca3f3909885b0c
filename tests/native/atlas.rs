//! The atlas, and its address.

use twenty_four::explore::{Query, by_total};
use twenty_four::hand::{Band, Report};
use twenty_four::notation::{Link, LinkError};

use crate::support::{all_hands, puzzle};

fn query(query: &str) -> Result<Query, LinkError> {
    Query::from_link(&Link::parse(&format!("#/atlas?{query}")))
}

#[test]
fn the_atlas_filters_and_sorts() {
    let reports: Vec<_> = all_hands().iter().map(Report::new).collect();
    let shown = |text| query(text).unwrap().filter.apply(&reports, &[]);
    assert_eq!(shown("show=unsolvable").len(), 458);
    assert_eq!(shown("holding=8,3,8").len(), 13);
    assert_eq!(shown("holding=8,8&show=fractions")[0].puzzle, puzzle("3,3,8,8"));
    assert_eq!(shown("sort=solutions")[0].solutions, 11);
    assert!(shown("show=solvable&sort=easiest").is_sorted_by_key(|report| report.expected_ms()));
    assert_eq!(shown("sort=easiest").last().unwrap().solutions, 0);

    let columns = by_total(&reports);
    let count = |band| columns.iter().map(|column| column.count(band)).sum::<usize>();
    assert_eq!((Band::all().map(count).sum(), count(Band::Impossible)), (1_820_usize, 458));
}

#[test]
fn the_link_keeps_the_page_and_every_choice() {
    let text = "deck=1-9&target=10&holding=3,3&level=hard&show=single&sort=hardest&page=6";
    let read = query(text).unwrap();
    assert_eq!((read.page, read.link().query()), (5, text.into()));
    assert_eq!(query(&query("").unwrap().link().query()), query(""));
}

#[test]
fn a_bad_parameter_is_named() {
    for (name, value) in [("page", "0"), ("show", "some"), ("sort", "up"), ("deck", "1-99")] {
        assert_eq!(
            query(&format!("{name}={value}")),
            Err(LinkError::Value { name, value: value.into() })
        );
    }
}
