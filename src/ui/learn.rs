//! The rules, a hand worked through, and first hands to try.

use leptos::prelude::*;

use super::parts::{HandOnShow, Tiles, math};
use crate::engine::{Card, Puzzle, Rules};
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::words::learn;

const EXAMPLE: [u8; 4] = [1, 2, 6, 7];
/// Two cards, then three, then four.
const FIRST_HANDS: [&[u8]; 3] = [&[3, 8], &[1, 5, 4], &[1, 2, 3, 4]];

#[component]
pub fn Learn() -> impl IntoView {
    let example = Puzzle::classic(EXAMPLE);
    let steps = example.problem().good_solution().and_then(|expr| expr.steps(example.rules()).ok());
    let steps = steps.iter().flatten().map(|step| view! { <li>{math(step)}</li> }).collect_view();
    view! {
        <div class="screen narrow">
            <h1>{learn::HEADING.text()}</h1>
            <p class="lead">{learn::THE_RULES.text()}</p>
            <div class="felt example">
                <div class="hand"><HandOnShow cards=example.cards().to_vec() /></div>
                <ol class="finds">{steps}</ol>
            </div>
            <h2>{learn::YOUR_TURN.text()}</h2>
            <div class="places-list">
                {FIRST_HANDS.map(|hand| view! { <FirstHand cards=hand.iter().copied().map(Card::from).collect() /> }).collect_view()}
            </div>
            <h2>{learn::GOOD_TO_KNOW.text()}</h2>
            <ul class="points">
                {[learn::PICTURES, learn::PAIRS, learn::FRACTIONS, learn::SAMENESS]
                    .map(|point| view! { <li>{point.text()}</li> })
                    .collect_view()}
            </ul>
        </div>
    }
}

#[component]
fn FirstHand(cards: Vec<Card>) -> impl IntoView {
    let name = learn::WITH_CARDS.with(&[&cards.len()]);
    Puzzle::new(cards.clone(), Puzzle::USUAL_TARGET, Rules::default()).ok().map(|hand| {
        view! {
            <a class="place first-hand" href=Link::to(Route::Play).with_puzzle(&hand).href()>
                <b>{name}</b>
                <Tiles cards />
            </a>
        }
    })
}
