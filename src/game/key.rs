//! A press on a keyboard.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// What it types, or its name (`enter`, `backspace`), in lower case.
    pub text: String,
    /// The letter that a QWERTY keyboard has in its place.
    pub place: Option<char>,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
}

impl Key {
    pub fn is_enter(&self) -> bool {
        self.text == "enter" && !self.is_repeat
    }

    /// The character that it types. A keyboard of another alphabet goes by place.
    pub fn character(&self) -> Option<char> {
        let typed = self.text.parse::<char>().ok()?;
        if typed.is_ascii() { Some(typed) } else { self.place }
    }
}
