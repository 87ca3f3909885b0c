//! The teacher's tools, which the page fetches and shows through `browser::tools`.

use std::any::Any;

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

/// On show until it is freed.
#[wasm_bindgen]
pub struct Screen {
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
pub fn show(host: HtmlElement, language: &str) -> Screen {
    Screen { _mounted: twenty_four::ui::tools::mount(host, language) }
}

fn main() {}
