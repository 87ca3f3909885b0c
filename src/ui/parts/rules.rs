//! The controls for rules, targets, decks and levels.

use leptos::prelude::*;

use super::controls::{button, choice, field, fieldset, switch};
use super::reactive::when;
use super::{each, group};
use crate::engine::difficulty::Level;
use crate::engine::{Op, Preset, Puzzle, Rules};
use crate::game::dealer::Order;
use crate::game::deck::Deck;
use crate::notation::hand::{self, HandError};
use crate::notation::print;
use crate::words::{common, faults};

/// A value that a control shows and changes.
pub struct Binding<T: 'static>(StoredValue<Accessors<T>>);

struct Accessors<T> {
    get: Box<dyn Fn() -> T + Send + Sync>,
    set: std::sync::Arc<dyn Fn(T) + Send + Sync>,
}

impl<T> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Binding<T> {}

impl<T: 'static> Binding<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Binding<T> {
        Binding(StoredValue::new(Accessors { get: Box::new(get), set: std::sync::Arc::new(set) }))
    }

    fn get(self) -> T {
        (self.0.read_value().get)()
    }

    fn change(self, change: impl FnOnce(&mut T)) {
        let mut value = untrack(|| self.get());
        change(&mut value);
        let set = self.0.read_value().set.clone();
        set(value);
    }
}

pub fn level_choice(
    chosen: impl Fn() -> Option<Level> + Send + 'static,
    choose: impl Fn(Option<Level>) + 'static,
) -> AnyView {
    let levels: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
    choice(common::LEVEL, &levels, |level| common::level(level).into(), chosen, choose)
}

pub fn deck_choice(
    chosen: impl Fn() -> Deck + Send + 'static,
    choose: impl Fn(Deck) + 'static,
) -> AnyView {
    choice(common::DECK, &Deck::ALL, |deck| common::deck(deck).into(), chosen, choose)
}

/// `enter` hears each target typed, or what is wrong with it. A blank field means 24.
pub fn target_field(start: i32, enter: impl Fn(Result<i32, HandError>) + 'static) -> AnyView {
    field(common::TARGET, start.to_string(), move |text| {
        let target = hand::read_target(&text).map(|target| target.unwrap_or(Puzzle::USUAL_TARGET));
        let fault = target.as_ref().err().map(faults::hand);
        enter(target);
        fault
    })
}

/// The preset and every switch. `beside` goes next to the preset.
pub fn rules_controls(rules: Binding<Rules>, beside: AnyView) -> AnyView {
    let op_switch = |op: Op| {
        let label = format!("{} ({})", common::op(op), print::sign(op));
        switch(
            label,
            move || rules.get().ops.contains(op),
            move |on| rules.change(|rules| rules.ops = rules.ops.with(op, on)),
        )
    };
    let preset = choice(
        common::GAME,
        &Preset::ALL,
        |preset| common::preset(preset).into(),
        move || rules.get().preset,
        move |preset| {
            rules.change(|rules| *rules = Rules::of(preset));
        },
    );
    let steps = vec![
        switch(
            common::FRACTIONS,
            move || rules.get().fractions,
            move |on| rules.change(|rules| rules.fractions = on),
        ),
        switch(
            common::NEGATIVES,
            move || rules.get().negatives,
            move |on| rules.change(|rules| rules.negatives = on),
        ),
    ];
    each([
        group("fields", vec![preset, beside]),
        fieldset(common::OPERATIONS, Op::all().map(op_switch).collect()),
        fieldset(common::STEPS, steps),
        button("button", common::RESET_RULES, move || {
            rules.change(|rules| *rules = Rules::default());
        }),
    ])
}

/// The deck and the level, where the rules have them.
pub fn deck_and_level(order: Binding<Order>) -> AnyView {
    let deck = move || {
        deck_choice(move || order.get().deck, move |deck| order.change(|order| order.deck = deck))
    };
    let level = move || {
        level_choice(
            move || order.get().level,
            move |level| order.change(|order| order.level = level),
        )
    };
    each([
        when(move || order.get().rules.preset == Preset::Classic, deck),
        when(move || order.get().has_levels(), level),
    ])
}

/// The rules that hands are dealt for, with the target and hand size where the preset leaves them open.
pub fn dealing_rules(order: Binding<Order>) -> AnyView {
    let rules = Binding::new(
        move || order.get().rules,
        move |rules| order.change(|order| order.rules = rules),
    );
    let open_choices = move || {
        let sizes: Vec<usize> = (Puzzle::MIN_CARDS..=Puzzle::MAX_CARDS).collect();
        each([
            target_field(order.get().target, move |target| {
                if let Ok(target) = target {
                    order.change(|order| order.target = target);
                }
            }),
            choice(
                common::HAND_SIZE,
                &sizes,
                |size| size.to_string(),
                move || order.get().size,
                move |size| {
                    order.change(|order| order.size = size);
                },
            ),
        ])
    };
    rules_controls(rules, when(move || order.get().rules.preset == Preset::Classic, open_choices))
}

/// How a target and rules differ from the usual, for the summary of a fold.
pub fn summary(rules: Rules, target: i32) -> String {
    let target = (target != Puzzle::USUAL_TARGET).then(|| format!("{} {target}", common::TARGET));
    let changes = (rules != Rules::of(rules.preset)).then(|| common::differences(rules));
    [Some(common::preset(rules.preset).into()), target, changes]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
