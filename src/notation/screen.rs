//! The screens that an address can name.

use crate::engine::keyed;

keyed! {
    pub enum Screen {
        Solve = "solve",
        Play = "play",
        Table = "table",
        Learn = "learn",
        Teach = "teach",
        Hands = "hands",
        Project = "project",
        Worksheet = "worksheet",
        Assign = "assign",
        Results = "results",
        Class = "class",
        Set = "set",
        Check = "check",
        Atlas = "atlas",
        Progress = "progress",
        Settings = "settings",
    }
}

impl Screen {
    pub fn at(path: &str) -> Option<Screen> {
        match path {
            "" => Some(Screen::Solve),
            "more" => Some(Screen::Settings),
            _ => Screen::ALL.into_iter().find(|screen| screen.key() == path),
        }
    }
}
