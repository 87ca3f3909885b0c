//! A class's names, and which of them a result belongs to.

use serde::{Deserialize, Serialize};

use super::cabinet::{Stored, key_of};
use crate::store::{Id, Saved};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// When it was made, which also puts classes in order.
    pub id: Id,
    /// May be empty.
    pub name: String,
    pub pupils: Vec<String>,
    /// Other names that the teacher has confirmed, each with its pupil.
    aliases: Vec<(String, String)>,
}

impl Saved for Class {
    const VERSION: u64 = 3;
}

impl Stored for Class {
    const PREFIX: &'static str = "class:";

    fn key(&self) -> String {
        key_of(Self::PREFIX, &[self.id])
    }
}

/// What two spellings of one name have in common.
pub(super) fn plain_name(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_whitespace())
        .flat_map(char::to_lowercase)
        .collect::<String>()
        .replace('’', "'")
}

impl Class {
    pub fn new(id: Id, pupils: Vec<String>) -> Class {
        Class { id, name: String::new(), pupils, aliases: Vec::new() }
    }

    fn listed(&self, name: &str) -> Option<&String> {
        let name = plain_name(name);
        self.pupils.iter().find(|pupil| plain_name(pupil) == name)
    }

    pub(super) fn has_names_of(&self, other: &Class) -> bool {
        self.pupils.len() == other.pupils.len()
            && other.pupils.iter().all(|it| self.listed(it).is_some())
    }

    /// The pupil who goes by a name.
    pub fn pupil_called(&self, name: &str) -> Option<&String> {
        let alias = || self.aliases.iter().find(|it| it.0 == plain_name(name));
        self.listed(name).or_else(|| self.listed(&alias()?.1))
    }

    /// The pupils whose first name is that of a stranger.
    pub fn proposals(&self, stranger: &str) -> Vec<&String> {
        let first = |name: &str| {
            let given = name.split_once(',').map_or(name, |(_family, given)| given);
            given.split_whitespace().next().map(plain_name)
        };
        self.pupils.iter().filter(|pupil| first(pupil) == first(stranger)).collect()
    }

    /// From now on `name` means `pupil`. This confirms a stranger, and renames or merges a pupil.
    pub fn identify(&mut self, name: &str, pupil: &str) {
        let (alias, pupil) = (plain_name(name), pupil.trim());
        if pupil.is_empty() {
            return;
        }
        let place_of = |plain: &str| self.pupils.iter().position(|it| plain_name(it) == plain);
        match (place_of(&alias), place_of(&plain_name(pupil))) {
            (Some(old), Some(new)) if old != new => drop(self.pupils.remove(old)),
            (Some(old), _) => self.pupils[old] = pupil.into(),
            (None, Some(_)) => {}
            (None, None) => self.pupils.push(pupil.into()),
        }
        self.aliases.retain(|it| it.0 != alias);
        for (_, meant) in self.aliases.iter_mut().filter(|it| plain_name(&it.1) == alias) {
            *meant = pupil.into();
        }
        self.aliases.push((alias, pupil.into()));
    }

    /// Adds what a copy from another time or device knows and it does not.
    pub(super) fn merge(&mut self, other: Class) {
        for pupil in other.pupils {
            let was_renamed_there =
                |own: &String| other.aliases.contains(&(plain_name(own), pupil.clone()));
            if self.pupil_called(&pupil).is_none() {
                match self.pupils.iter().find(|own| was_renamed_there(own)).cloned() {
                    Some(own) => self.identify(&own, &pupil),
                    None => self.pupils.push(pupil),
                }
            }
        }
        for alias in other.aliases {
            if self.aliases.iter().all(|own| own.0 != alias.0) {
                self.aliases.push(alias);
            }
        }
    }
}
