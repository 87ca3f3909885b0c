//! A game as versions 1 and 2 saved it, in a slot that several games shared.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::mode::Mode;
use super::run::Run;
use super::session::Session;
use crate::deal::Order;
use crate::hand::{Board, Ending, HandInPlay, Hint, Move};
use crate::notation::{Day, Link};
use crate::player::{ModeName, Outcome, Saves};
use crate::sitting::Context;
use crate::store::{Id, Saved, gather_hand};

#[derive(Serialize, Deserialize)]
struct Slotted {
    mode: ModeName,
    day: Day,
    #[serde(default)]
    at: i64,
    round: Value,
    sprint: Option<Run>,
    #[serde(default)]
    points: Option<u32>,
}

impl Saved for Slotted {
    fn is_sound(&self) -> bool {
        self.session().is_some_and(|session| session.is_sound())
    }
}

#[derive(Deserialize)]
struct OldRound {
    id: Option<Id>,
    dealt_after: Option<i64>,
    hand: HandInPlay,
    hinted: bool,
    spoiled: bool,
    outcome: Option<Outcome>,
    #[serde(default)]
    hints: Vec<OldHint>,
    declared: Option<i32>,
}

#[derive(Deserialize)]
struct OldHint {
    grade: Hint,
    way: Vec<Move>,
    made: usize,
}

impl Slotted {
    fn session(&self) -> Option<Session> {
        let (&Slotted { mode, day, at, .. }, mut round) = (self, self.round.clone());
        gather_hand(&mut round, self.round.get("hand")?.clone())?;
        let old: OldRound = serde_json::from_str(&round.to_string()).ok()?;
        let mut hand = old.hand;
        let last = old.hints.last().map(|hint| Board::after(&hand.board().puzzle, &hint.way));
        hand.help.way = last.and_then(|it| Some(it.tile(it.moves().last()?.slot())?.expr.clone()));
        hand.help.hints = old.hints.iter().map(|hint| (hint.grade, hint.made)).collect();
        hand.help.needs_fraction =
            old.hints.iter().any(|it| it.grade == Hint::Fraction && it.made == 0);
        hand.help.was_given = old.hinted;
        // Version 1 gave no identity, and every tab must arrive at the same one.
        let id = old.id.unwrap_or(Id::of_text(&format!("{day} {}", Link::query_of(&hand.puzzle))));
        let (dealt_after, sprint) = (old.dealt_after.unwrap_or(i64::MAX), self.sprint.clone());
        let mut session =
            Session { mode, day, at, id, dealt_after, is_spoiled: old.spoiled, hand, sprint };
        old.outcome.inspect(|&outcome| session.end_in(outcome));
        session.hand.ending = match session.hand.ending {
            Some(Ending::Solved) if session.hand.found.is_empty() => Some(Ending::Impossible),
            ending => old.declared.map(Ending::Declared).or(ending),
        };
        Some(session)
    }
}

/// Moves out of its slot the first session that a game `claims`, with any Countdown points.
pub fn claim_earlier(
    mode: &dyn Mode,
    order: Order,
    context: &mut Context,
    claims: &mut dyn FnMut(&Session, &Context) -> bool,
) -> Option<(Session, Option<u32>)> {
    let dealt = match order.technique {
        Some(_) => "technique",
        None if order.is_rated() || mode.name() != ModeName::Practice => mode.name().key(),
        None => "variant",
    };
    let linked = mode
        .linked_hand()
        .map(|hand| Id::of_text(&[mode.name().key(), &Link::query_of(hand)].concat()));
    let slots = linked
        .map(|id| format!("linked:{}", id.0 % 16))
        .into_iter()
        .chain([dealt.into(), "daily".into()]);
    slots.map(|slot| format!("round:{slot}")).find_map(|name| {
        let old: Slotted = context.saves.load(&name)?;
        let mut session = old.session().filter(|session| claims(session, context))?;
        session.dealt_after =
            session.dealt_after.min(context.saves.progress().order_so_far(context.now));
        context.saves.revise::<Slotted>(&name, None);
        Some((session, old.points))
    })
}

/// An earlier release resumed a mode's game whatever deck and level had been chosen since.
pub fn earlier_order(mode: ModeName, usual: Order, saves: &mut Saves) -> Option<Order> {
    let Session { hand, sprint, .. } =
        saves.load::<Slotted>(&format!("round:{}", mode.key()))?.session()?;
    let fits = |order: &Order| match &sprint {
        Some(run) => !run.is_over() && run.class == Some(order.class()),
        None => hand.ending.is_none() && order.could_deal(&hand.puzzle),
    };
    [usual, Order { level: None, ..usual }].into_iter().chain(Order::classes()).find(fits)
}
