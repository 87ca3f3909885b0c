//! The definitions in docs/reference/rules.md, followed to the letter with no care for speed. It shares no
//! logic with the search: it builds every tree, and compares formulas by evaluating them at a point.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use num_rational::Ratio;
use num_traits::{One, Signed, Zero};
use twenty_four::engine::{Exact, Expr, Op, OpSet, Preset, Puzzle};

type Value = Ratio<i128>;

struct Tree {
    value: Value,
    node: Node,
}

enum Node {
    Card(usize),
    Step(Op, Rc<Tree>, Rc<Tree>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Counts {
    pub solutions: usize,
    pub forms: usize,
    pub needs_fractions: bool,
}

impl Counts {
    /// What the engine says.
    pub fn searched(puzzle: &Puzzle) -> Counts {
        let mut found = puzzle.problem().solve();
        Counts {
            solutions: found.len(),
            forms: found.form_count(),
            needs_fractions: found.needs_fractions(),
        }
    }
}

pub fn count(puzzle: &Puzzle) -> Counts {
    let cards = numbers(puzzle);
    let (listed, groups) = listed(puzzle);
    let solutions: BTreeSet<_> = listed.iter().map(|tree| groups.solution(tree)).collect();
    Counts {
        solutions: solutions.len(),
        forms: listed.iter().map(|tree| form(tree, &cards)).collect::<BTreeSet<_>>().len(),
        needs_fractions: !listed.is_empty()
            && listed.iter().all(|tree| steps(tree).iter().any(|(_, value)| !value.is_integer())),
    }
}

fn numbers(puzzle: &Puzzle) -> Vec<Value> {
    puzzle.cards().iter().map(|card| card.value()).collect()
}

fn target(puzzle: &Puzzle) -> Value {
    i128::from(puzzle.target()).into()
}

fn leaves(values: impl IntoIterator<Item = Value>) -> Vec<Rc<Tree>> {
    let leaf = |(at, value)| Rc::new(Tree { value, node: Node::Card(at) });
    values.into_iter().enumerate().map(leaf).collect()
}

/// Every tree over as many of `leaves` as the game wants used, legal or not.
fn finished(leaves: &[Rc<Tree>], puzzle: &Puzzle, only: Option<Value>) -> Vec<Rc<Tree>> {
    let all = (1 << leaves.len()) - 1;
    let mut trees: Vec<Vec<Rc<Tree>>> = vec![Vec::new(); all + 1];
    for set in 1..=all {
        trees[set] = trees_of(set, leaves, &trees, only.filter(|_| set == all));
    }
    let first = if puzzle.rules().preset == Preset::Countdown { 1 } else { all };
    let finished = trees.drain(first..).flatten();
    finished.filter(|tree| only.is_none_or(|only| tree.value == only)).collect()
}

/// The trees that the solver lists, and the solutions that they fall into.
fn listed(puzzle: &Puzzle) -> (Vec<Rc<Tree>>, Groups) {
    let cards = leaves(puzzle.cards().iter().map(|card| card.value()));
    let hits = finished(&cards, puzzle, Some(target(puzzle)));
    let mut groups = Groups { points: points(&numbers(puzzle)), parents: HashMap::new() };
    let mut legal: Vec<_> = hits.iter().filter(|tree| is_legal(tree, puzzle)).cloned().collect();
    if puzzle.rules().preset == Preset::Countdown {
        let writable: BTreeSet<_> = legal.iter().map(|tree| groups.formula(tree)).collect();
        let is_padded = |tree: &&Rc<Tree>| {
            drops(tree).iter().any(|rest| writable.contains(&groups.formula(rest)))
        };
        let padded: BTreeSet<_> =
            hits.iter().filter(is_padded).map(|tree| groups.formula(tree)).collect();
        legal.retain(|tree| !padded.contains(&groups.formula(tree)));
    } else {
        for tree in &hits {
            groups.link_to_drops(tree);
        }
    }
    (legal, groups)
}

/// Every whole number that the cards make.
pub fn whole_results(puzzle: &Puzzle) -> BTreeSet<i128> {
    let trees = finished(&leaves(puzzle.cards().iter().map(|card| card.value())), puzzle, None);
    let whole = trees.iter().filter(|tree| tree.value.is_integer() && is_legal(tree, puzzle));
    whole.map(|tree| tree.value.to_integer()).collect()
}

/// For each way from `tiles` to the target, whether it takes or makes a fraction.
pub fn fractions_of_ways(puzzle: &Puzzle, tiles: Vec<Value>) -> Vec<bool> {
    fn has_fraction(tree: &Tree) -> bool {
        !tree.value.is_integer()
            || matches!(&tree.node, Node::Step(_, left, right) if has_fraction(left) || has_fraction(right))
    }
    let ways = finished(&leaves(tiles), puzzle, Some(target(puzzle)));
    ways.iter().filter(|tree| is_legal(tree, puzzle)).map(|tree| has_fraction(tree)).collect()
}

/// Names for the solutions that `tiles` lead to, in a game that uses every card.
pub fn solutions_from(puzzle: &Puzzle, tiles: &[Expr]) -> BTreeSet<u128> {
    fn tree(expr: &Expr, cards: &mut Vec<Rc<Tree>>) -> Rc<Tree> {
        match expr {
            Expr::Number(value) => {
                cards.remove(cards.iter().position(|card| card.value == *value).unwrap())
            }
            Expr::Binary(op, pair) => {
                Rc::new(step(*op, &tree(&pair[0], cards), &tree(&pair[1], cards)).unwrap())
            }
            Expr::Unary(..) => unreachable!("only + − × ÷ are known here"),
        }
    }
    let mut cards = leaves(puzzle.cards().iter().map(|card| card.value()));
    let tiles: Vec<_> = tiles.iter().map(|tile| tree(tile, &mut cards)).collect();
    let (ways, groups) = (finished(&tiles, puzzle, Some(target(puzzle))), listed(puzzle).1);
    ways.iter().filter(|tree| is_legal(tree, puzzle)).map(|tree| groups.solution(tree)).collect()
}

fn step(op: Op, left: &Rc<Tree>, right: &Rc<Tree>) -> Option<Tree> {
    let value = match op {
        Op::Add => left.value + right.value,
        Op::Sub => left.value - right.value,
        Op::Mul => left.value * right.value,
        _ if right.value.is_zero() => return None,
        _ => left.value / right.value,
    };
    Some(Tree { value, node: Node::Step(op, left.clone(), right.clone()) })
}

fn trees_of(
    set: usize,
    leaves: &[Rc<Tree>],
    smaller: &[Vec<Rc<Tree>>],
    only: Option<Value>,
) -> Vec<Rc<Tree>> {
    if set.is_power_of_two() {
        return vec![leaves[set.ilog2() as usize].clone()];
    }
    let mut trees = Vec::new();
    for part in (1..set).filter(|part| part & set == *part) {
        for op in
            Op::BASIC.into_iter().filter(|op| part < set ^ part || matches!(op, Op::Sub | Op::Div))
        {
            for left in &smaller[part] {
                let made = smaller[set ^ part].iter().filter_map(|right| step(op, left, right));
                trees.extend(
                    made.filter(|tree| only.is_none_or(|only| tree.value == only)).map(Rc::new),
                );
            }
        }
    }
    trees
}

fn steps(tree: &Tree) -> Vec<(Op, Value)> {
    match &tree.node {
        Node::Card(_) => Vec::new(),
        Node::Step(op, left, right) => {
            [steps(left), steps(right), vec![(*op, tree.value)]].concat()
        }
    }
}

fn is_legal(tree: &Tree, puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    steps(tree).into_iter().all(|(op, value)| {
        rules.ops.contains(op)
            && (rules.fractions || value.is_integer())
            && (rules.negatives
                || value.is_positive()
                || value.is_zero() && rules.preset != Preset::Countdown)
    })
}

fn form(tree: &Rc<Tree>, cards: &[Value]) -> String {
    match &tree.node {
        Node::Card(at) => cards[*at].to_string(),
        Node::Step(op @ (Op::Add | Op::Mul), ..) => {
            let mut parts: Vec<_> =
                parts(tree, *op, None, false).iter().map(|(part, _)| form(part, cards)).collect();
            parts.sort();
            format!("{op:?}{parts:?}")
        }
        Node::Step(op, left, right) => {
            format!("{op:?}({},{})", form(left, cards), form(right, cards))
        }
    }
}

/// The terms or factors of a run, each with whether it is subtracted or divides.
fn parts(
    tree: &Rc<Tree>,
    forward: Op,
    backward: Option<Op>,
    inverted: bool,
) -> Vec<(Rc<Tree>, bool)> {
    match &tree.node {
        Node::Step(op, left, right) if *op == forward || Some(*op) == backward => [
            parts(left, forward, backward, inverted),
            parts(right, forward, backward, inverted ^ (*op != forward)),
        ]
        .concat(),
        _ => vec![(tree.clone(), inverted)],
    }
}

/// Every tree that dropping one idle group leaves.
fn drops(tree: &Rc<Tree>) -> Vec<Rc<Tree>> {
    let Node::Step(op, left, right) = &tree.node else { return Vec::new() };
    let mut found: Vec<Rc<Tree>> = Vec::new();
    found.extend(drops(left).iter().filter_map(|left| step(*op, left, right)).map(Rc::new));
    found.extend(drops(right).iter().filter_map(|right| step(*op, left, right)).map(Rc::new));
    let is_sum = matches!(op, Op::Add | Op::Sub);
    let (forward, backward) = if is_sum { (Op::Add, Op::Sub) } else { (Op::Mul, Op::Div) };
    let parts = parts(tree, forward, Some(backward), false);
    for group in 1..(1 << parts.len()) - 1 {
        let (idle, mut rest): (Vec<_>, Vec<_>) =
            parts.iter().enumerate().partition(|(at, _)| group >> at & 1 == 1);
        let values = idle.iter().map(|(_, (part, inverted))| match (is_sum, inverted) {
            (_, false) => part.value,
            (true, true) => -part.value,
            (false, true) => part.value.recip(),
        });
        rest.sort_by_key(|(_, (_, inverted))| *inverted);
        let is_idle = if is_sum {
            values.sum::<Value>().is_zero()
        } else {
            values.product::<Value>().is_one()
        };
        if let (true, (_, (lead, false))) = (is_idle, rest[0]) {
            found.extend(rest[1..].iter().try_fold(lead.clone(), |left, (_, (part, inverted))| {
                step(if *inverted { backward } else { forward }, &left, part).map(Rc::new)
            }));
        }
    }
    found
}

const PRIME: u128 = (1 << 61) - 1;

/// An arbitrary number for each card's letter, under every way of swapping equal cards.
fn points(cards: &[Value]) -> Vec<Vec<u128>> {
    // Hashed, since letters from a recurrence obey identities that would merge different formulas.
    let letter =
        |at: usize| u128::from(BuildHasherDefault::<DefaultHasher>::default().hash_one(at)) % PRIME;
    let mut orders = vec![Vec::new()];
    for card in cards {
        let longer = |order: &Vec<usize>| -> Vec<Vec<usize>> {
            let free = (0..cards.len()).filter(|at| cards[*at] == *card && !order.contains(at));
            free.map(|at| [&order[..], &[at]].concat()).collect()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders.into_iter().map(|order| order.into_iter().map(letter).collect()).collect()
}

/// The value at `point` as a numerator and a denominator.
fn evaluate(tree: &Tree, point: &[u128]) -> (u128, u128) {
    let (op, left, right) = match &tree.node {
        Node::Card(at) => return (point[*at], 1),
        Node::Step(op, left, right) => (op, left, right),
    };
    let ((a, b), (c, d)) = (evaluate(left, point), evaluate(right, point));
    let (top, bottom) = match op {
        Op::Add => (a * d + c * b, b * d),
        Op::Sub => (a * d + (PRIME - c) * b, b * d),
        Op::Mul => (a * c, b * d),
        _ => (a * d, b * c),
    };
    (top % PRIME, bottom % PRIME)
}

struct Groups {
    points: Vec<Vec<u128>>,
    parents: HashMap<u128, u128>,
}

impl Groups {
    fn formula(&self, tree: &Tree) -> u128 {
        let at = |point: &Vec<u128>| {
            let (top, bottom) = evaluate(tree, point);
            let inverse = num_integer::Integer::extended_gcd(&(bottom as i128), &(PRIME as i128)).x;
            top * inverse.rem_euclid(PRIME as i128) as u128 % PRIME
        };
        self.points.iter().map(at).min().unwrap()
    }

    fn solution(&self, tree: &Tree) -> u128 {
        self.root(self.formula(tree))
    }

    fn root(&self, formula: u128) -> u128 {
        std::iter::successors(Some(formula), |formula| self.parents.get(formula).copied())
            .last()
            .unwrap()
    }

    fn link_to_drops(&mut self, tree: &Rc<Tree>) {
        for rest in drops(tree) {
            let (own, other) = (self.root(self.formula(tree)), self.root(self.formula(&rest)));
            if own != other {
                self.parents.insert(own, other);
            }
            self.link_to_drops(&rest);
        }
    }
}

/// Every rational that a few cards make, with at most two `√` or `!` in a row.
pub fn values(cards: &[i32], ops: OpSet) -> BTreeSet<Value> {
    root_multiples(cards, ops).values().filter_map(Exact::as_rational).collect()
}

/// The same for rational multiples of one square root, which every step must be, by their terms.
fn root_multiples(cards: &[i32], ops: OpSet) -> BTreeMap<Vec<(i128, Value)>, Exact> {
    let keyed = |value: Exact| (value.terms().to_vec(), value);
    let apply = |op, left: &Exact, right: &Exact| {
        let value = Exact::apply(op, left, right).ok().filter(|value| value.terms().len() <= 1)?;
        let square = || Exact::apply(Op::Mul, &value, &value).ok()?.as_rational();
        let size = value.as_rational().or_else(square)?;
        (size.numer().abs().max(*size.denom()) <= 10i128.pow(12)).then(|| keyed(value))
    };
    let mut found = BTreeMap::new();
    if let [card] = cards {
        found.extend([keyed((*card).into())]);
    }
    for part in 1..(1 << cards.len()) - 1 {
        let side = |side| -> Vec<i32> {
            (0..cards.len()).filter(|at| part >> at & 1 == side).map(|at| cards[at]).collect()
        };
        let rights = root_multiples(&side(0), ops);
        for left in root_multiples(&side(1), ops).values() {
            for op in ops.iter().filter(|op| !op.is_unary()) {
                found.extend(rights.values().filter_map(|right| apply(op, left, right)));
            }
        }
    }
    for _ in 0..2 {
        for value in found.clone().values() {
            found.extend(
                ops.iter().filter(|op| op.is_unary()).filter_map(|op| apply(op, value, value)),
            );
        }
    }
    found
}
