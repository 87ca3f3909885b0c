use super::{Level, Rating, rate, weights::CURVE};

fn hands(highest: i32) -> impl Iterator<Item = [i32; 4]> {
    (1..=highest).flat_map(move |a| {
        (a..=highest).flat_map(move |b| {
            (b..=highest).flat_map(move |c| (c..=highest).map(move |d| [a, b, c, d]))
        })
    })
}

fn rated(cards: [i32; 4]) -> Rating {
    rate(cards, 24).expect("the hand is solvable")
}

#[test]
fn rates_as_many_hands_as_are_solvable() {
    for (highest, dealt, solvable) in [(9, 495, 404), (10, 715, 566), (13, 1820, 1362)] {
        assert_eq!(hands(highest).count(), dealt);
        let ratings = hands(highest).filter_map(|cards| rate(cards, 24));
        assert_eq!(ratings.count(), solvable);
    }
}

#[test]
fn every_deck_has_plenty_of_each_level() {
    for highest in [9, 10, 13] {
        let ratings: Vec<_> = hands(highest).filter_map(|cards| rate(cards, 24)).collect();
        for level in Level::ALL {
            let count = ratings.iter().filter(|r| r.level == level).count();
            assert!(count >= 25, "{count} {} hands to {highest}", level.key());
        }
    }
}

#[test]
fn the_sixteen_fraction_hands_are_expert() {
    let needs_fraction =
        |cards: &_| super::describe(*cards, 24).is_some_and(|hand| hand.needs_fraction);
    let fraction_hands: Vec<_> = hands(13).filter(needs_fraction).collect();
    assert_eq!(fraction_hands.len(), 16);
    assert!(fraction_hands.contains(&[3, 3, 8, 8]));
    for cards in fraction_hands {
        assert_eq!(rated(cards).level, Level::Expert, "{cards:?}");
    }
}

#[test]
fn card_order_does_not_matter() {
    for cards in [[1, 3, 4, 6], [2, 2, 7, 12], [5, 6, 8, 13]] {
        let orders = (0..256)
            .map(|code| [0, 2, 4, 6].map(|shift| (code >> shift) & 3))
            .filter(|order| (0..4).all(|place| order.contains(&place)));
        for order in orders {
            assert_eq!(rated(order.map(|place| cards[place])), rated(cards));
        }
    }
}

#[test]
fn well_known_hands_are_in_order() {
    for (easier, harder) in [
        ([6, 6, 6, 6], [2, 3, 4, 5]),
        ([1, 1, 3, 8], [1, 3, 3, 8]),
        ([1, 2, 3, 4], [1, 3, 4, 6]),
        ([2, 3, 4, 5], [1, 5, 5, 5]),
        ([3, 8, 8, 8], [3, 3, 8, 8]),
    ] {
        assert!(rated(easier).seconds < rated(harder).seconds, "{easier:?}");
    }
    assert_eq!(rated([6, 6, 6, 6]).level, Level::Easy);
    assert_eq!(rated([4, 4, 10, 10]).level, Level::Expert);
}

#[test]
fn refuses_what_it_cannot_rate() {
    assert_eq!(rate([1, 1, 1, 1], 24), None);
    for card in [i32::MIN, -1, 0, 14, i32::MAX] {
        assert_eq!(rate([card, 1, 4, 6], 24), None);
    }
    for target in [i32::MIN, -24, 0, 1000, i32::MAX] {
        assert_eq!(rate([10, 10, 10, 1], target), None);
    }
}

#[test]
fn other_targets_get_sensible_times() {
    for target in [10, 36, 100] {
        let mut seconds: Vec<_> =
            hands(13).filter_map(|cards| Some(rate(cards, target)?.seconds)).collect();
        seconds.sort_by(f32::total_cmp);
        let [quick, median, slow] = [1, 5, 9].map(|tenths| seconds[seconds.len() * tenths / 10]);
        assert!(
            (5.0..45.0).contains(&median) && slow > 1.3 * quick,
            "{target}: {quick} {median} {slow}"
        );
    }
    for (target, plain, hidden) in
        [(10, [1, 2, 3, 4], [1, 1, 5, 8]), (36, [9, 9, 9, 9], [1, 5, 7, 7])]
    {
        let seconds = |cards| rate(cards, target).unwrap().seconds;
        assert!(1.3 * seconds(plain) < seconds(hidden), "{target}");
    }
}

#[test]
fn seconds_rise_with_the_score() {
    let seconds = |tenths: i32| CURVE.seconds(f64::from(tenths) / 10.0) as f32;
    assert!((-200..300).all(|tenths| seconds(tenths) < seconds(tenths + 1)));
}
