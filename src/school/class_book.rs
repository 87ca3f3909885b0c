//! Results beside the class list: who has handed in, and how each pupil is doing.

use rustc_hash::FxHashSet;

use super::class::{Class, plain_name};
use super::folder::Folder;
use super::records::School;
use crate::engine::Technique;
use crate::notation::{Link, LinkError, Screen};
use crate::sets::{HandSet, Markbook, Missed, Row, percent_right, weak_techniques};
use crate::store::Id;

/// The sets on one page of the class book: a term's, at one a week.
pub const SETS_A_TERM: usize = 13;
const WEAKNESSES_NAMED: usize = 3;

/// What the address of the class book says. A pupil goes by their place, so that no name is in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClassLink {
    pub class: Option<Id>,
    pub pupil: Option<usize>,
    pub page: usize,
}

impl ClassLink {
    pub fn read(link: &Link) -> Result<ClassLink, LinkError> {
        Ok(ClassLink {
            class: link.read("class", |text| text.parse().ok().map(Id))?,
            pupil: link.read("pupil", |text| text.parse::<usize>().ok()?.checked_sub(1))?,
            page: link.page()?,
        })
    }

    pub fn link(self) -> Link {
        Link::to(Screen::Class)
            .with("class", &self.class.map(|it| it.0.to_string()).unwrap_or_default())
            .with("pupil", &self.pupil.map(|at| (at + 1).to_string()).unwrap_or_default())
            .with_page(self.page)
    }
}

/// A set's results, under the names that its classes list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Register {
    pub book: Markbook,
    /// The pupils in its classes.
    pub expected: usize,
    pub missing: Vec<String>,
    pub strangers: Vec<Stranger>,
    /// The class of each row's pupil.
    owners: Vec<Option<Id>>,
}

/// A result whose pupil the class lists do not settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stranger {
    pub name: String,
    /// What the teacher's answer is remembered under: the name, or this one result if the name fits several.
    pub alias: String,
    /// Its set and score, in that case.
    pub work: Option<(HandSet, usize)>,
}

impl Register {
    pub fn call(mut book: Markbook, classes: &[&Class]) -> Register {
        let (mut present, mut strangers, mut owners) =
            (FxHashSet::default(), Vec::new(), Vec::new());
        let called = |name: &str| -> Vec<_> {
            classes.iter().filter_map(|it| Some((it.id, it.pupil_called(name)?))).collect()
        };
        for row in &mut book.rows {
            let (name, own) = (row.pupil.name.clone(), format!("#{}", row.record.1.0));
            let is_unsure =
                name.is_empty() || classes.iter().flat_map(|it| it.proposals(&name)).count() > 1;
            // A first name that was confirmed holds only while no other pupil has it.
            let holds = |(_, pupil): &(Id, &String)| {
                !is_unsure || name.contains(' ') || plain_name(pupil) == plain_name(&name)
            };
            let by_name = <[_; 1]>::try_from(called(&name)).ok().map(|[only]| only).filter(holds);
            let known = called(&own).pop().or(by_name);
            let alias = known.map_or(if is_unsure { own } else { name.clone() }, |it| it.1.clone());
            owners.push(known.map(|it| it.0));
            row.is_repeat = !present.insert((known.map(|it| it.0), plain_name(&alias)));
            if known.is_some() {
                row.pupil.name = alias;
            } else if !row.is_repeat && !classes.is_empty() {
                strangers.push(Stranger {
                    name,
                    alias,
                    work: is_unsure.then(|| (book.set.clone(), row.score())),
                });
            }
        }
        let pupils =
            classes.iter().flat_map(|class| class.pupils.iter().map(|pupil| (class.id, pupil)));
        let missing =
            pupils.clone().filter(|(class, it)| !present.contains(&(Some(*class), plain_name(it))));
        Register {
            book,
            expected: pupils.count(),
            missing: missing.map(|it| it.1.clone()).collect(),
            strangers,
            owners,
        }
    }

    /// With only the results of one class's pupils.
    fn of_class(mut self, class: Id) -> Register {
        let mut owners = std::mem::take(&mut self.owners).into_iter();
        self.book.rows.retain(|_| owners.next() == Some(Some(class)));
        self
    }

    /// The result that counts.
    pub fn row_of(&self, pupil: &str) -> Option<&Row> {
        self.book.rows.iter().find(|row| row.pupil.name == pupil)
    }

    /// As a CSV and the page's `data-state` name it.
    pub fn status_of(&self, pupil: &str) -> &'static str {
        match self.row_of(pupil) {
            None => "missing",
            Some(row) if row.is_late(self.book.set.due) => "late",
            Some(_) => "done",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassBook {
    pub class: Class,
    /// The earliest first.
    pub sets: Vec<(Folder, Register)>,
}

/// How one pupil, or a whole class, has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attainment {
    /// Percent right, of the sets that were handed in.
    pub average: Option<usize>,
    /// The same for the earlier half of those sets, and the later.
    pub trend: Option<(usize, usize)>,
    pub weak: Vec<(Technique, Missed)>,
}

impl ClassBook {
    pub fn new(
        school: &School,
        class: &Class,
        marked: impl Iterator<Item = (Folder, Markbook)>,
    ) -> ClassBook {
        let call = |(folder, book): (Folder, Markbook)| {
            let register = Register::call(book, &school.classes_of(&folder));
            (folder, register.of_class(class.id))
        };
        let mut sets: Vec<_> = marked.map(call).collect();
        sets.sort_by_key(|(folder, _)| folder.made.at);
        ClassBook { class: class.clone(), sets }
    }

    /// Each once.
    pub fn strangers(&self) -> Vec<Stranger> {
        let mut seen = FxHashSet::default();
        self.sets
            .iter()
            .flat_map(|it| &it.1.strangers)
            .filter(|it| seen.insert(plain_name(&it.alias)))
            .cloned()
            .collect()
    }

    pub fn attainment(&self, pupils: &[String]) -> Attainment {
        let by_set = self.sets.iter().map(|(_, set)| -> Vec<(&Markbook, &Row)> {
            pupils.iter().filter_map(|pupil| Some((&set.book, set.row_of(pupil)?))).collect()
        });
        let done: Vec<_> = by_set.filter(|results| !results.is_empty()).collect();
        let percent =
            |sets: &[Vec<(&Markbook, &Row)>]| percent_right(sets.iter().flatten().map(|it| it.1));
        let (earlier, later) = done.split_at(done.len() / 2);
        let mut weak = weak_techniques(&done.concat());
        weak.truncate(WEAKNESSES_NAMED);
        Attainment { average: percent(&done), trend: percent(earlier).zip(percent(later)), weak }
    }
}
