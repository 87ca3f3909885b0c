//! Thinking backwards from the target, as a teacher does.
//!
//! The last step of any solution joins one card to what the other three make, or one pair to the other.
//! Each way that it could go says exactly what the other cards would have to make, and the search says
//! whether they can. A few such leads tell how a solution is found, and all of them prove that there is none.

use crate::engine::{Card, Exact, Expr, Op, Problem, Puzzle, Rules, Step};

/// More failures than this, before the try that works, are no longer worth telling.
const MOST_MISSES: usize = 3;

/// Where the value that is kept stands in the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// In the order in which people try them.
const TRIES: [(Op, Side); 6] = [
    (Op::Mul, Side::Left),
    (Op::Add, Side::Left),
    (Op::Sub, Side::Right),
    (Op::Sub, Side::Left),
    (Op::Div, Side::Right),
    (Op::Div, Side::Left),
];

/// What is set aside while the other cards are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    Card(Card),
    /// What two cards make.
    Pair(Step),
}

/// A question: can these cards make that value?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Ascending.
    pub from: Vec<Card>,
    pub need: Exact,
    pub is_made: bool,
    /// The step that it would make possible.
    pub step: Step,
}

/// One line of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    pub turn: Turning,
    pub lead: Lead,
    /// How two cards do it.
    pub by: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    Keep(Card),
    /// The same card, with another sign.
    Again,
    /// Of the three that are left.
    ThenKeep(Card),
    FirstPair,
    OtherPair,
}

impl Turning {
    pub fn card(self) -> Option<Card> {
        if let Turning::Keep(card) | Turning::ThenKeep(card) = self { Some(card) } else { None }
    }
}

/// Whether its every last step can be listed.
pub fn can_explain(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    puzzle.cards().len() == 4
        && !puzzle.has_unknowns()
        && rules.is_decidable()
        && !rules.may_leave_cards()
}

/// The tries that lead a person to `solution`.
pub fn how_to_find(puzzle: &Puzzle, solution: &Expr) -> Option<Vec<Thought>> {
    let rules = can_explain(puzzle).then(|| puzzle.rules())?;
    let spare = with_spare_pair(puzzle, solution);
    let solution = spare.as_ref().unwrap_or(solution);
    let last_step = |expr: &Expr| expr.steps(rules).ok()?.pop();
    let card_of =
        |expr: &Expr| puzzle.cards().iter().copied().find(|&card| Expr::card(card) == *expr);
    let thought = |turn, part: &Expr, whole: &Expr| {
        let (made, mut from) =
            (last_step(part)?, leaves(part).into_iter().map(card_of).collect::<Option<Vec<_>>>()?);
        from.sort_unstable();
        let (need, by) = (made.result.clone(), (from.len() == 2).then_some(made));
        Some(Thought {
            turn,
            lead: Lead { from, need, is_made: true, step: last_step(whole)? },
            by,
        })
    };
    let Some((card, three)) = kept_and_rest(solution) else {
        let [first, other] = solution.operands() else { return None };
        let pairs = [
            thought(Turning::FirstPair, first, solution)?,
            thought(Turning::OtherPair, other, solution)?,
        ];
        let is_obvious = spare.is_some() || is_times_table(&pairs[0].lead);
        return Some(
            times_table_miss(puzzle, None)
                .filter(|_| !is_obvious)
                .into_iter()
                .chain(pairs)
                .collect(),
        );
    };
    let (card, (second, two)) = (card_of(card)?, kept_and_rest(three)?);
    let mut found = thought(Turning::Keep(card), three, solution)?;
    let tries = leads(puzzle, &card.into(), &found.lead.from);
    let misses = if is_times_table(&found.lead) { 0 } else { MOST_MISSES };
    let earlier =
        tries.into_iter().filter(|it| !it.is_made && is_natural(it) && it.need != it.step.result);
    let earlier = earlier.take_while(|it| rank(it, card) < rank(&found.lead, card)).take(misses);
    let mut turns = [Turning::Keep(card)].into_iter().chain(std::iter::repeat(Turning::Again));
    let own: Vec<_> =
        earlier.zip(&mut turns).map(|(lead, turn)| Thought { turn, lead, by: None }).collect();
    found.turn = if own.is_empty() { Turning::Keep(card) } else { Turning::Again };
    let mut thoughts: Vec<_> = times_table_miss(puzzle, Some(card))
        .filter(|_| misses > 0 && own.is_empty())
        .into_iter()
        .collect();
    thoughts.extend(
        own.into_iter().chain([found, thought(Turning::ThenKeep(card_of(second)?), two, three)?]),
    );
    Some(thoughts)
}

