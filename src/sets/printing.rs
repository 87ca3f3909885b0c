//! How a set is put on paper.

use super::draft::Brief;
use crate::engine::keyed;
use crate::notation::{Link, LinkError};

/// Version B moves a hand only within so many places, so that both versions get harder alike.
const REORDERED_TOGETHER: usize = 5;

keyed! {
    #[derive(Default)]
    pub enum Layout {
        #[default]
        Sheet = "sheet",
        Timed = "timed",
        Cards = "cards",
    }
}

impl Layout {
    pub fn may_have_example(self) -> bool {
        self == Layout::Sheet
    }

    pub fn may_have_versions(self) -> bool {
        self != Layout::Cards
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Printing {
    pub layout: Layout,
    pub wants_example: bool,
    pub wants_versions: bool,
}

/// The hands of one sheet and its key.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    /// `None` where there is no other.
    pub letter: Option<char>,
    pub briefs: Vec<Brief>,
}

impl Printing {
    pub fn from_link(link: &Link) -> Result<Printing, LinkError> {
        Ok(Printing {
            layout: link.choice("layout", &Layout::ALL, Layout::key)?.unwrap_or_default(),
            wants_example: link.switch("example")?.unwrap_or(false),
            wants_versions: link.switch("versions")?.unwrap_or(false),
        })
    }

    pub fn write(self, link: Link) -> Link {
        let if_on = |is_on| if is_on { "on" } else { "" };
        link.with("layout", if self.layout == Layout::Sheet { "" } else { self.layout.key() })
            .with("example", if_on(self.wants_example))
            .with("versions", if_on(self.wants_versions))
    }

    pub fn has_example(self) -> bool {
        self.wants_example && self.layout.may_have_example()
    }

    pub fn versions(self, briefs: &[Brief]) -> Vec<Version> {
        let version = |letter, briefs| Version { letter, briefs };
        if self.wants_versions && self.layout.may_have_versions() {
            vec![version(Some('A'), briefs.into()), version(Some('B'), reordered(briefs))]
        } else {
            vec![version(None, briefs.into())]
        }
    }
}

/// The same hands, so just as hard, with no hand and no card where a neighbour has it.
fn reordered(briefs: &[Brief]) -> Vec<Brief> {
    let mut briefs = briefs.to_vec();
    let (count, groups) = (briefs.len(), briefs.len().div_ceil(REORDERED_TOGETHER));
    for group in 0..groups {
        let group = &mut briefs[group * count / groups..(group + 1) * count / groups];
        group.rotate_left(group.len() / 2);
    }
    for Brief { report, .. } in &mut briefs {
        report.puzzle = report.puzzle.clone().shuffled(|cards| cards.rotate_left(1));
    }
    briefs
}
