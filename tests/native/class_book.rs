//! Filing results, and reading them by class.

use twenty_four::engine::Technique;
use twenty_four::export::term_csv;
use twenty_four::notation::{Moment, calendar};
use twenty_four::school::{
    Attainment, Class, ClassBook, Filing, Folder, Lookup, NameList, OldFolder, Stored,
    removal_of_result,
};
use twenty_four::sets::{Answer, Draft, Filed, HandIn, Markbook, Missed, Pupil};
use twenty_four::store::Id;
use twenty_four::words::results;

use crate::support::cabinet::{Memory, done};
use crate::support::sets::set;
use crate::support::store::Shared;

pub const SET: &str = "title=3B&hands=1,2,3,4_6,6,6,6";
pub const NOW: Moment = Moment { at: 1_798_189_060_000, day: 20_812 };
const RIGHT: [&str; 2] = ["1*2*3*4", "6+6+6+6"];

fn later(days: i32) -> Moment {
    Moment { at: NOW.at + i64::from(days) * 86_400_000, day: NOW.day + days }
}

fn link(query: &str, name: &str, answers: &[&str], days: i32) -> String {
    let pupil =
        Pupil::new(name, &answers.iter().map(|it| Answer::new(it, 1_000)).collect::<Vec<_>>());
    HandIn { set: set(query), pupil, finished: Some(later(days)) }.link().href() + "\n"
}

pub fn file(cabinet: &Memory, query: &str, name: &str, answers: &[&str], days: i32) -> Filing {
    done(Filing::of(&link(query, name, answers, days), cabinet, later(days)))
}

pub fn with_class(names: &str) -> Memory {
    let cabinet = Memory::default();
    cabinet.change(|it| it.add_class(&Class::new(Id(1), NameList::read(names).unwrap().names)));
    cabinet
}

fn book(cabinet: &Memory) -> ClassBook {
    let school = cabinet.school();
    let mark = |it: &Folder| {
        (
            it.clone(),
            Markbook::new(it.draft().set, &done(it.results(cabinet)).unwrap(), &mut |_| {}),
        )
    };
    ClassBook::new(&school, &school.classes[0], school.folders_of(Id(1)).into_iter().map(mark))
}

/// Pupil, set, right, hands and status.
fn rows(cabinet: &Memory) -> Vec<String> {
    term_csv(&book(cabinet))
        .lines()
        .skip(1)
        .map(|row| row.split(',').take(5).collect::<Vec<_>>().join(","))
        .collect()
}

#[test]
fn a_result_counts_once_and_is_added_only_if_it_was_written() {
    let (cabinet, ada) = (Memory::default(), link(SET, "Ada", &RIGHT, 0));
    let text = [ada.clone(), link("hands=1234", "Bo", &[""], 0), ada].concat();
    cabinet.is_full.set(true);
    let (refused, mut waiting) = (done(Filing::of(&text, &cabinet, NOW)), Vec::new());
    refused.settle(&mut waiting);
    assert_eq!((results::filed(&refused).as_str(), waiting.len()), ("3 could not be saved. ", 3));
    cabinet.is_full.set(false);
    let filing = done(Filing::of(&text, &cabinet, NOW));
    filing.settle(&mut waiting);
    assert_eq!(
        results::filed(&filing),
        "2 results added. 1 was here already. They are for 2 sets, listed below. "
    );
    assert_eq!((done(Filing::of(&text, &cabinet, NOW)).added, waiting), (0, vec![]));
}

