//! Measures the features of a hand and of each of its paths.

use super::features::{Feature, Vector, ZERO};
use super::model::{FITTED_WEIGHTS, path_ease};
use super::paths::{Path, Sighting, search};
use super::steps::{Operation, Step, Value};
use crate::engine;

/// Numbers up to this, or up to a larger target, are the familiar range.
const FAMILIAR: i32 = 24;

/// All the model knows of a solvable hand.
pub struct Description {
    pub hand: Vector,
    /// Never empty.
    pub paths: Vec<Vector>,
    pub needs_fraction: bool,
}

/// Every path of a rated hand, with the ease that the model gives it.
pub fn paths(mut cards: [i32; 4], target: i32) -> Vec<([engine::Step; 3], f64)> {
    let mut paths = Vec::new();
    if is_rated(cards, target) {
        cards.sort_unstable();
        let puzzle = Puzzle { cards, target };
        search(cards, target, &mut |sighting| {
            if let Sighting::Solution(path) = sighting {
                paths.push((
                    path.steps.map(Into::into),
                    path_ease(&puzzle.measure_path(path), &FITTED_WEIGHTS),
                ));
            }
        });
    }
    paths
}

fn is_rated(cards: [i32; 4], target: i32) -> bool {
    cards.iter().all(|card| (1..=13).contains(card)) && (1..=999).contains(&target)
}

/// `None` for the hands that [`rate`](super::rate) does not rate.
pub fn describe(mut cards: [i32; 4], target: i32) -> Option<Description> {
    if !is_rated(cards, target) {
        return None;
    }
    cards.sort_unstable();
    let puzzle = Puzzle { cards, target };

    let mut paths = Vec::new();
    let mut needs_fraction = true;
    let (mut openings, mut divisor_openings, mut early_targets) = (0, 0, 0);
    search(cards, target, &mut |sighting| match sighting {
        Sighting::Opening(step) => {
            if let Some(result) = step.result.whole() {
                openings += i32::from(result <= puzzle.familiar_limit());
                divisor_openings += i32::from(puzzle.has_divisor(result));
            }
        }
        Sighting::EarlyTarget => early_targets += 1,
        Sighting::Solution(path) => {
            needs_fraction &= path.steps.iter().any(|step| step.result.whole().is_none());
            paths.push(puzzle.measure_path(path));
        }
    });
    if paths.is_empty() {
        return None;
    }

    let mut hand = Tally(ZERO);
    hand.count(Feature::Baseline, true);
    hand.log(Feature::LogOpenings, openings);
    hand.log(Feature::LogDivisorOpenings, 1 + divisor_openings);
    hand.log(Feature::LogEarlyTargets, 1 + early_targets);
    hand.log(Feature::LogCardProduct, cards.iter().product::<i32>());
    for card in cards {
        hand.count(Feature::HalfTargetCards, 2 * card == target);
    }
    Some(Description { hand: hand.0, paths, needs_fraction })
}

struct Tally(Vector);

impl Tally {
    fn count(&mut self, feature: Feature, happens: bool) {
        self.0[feature as usize] += f64::from(happens);
    }

    fn log(&mut self, feature: Feature, size: impl Into<f64>) {
        self.0[feature as usize] += size.into().max(1.0).ln();
    }
}

/// A step on whole numbers that is not idle.
#[derive(Clone, Copy)]
struct Work {
    operation: Operation,
    left: i32,
    right: i32,
    result: i32,
}

impl Work {
    fn is_additive(self) -> bool {
        matches!(self.operation, Operation::Add | Operation::Subtract)
    }

    fn carries(self) -> bool {
        self.operation == Operation::Add && self.left % 10 + self.right % 10 > 10
    }

    fn borrows(self) -> bool {
        self.operation == Operation::Subtract && self.left % 10 < self.right % 10
    }
}

/// The kind of a step, and its numbers if it is a working step.
fn classify(step: &Step) -> (Feature, Option<Work>) {
    let (Some(left), Some(right), Some(result)) =
        (step.left.whole(), step.right.whole(), step.result.whole())
    else {
        return (Feature::FractionStep, None);
    };
    let kind = match step.operation {
        _ if right == 0 => return (Feature::WithZero, None),
        Operation::Multiply if right == 1 => return (Feature::TimesOne, None),
        Operation::Subtract | Operation::Divide if left == right => return (Feature::Cancel, None),
        Operation::Add => Feature::Add,
        Operation::Subtract => Feature::Subtract,
        Operation::Multiply => Feature::Multiply,
        Operation::Divide => Feature::Divide,
    };
    let work = Work { operation: step.operation, left, right, result };
    (kind, Some(work))
}

/// How many pairs among `values` are the operands of `step`.
fn ways_to_pick(values: &[Value], step: &Step) -> u32 {
    let copies = |operand| values.iter().filter(|&&value| value == operand).count() as u32;
    let lefts = copies(step.left);
    if step.left == step.right {
        lefts * lefts.saturating_sub(1) / 2
    } else {
        lefts * copies(step.right)
    }
}

