//! A link for a camera to read.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::words::common;

/// The white border that the standard asks for.
const MARGIN: i32 = 4;

#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Low) else {
        return view! { <p class="notice">{common::TOO_LONG_FOR_QR.text()}</p> }.into_any();
    };
    let mut squares = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(squares, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=common::QR_CODE.text()>
            <rect width="100%" height="100%" />
            <path d=squares />
        </svg>
    }
    .into_any()
}
