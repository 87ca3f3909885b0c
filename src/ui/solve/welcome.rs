//! What the solver offers before it has a hand.

use leptos::prelude::*;

use crate::engine::Puzzle;
use crate::game::solver::Edit;
use crate::notation::link::Link;
use crate::notation::route::Route;
use crate::ui::parts::{Glyph, Place, Tiles};
use crate::words::{learn, solve};

const FAMOUS: [[u8; 4]; 4] = [[3, 3, 8, 8], [1, 5, 5, 5], [1, 3, 4, 6], [4, 4, 7, 7]];

#[component]
pub fn Welcome(edit: Callback<Edit>) -> impl IntoView {
    let famous = move |cards: [u8; 4]| {
        view! {
            <button class="button sample" on:click=move |_| edit.run(Edit::Hold(Puzzle::classic(cards)))>
                <Tiles cards=cards.map(Into::into).into() />
            </button>
        }
    };
    view! {
        <h2 class="caption">{solve::FAMOUS.text()}</h2>
        <div class="samples">{FAMOUS.map(famous).collect_view()}</div>
        <div class="places-list">
            <Place href=Link::to(Route::Play).href() glyph=Glyph::Cards name=solve::PLAY about=solve::PLAY_ABOUT />
            <Place href=Link::to(Route::Learn).href() glyph=Glyph::Book name=learn::HEADING about=learn::ABOUT />
        </div>
    }
}