/// Every way that the last step could go. For an impossible hand, none of them is made.
pub fn every_last_step(puzzle: &Puzzle) -> Vec<(Kept, Vec<Lead>)> {
    let mut cards = puzzle.cards().to_vec();
    cards.sort_unstable();
    let without = |places: &[usize]| {
        (0..4).filter(|at| !places.contains(at)).map(|at| cards[at]).collect::<Vec<_>>()
    };
    let singles =
        (0..4).map(|at| (Kept::Card(cards[at]), leads(puzzle, &cards[at].into(), &without(&[at]))));
    let mut ways: Vec<_> = singles.collect();
    // The lowest card is in one pair or the other, so it has only three partners to try.
    for partner in 1..4 {
        let mut values = Vec::new();
        for (op, side) in TRIES {
            let step = take(puzzle.rules(), op, side, &cards[partner].into(), &cards[0].into());
            if let Some(step) = step.filter(|step| !values.contains(&step.result)) {
                values.push(step.result.clone());
                ways.push((
                    Kept::Pair(step.clone()),
                    leads(puzzle, &step.result, &without(&[0, partner])),
                ));
            }
        }
    }
    // Equal cards give the same ways twice.
    let is_first = |at: usize| !ways[..at].contains(&ways[at]);
    (0..ways.len()).filter(|&at| is_first(at)).map(|at| ways[at].clone()).collect()
}

fn take(rules: Rules, op: Op, side: Side, kept: &Exact, other: &Exact) -> Option<Step> {
    let (left, right) = if side == Side::Left { (kept, other) } else { (other, kept) };
    Step::take(rules, op, left.clone(), Some(right.clone())).ok()
}

/// What the cards `from` would have to make, for each sign that could join them to `kept`.
fn leads(puzzle: &Puzzle, kept: &Exact, from: &[Card]) -> Vec<Lead> {
    let (rules, target) = (puzzle.rules(), Exact::from(puzzle.target()));
    let lead = |(op, side)| {
        let need = match (op, side) {
            (Op::Mul, _) => Exact::apply(Op::Div, &target, kept),
            (Op::Add, _) => Exact::apply(Op::Sub, &target, kept),
            (Op::Sub, Side::Right) => Exact::apply(Op::Add, &target, kept),
            (_, Side::Right) => Exact::apply(Op::Mul, &target, kept),
            (_, Side::Left) => Exact::apply(op, kept, &target),
        }
        .ok()?;
        let step = take(rules, op, side, kept, &need).filter(|step| step.result == target)?;
        let problem = Problem {
            values: from.iter().map(|card| card.value()).collect(),
            target: need.as_rational()?,
            rules,
        };
        Some(Lead { from: from.into(), is_made: problem.any_solution().is_some(), need, step })
    };
    let mut leads: Vec<Lead> = Vec::new();
    for lead in TRIES.into_iter().filter_map(lead) {
        leads.extend(leads.iter().all(|it| it.need != lead.need).then_some(lead));
    }
    leads
}

/// The first thing that anyone tries, where it fails: a card that goes into the target.
fn times_table_miss(puzzle: &Puzzle, except: Option<Card>) -> Option<Thought> {
    let mut cards = puzzle.cards().to_vec();
    cards.sort_unstable();
    let mut tried = (0..cards.len())
        .rev()
        .filter(|&at| Some(cards[at]) != except && cards.get(at + 1) != Some(&cards[at]));
    tried.find_map(|at| {
        let others = [&cards[..at], &cards[at + 1..]].concat();
        let lead = leads(puzzle, &cards[at].into(), &others).into_iter().find(is_times_table)?;
        (!lead.is_made).then_some(Thought { turn: Turning::Keep(cards[at]), lead, by: None })
    })
}

fn is_times_table(lead: &Lead) -> bool {
    let Step { op, left, right, .. } = &lead.step;
    *op == Op::Mul
        && is_natural(lead)
        && left.is_whole()
        && *left != 1.into()
        && *right != Some(1.into())
}

/// Nobody looks for a fraction or a negative number until the whole numbers have failed.
fn is_natural(lead: &Lead) -> bool {
    lead.need.is_whole() && lead.need.signum() == Ok(1)
}

/// How late a person would try it.
fn rank(lead: &Lead, kept: Card) -> usize {
    let Step { op, left, .. } = &lead.step;
    let side = if matches!(op, Op::Add | Op::Mul) || *left == kept.into() {
        Side::Left
    } else {
        Side::Right
    };
    TRIES
        .iter()
        .position(|it| *it == (*op, side))
        .filter(|_| is_natural(lead))
        .unwrap_or(TRIES.len())
}

/// `12 × 2 + 10 − 10` is found as two cards that make the target, and two that cancel out.
fn with_spare_pair(puzzle: &Puzzle, solution: &Expr) -> Option<Expr> {
    let (last, three) = kept_and_rest(solution)?;
    let (other, pair) = kept_and_rest(three)?;
    let makes_target = pair.steps(puzzle.rules()).ok()?.pop()?.result == puzzle.target().into();
    let (join, cancel) = if matches!(solution.op()?, Op::Add | Op::Sub) {
        (Op::Add, Op::Sub)
    } else {
        (Op::Mul, Op::Div)
    };
    let regrouped =
        Expr::binary(join, pair.clone(), Expr::binary(cancel, other.clone(), last.clone()));
    (makes_target && last == other && regrouped.steps(puzzle.rules()).is_ok()).then_some(regrouped)
}

/// The lone card of a last step, and the rest, unless it joins two pairs.
fn kept_and_rest(expr: &Expr) -> Option<(&Expr, &Expr)> {
    match expr.operands() {
        [card @ Expr::Number(_), rest] | [rest, card @ Expr::Number(_)] => Some((card, rest)),
        _ => None,
    }
}

fn leaves(expr: &Expr) -> Vec<&Expr> {
    if expr.op().is_none() { vec![expr] } else { expr.operands().iter().flat_map(leaves).collect() }
}
