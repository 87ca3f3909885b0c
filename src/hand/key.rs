//! A press on a keyboard.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// What it types, or its name (`enter`, `backspace`), in lower case.
    pub text: String,
    /// The letter that a QWERTY keyboard has in its place.
    pub place: Option<char>,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
    pub focus: Focus,
}

/// What has the focus when a key is pressed, and so has first claim on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Page,
    TextBox { is_at_end: bool },
    Control,
    Dialog,
}

impl Key {
    /// An Enter that is not pressing a button.
    pub fn is_enter(&self) -> bool {
        self.text == "enter" && !self.is_repeat && self.focus != Focus::Control
    }

    pub fn is_in_box(&self) -> bool {
        matches!(self.focus, Focus::TextBox { .. })
    }

    /// The character that it types. A keyboard of another alphabet goes by place.
    pub fn character(&self) -> Option<char> {
        let typed = self.text.parse::<char>().ok()?;
        if typed.is_ascii() { Some(typed) } else { self.place }
    }
}
