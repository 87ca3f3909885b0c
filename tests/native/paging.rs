//! Long lists, in pages.

use twenty_four::explore::Paging;

#[test]
fn pages_cover_the_list_and_know_their_neighbours() {
    let pages = [0, 1, 2].map(|page| Paging::new(page, 10, 25));
    assert_eq!(pages.map(Paging::items), [0..10, 10..20, 20..25]);
    assert_eq!(pages.map(Paging::previous), [None, Some(0), Some(1)]);
    assert_eq!(pages.map(Paging::next), [Some(1), Some(2), None]);
}

#[test]
fn a_list_that_has_shrunk_shows_its_last_page() {
    assert_eq!([16, 20, 0].map(|total| Paging::new(2, 10, total).items()), [10..16, 10..20, 0..0]);
    assert_eq!(Paging::new(usize::MAX, 10, 16).items(), 10..16);
}