#[test]
fn the_first_result_counts_and_a_late_one_says_so() {
    let (cabinet, due) = (
        with_class("Name\n1. Ada Lovelace\n\nBo  Li\nCy"),
        format!("due={}&{SET}", calendar::date(NOW.day + 1)),
    );
    file(&cabinet, &due, "ADA  lovelace", &RIGHT, 1);
    file(&cabinet, &due, "adalovelace", &["1*2*3*4", ""], 0);
    file(&cabinet, &due, "bo li", &RIGHT, 2);
    assert_eq!(
        rows(&cabinet),
        ["Ada Lovelace,3B,1,2,done", "Bo Li,3B,2,2,late", "Cy,3B,,2,missing"]
    );
    let (_, register) = &book(&cabinet).sets[0];
    assert_eq!(results::summary(register), "2 of 3 in · average 75% · due 2026-12-26");
    assert_eq!(
        register.book.rows.iter().map(|it| it.is_repeat).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn a_first_name_is_proposed_and_then_remembered_through_a_rename_and_a_merge() {
    let cabinet = with_class("Ada King, Ida Lovelace, Bo");
    file(&cabinet, SET, "ada", &RIGHT, 0);
    let asking = book(&cabinet);
    assert_eq!((asking.strangers()[0].alias.as_str(), asking.sets[0].1.missing.len()), ("ada", 3));
    assert_eq!(asking.class.proposals("ada"), ["Ada King"]);
    for (name, pupil) in
        [("ada", "Ada King"), ("Ada King", "Ada Byron"), ("Ada Byron", "ida lovelace")]
    {
        cabinet.change(|it| it.change_class(Id(1), |class| class.identify(name, pupil)));
    }
    assert_eq!(rows(&cabinet), ["Ida Lovelace,3B,2,2,done", "Bo,3B,,2,missing"]);
    cabinet.change(|it| {
        it.change_class(Id(1), |class| class.pupils.extend(["Ada Ng".into(), "Ada Wu".into()]))
    });
    assert_eq!(book(&cabinet).strangers().len(), 1);
}

#[test]
fn each_version_of_a_set_is_marked_against_its_own_hands() {
    let (cabinet, swapped) =
        (with_class("Ada, Bo"), format!("of={}&title=New&hands=3,3,8,8_6,6,6,6", set(SET).id().0));
    file(&cabinet, SET, "Ada", &RIGHT, 0);
    cabinet.change(|it| it.revise(&Draft::of(set(SET)), &Draft::of(set(&swapped)), later(1)));
    file(&cabinet, &swapped, "Bo", &RIGHT, 1);
    assert_eq!(rows(&cabinet), ["Ada,New,2,2,done", "Bo,New,1,2,done"]);
}

#[test]
fn a_revision_from_an_old_version_changes_only_what_it_changed() {
    let version = |rest: &str| Draft::of(set(&format!("of={}&{rest}", set(SET).id().0)));
    let (cabinet, first) = (with_class("Ada"), version(SET));
    cabinet.change(|it| it.keep(Draft::of(set(SET)), later(0)));
    for (day, to) in [(1, "title=New&hands=6,6,6,6"), (2, &format!("{SET}&due=2027-01-08"))] {
        cabinet.change(|it| it.revise(&first, &version(to), later(day)));
    }
    assert_eq!(
        cabinet.school().folders[0].draft().set,
        version("title=New&hands=6,6,6,6&due=2027-01-08").set
    );
}

#[test]
fn merged_sets_share_later_results_and_every_change_can_be_taken_back() {
    let (cabinet, other) = (with_class("Ada, Bo, Cy"), "title=Old&hands=1,2,3,4");
    file(&cabinet, SET, "Ada", &RIGHT, 0);
    file(&cabinet, other, "Bo", &RIGHT[..1], 1);
    let apart = rows(&cabinet);
    let undo = cabinet.change(|it| it.merge(set(SET).id(), set(other).id(), NOW));
    assert_eq!(done(undo.apply(&cabinet)), Ok(true));
    assert_eq!(rows(&cabinet), apart);
    cabinet.change(|it| it.merge(set(SET).id(), set(other).id(), NOW));
    file(&cabinet, other, "Cy", &[""], 2);
    let merged = ["Ada,3B,2,2,done", "Bo,3B,1,1,done", "Cy,3B,0,1,done"];
    assert_eq!(rows(&cabinet), merged);
    let undo = cabinet.change(|it| it.folders[0].removal());
    assert_eq!((cabinet.school().folders, done(cabinet.keys(Filed::PREFIX))), (vec![], Ok(vec![])));
    assert_eq!(done(undo.apply(&cabinet)), Ok(true));
    assert_eq!(rows(&cabinet), merged);
}

#[test]
fn an_undo_takes_back_no_later_change() {
    let cabinet = with_class("Ada, Bo");
    let undo = cabinet.change(|it| it.change_class(Id(1), |class| class.pupils.truncate(1)));
    cabinet.change(|it| it.change_class(Id(1), |class| class.pupils.push("Cy".into())));
    assert_eq!(done(undo.apply(&cabinet)), Ok(false));
    assert_eq!(cabinet.school().classes[0].pupils, ["Ada", "Cy"]);
}

#[test]
fn only_the_stored_version_of_a_set_is_held_and_any_other_can_take_its_place() {
    let cabinet = Memory::default();
    let version = |rest: &str| Draft::of(set(&format!("of={}&{rest}", set(SET).id().0)));
    let versions = [Draft::of(set(SET)), version("title=3B&hands=3388"), version("hands=3388")];
    for latest in [0, 1, 2, 0] {
        cabinet.change(|it| it.keep_as_latest(versions[latest].clone(), NOW));
        let [folder] = &cabinet.school().folders[..] else { panic!("one set is kept") };
        assert_eq!(
            versions.each_ref().map(|it| folder.holds(it)),
            [0, 1, 2].map(|at| at == latest)
        );
        assert_eq!(folder.draft().set.identity(), folder.id);
    }
    let dated = version(&format!("{SET}&due=2027-01-08"));
    cabinet.change(|it| it.revise(&versions[0], &dated, NOW));
    cabinet.change(|it| it.keep_as_latest(versions[1].clone(), NOW));
    let folder = &cabinet.school().folders[0];
    assert_eq!((folder.holds(&versions[1]), folder.draft().set.due), (true, dated.set.due));
}

#[test]
fn a_second_class_takes_none_of_the_first_ones_sets_or_hands() {
    let cabinet = with_class("Ada");
    file(&cabinet, SET, "Ada", &RIGHT, 0);
    cabinet.change(|it| it.add_class(&Class::new(Id(2), vec!["Bo".into()])));
    let school = cabinet.school();
    assert_eq!(
        [1, 2].map(|id| (school.folders_of(Id(id)).len(), school.hands_had(Some(Id(id))).len())),
        [(1, 2), (0, 0)]
    );
}

#[test]
fn a_pupil_has_a_trend_and_weak_techniques() {
    let cabinet = with_class("Ada");
    for (week, answer) in [(0, ""), (1, ""), (2, "8/(3-8/3)")] {
        file(&cabinet, &format!("title={week}&hands=3388"), "Ada", &[answer], week * 7);
    }
    let weak = vec![(Technique::DivideByFraction, Missed { missed: 2, of: 3 })];
    assert_eq!(
        book(&cabinet).attainment(&["Ada".into()]),
        Attainment { average: Some(33), trend: Some((0, 50)), weak }
    );
}

#[test]
fn what_version_2_kept_is_copied_once_and_so_is_what_its_tabs_add() {
    let (device, cabinet) = (Shared::default(), with_class("Ada, Bo"));
    let old_tab_keeps = |names: &[&str]| {
        let pupil = |name| serde_json::json!({ "name": name, "answers": [{ "text": RIGHT[0], "ms": 1_000 }] });
        let pupils: Vec<_> = names.iter().map(pupil).collect();
        let data = serde_json::json!({ "set": format!("deck=1-10&count=2&{SET}"), "at": NOW.at, "day": NOW.day, "pupils": pupils });
        device.put(
            "2:set:1",
            &serde_json::json!({ "version": 2, "revision": 1, "data": data }).to_string(),
        );
    };
    let move_at = |now| {
        let mut saves = device.tab();
        for (name, folder) in OldFolder::all(&mut saves) {
            done(folder.copy_to(&cabinet)).unwrap();
            folder.retire(&name, &mut saves, now);
        }
    };
    old_tab_keeps(&["Ada"]);
    move_at(NOW);
    assert_eq!((file(&cabinet, SET, "Ada", &RIGHT[..1], 0).added, device.items().len()), (0, 1));
    let undo = cabinet.change(|_| removal_of_result(book(&cabinet).sets[0].1.book.rows[0].record));
    move_at(NOW);
    assert_eq!(rows(&cabinet)[0], "Ada,3B,,2,missing");
    assert_eq!(done(undo.apply(&cabinet)), Ok(true));
    old_tab_keeps(&["Ada", "Bo"]);
    move_at(later(1));
    assert_eq!(rows(&cabinet), ["Ada,3B,1,2,done", "Bo,3B,1,2,done"]);
    assert_eq!(device.items().len(), 0);
}

#[test]
fn a_name_that_fits_two_pupils_is_asked_about_each_time() {
    let cabinet = with_class("Ada King, Ada Byron, Sam Lee");
    file(&cabinet, SET, "Ada", &RIGHT, 0);
    cabinet.change(|it| it.add_class(&Class::new(Id(2), vec!["Sam Lee".into()])));
    cabinet.change(|it| it.give(set(SET).id(), Id(2), true, NOW));
    let first = book(&cabinet).strangers().remove(0);
    cabinet.change(|it| it.change_class(Id(1), |class| class.identify(&first.alias, "Ada King")));
    file(&cabinet, SET, "Ada", &[], 1);
    file(&cabinet, SET, "Sam Lee", &RIGHT, 2);
    assert_eq!(
        book(&cabinet).strangers().iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["Ada", "Sam Lee"]
    );
    assert_eq!(
        rows(&cabinet),
        ["Ada King,3B,2,2,done", "Ada Byron,3B,,2,missing", "Sam Lee,3B,,2,missing"]
    );
}

#[test]
fn names_are_read_as_people_paste_them() {
    for (text, names) in [
        ("No\tFirst name\tSurname\n1\tAda\tKing\n2\tBo\tLi", "Ada King|Bo Li"),
        ("序号\t姓名\n1、张伟\n2.王芳", "张伟|王芳"),
        ("张伟 王芳 李娜", "张伟|王芳|李娜"),
        ("Ada, Bo,\nCy; Di", "Ada|Bo|Cy|Di"),
        ("Ada\tBo", "Ada|Bo"),
        ("\"Li, Bo\"\n007\nSam 2", "Li, Bo|007|Sam 2"),
        ("Ada King <ada@example.org>; Bo <bo@example.org>", "Ada King|Bo"),
    ] {
        assert_eq!(NameList::read(text).unwrap().names.join("|"), names);
    }
}
