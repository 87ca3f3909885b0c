//! Small line drawings. The words beside them carry the meaning.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Backspace,
    Board,
    Book,
    Bulb,
    Calendar,
    Cards,
    Chart,
    Check,
    Clock,
    Close,
    Down,
    Expand,
    Flame,
    Keyboard,
    List,
    Page,
    Pause,
    People,
    Person,
    Plus,
    Restart,
    Search,
    Sliders,
    Star,
    Swap,
    Undo,
}

impl Glyph {
    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Glyph::Backspace => "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5",
            Glyph::Board => "M3 4h18v12H3zM8 21l2-5m6 5l-2-5M7 9h6m-6 3h3",
            Glyph::Book => "M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
            Glyph::Bulb => "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
            Glyph::Calendar => "M4 6h16v14H4zM4 11h16M8 3v4m8-4v4",
            Glyph::Cards => "M10 4h10v15H10zM10 6L3 8l3.5 13 7-2",
            Glyph::Chart => "M4 4v16h16M9 16v-5m4.5 5V7M18 16v-3",
            Glyph::Check => "M5 13l4.5 4.5L19 7",
            Glyph::Clock => "M12 5a8 8 0 1 0 .01 0zM12 9v4l3 2M9 2h6",
            Glyph::Close => "M6 6l12 12m0-12L6 18",
            Glyph::Down => "M6 9l6 6 6-6",
            Glyph::Expand => "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
            Glyph::Flame => {
                "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 2 2 2 2 2-.5-3 0-6 2-9z"
            }
            Glyph::Keyboard => "M3 6h18v12H3zM7 10h.01M11 10h2m4 0h.01M8 14h8",
            Glyph::List => "M3 7l2 2 3-4M3 17l2 2 3-4M12 7h9m-9 10h9",
            Glyph::Page => "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7m-7 4h7",
            Glyph::Pause => "M9 5v14m6-14v14",
            Glyph::People => {
                "M9 5a3.5 3.5 0 1 0 .01 0zM2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7m3 4c2 1 3 2 3 4"
            }
            Glyph::Person => "M12 4a4 4 0 1 0 .01 0zM4 21c1-7 15-7 16 0",
            Glyph::Plus => "M12 5v14M5 12h14",
            Glyph::Restart => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
            Glyph::Search => "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L21 21",
            Glyph::Sliders => {
                "M3 7h10m4 0h4M3 17h4m4 0h10M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z"
            }
            Glyph::Star => {
                "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z"
            }
            Glyph::Swap => "M4 8h15l-4-4m5 12H5l4 4",
            Glyph::Undo => "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
        }
    }
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.path() />
        </svg>
    }
}