struct Puzzle {
    /// Sorted.
    cards: [i32; 4],
    target: i32,
}

impl Puzzle {
    fn familiar_limit(&self) -> i32 {
        self.target.max(FAMILIAR)
    }

    fn has_divisor(&self, number: i32) -> bool {
        number > 1 && self.target % number == 0
    }

    fn measure_path(&self, path: &Path) -> Vector {
        let mut tally = Tally(ZERO);
        let mut works = [None; 3];
        for (place, step) in path.steps.iter().enumerate() {
            let (kind, work) = classify(step);
            tally.count(kind, true);
            works[place] = work;
            if let Some(work) = work {
                self.measure_work(work, place == 2, &mut tally);
            }
        }
        let two_pairs = path.held_back == path.steps[0].result;
        if !two_pairs {
            self.measure_chain(path, works, &mut tally);
        }
        self.measure_ending(works, &mut tally);
        self.measure_shape(path, two_pairs, &mut tally);
        tally.0
    }

    fn measure_work(&self, work: Work, is_last: bool, tally: &mut Tally) {
        let Work { operation, left, right, result } = work;
        let adds = operation == Operation::Add;
        let subtracts = operation == Operation::Subtract;
        let overshoot = f64::from(left.max(result)) / f64::from(self.familiar_limit());
        tally.log(Feature::LogResult, result);
        tally.log(Feature::LogOvershoot, overshoot);
        tally.count(Feature::PlusOne, adds && right == 1);
        tally.count(Feature::MinusOne, subtracts && right == 1);
        tally.count(Feature::PlusTwo, adds && right == 2);
        tally.count(Feature::Carry, work.carries());
        if !is_last {
            let both_odd = left % 2 == 1 && right % 2 == 1;
            tally.count(Feature::MakesDivisor, self.has_divisor(result));
            tally.count(Feature::Doubles, adds && left == right);
            tally.count(Feature::ScalesOdds, both_odd && !work.is_additive());
        }
    }

    /// A chain is a path in which each step takes the result of the one before.
    fn measure_chain(&self, path: &Path, works: [Option<Work>; 3], tally: &mut Tally) {
        let [first, middle, last] = works;
        if let Some(middle) = middle {
            let additive = middle.is_additive();
            let regroups = middle.carries() || middle.borrows();
            let large_product =
                middle.operation == Operation::Multiply && middle.left > 10 && middle.right > 2;
            let after_sum = first.is_some_and(|work| work.operation == Operation::Add);
            tally.count(Feature::MiddleByOne, additive && middle.right == 1);
            tally.count(Feature::MiddleCarryOrBorrow, regroups);
            tally.count(Feature::MiddleLargeProduct, large_product);
            tally.count(Feature::MiddleScalesSum, after_sum && !additive);
        }
        if last.is_some_and(Work::is_additive)
            && let Some(card) = path.held_back.whole()
        {
            tally.log(Feature::LogLastTerm, card);
            tally.count(Feature::LastTermIsHighest, card == self.cards[3]);
        }
    }

    fn measure_ending(&self, works: [Option<Work>; 3], tally: &mut Tally) {
        let [first, second, last] = works;
        if let Some(last) = last.filter(|work| !work.is_additive()) {
            tally.log(Feature::LogLastFactor, last.right.min(last.result));
        }
        let Some(ending) = last.or(second).or(first) else {
            return;
        };
        let evens = ending.left % 2 == 0 && ending.right % 2 == 0;
        let dealt = self.cards.contains(&ending.left) && self.cards.contains(&ending.right);
        let multiplies = ending.operation == Operation::Multiply;
        tally.count(Feature::EndsOnEvens, ending.is_additive() && evens);
        tally.count(Feature::EndsOnDealtFactors, multiplies && dealt);
    }

    fn measure_shape(&self, path: &Path, two_pairs: bool, tally: &mut Tally) {
        let [first, second, last] = &path.steps;
        let cards = self.cards.map(Value::of);
        let opens_high = ways_to_pick(&cards[2..], first) > 0;
        tally.count(Feature::TwoPairs, two_pairs);
        tally.count(Feature::RepeatsStep, first == second);
        tally.count(Feature::OpensWithHighestTwo, opens_high);
        tally.log(Feature::LogFirstStepWays, ways_to_pick(&cards, first));
        let second_ways = ways_to_pick(&path.after_first, second);
        tally.log(Feature::LogSecondStepWays, second_ways);

        let takes_first = if two_pairs { last } else { second };
        for (maker, taker) in [(first, takes_first), (second, last)] {
            let inverse = matches!(classify(taker).0, Feature::Subtract | Feature::Divide);
            let on_right = inverse && taker.right == maker.result;
            tally.count(Feature::ResultOnRight, on_right);
        }
    }
}
