//! The one file that holds a device.

use twenty_four::notation::Moment;
use twenty_four::player::{FIRST_PLAYER, Saves, read_export};
use twenty_four::school::{Backup, Class, LastBackup};
use twenty_four::store::Id;

use crate::class_book::{NOW, SET, file, with_class};
use crate::support::cabinet::{Memory, done};
use crate::support::plays::sprint;
use crate::support::sets::set;
use crate::support::store::Shared;

const SAMPLE: &str = include_str!("../saves/backup-3.json");

fn restore(text: &str, saves: &mut Saves, cabinet: &Memory) -> [usize; 4] {
    let mut backup = Backup::read(text).unwrap().unwrap();
    backup.drop_known_players(saves);
    let plan = done(backup.restore(cabinet)).unwrap();
    for copy in &plan.players {
        saves.restore(copy).unwrap();
    }
    [plan.players.len(), plan.classes, plan.sets, plan.results]
}

fn with_a_best(device: u64, name: &str) -> Saves {
    let mut saves = Shared::device(device).tab();
    saves.rename(FIRST_PLAYER, name).unwrap();
    saves.record([sprint("easy", 5)]);
    saves
}

fn names(saves: &Saves) -> Vec<&str> {
    saves.players().iter().map(|it| it.name.as_str()).collect()
}

fn teachers_backup() -> String {
    let (mut saves, cabinet) = (with_a_best(1, "Ada"), with_class("Ada, Bo"));
    saves.change_settings(|it| it.sound = true);
    saves.add_player("Bo", NOW).unwrap();
    file(&cabinet, SET, "Ada", &["1*2*3*4"], 0);
    done(Backup::write(saves.copies(), &cabinet)).unwrap()
}

#[test]
fn a_new_device_gets_everything_and_twice_is_the_same_as_once() {
    for text in [teachers_backup(), SAMPLE.into()] {
        let (mut saves, cabinet) = (Shared::device(2).tab(), Memory::default());
        assert_eq!(restore(&text, &mut saves, &cabinet), [2, 1, 1, 1]);
        assert_eq!(names(&saves), ["Ada", "Bo"]);
        assert_eq!(
            (saves.settings().sound, saves.progress().sprint_best("easy", 120)),
            (true, Some(5))
        );
        assert_eq!(restore(&text, &mut saves, &cabinet), [0; 4]);
        assert_eq!(done(Backup::write(saves.copies(), &cabinet)).unwrap(), text);
    }
}

#[test]
fn the_first_players_of_two_devices_stay_two_people() {
    let (mut saves, cabinet) = (with_a_best(2, "Cy"), with_class("Cy"));
    restore(&teachers_backup(), &mut saves, &cabinet);
    assert_eq!((names(&saves), saves.settings().sound), (vec!["Cy", "Bo", "Ada"], false));
    assert_eq!(cabinet.school().classes[0].pupils, ["Cy", "Ada", "Bo"]);
    assert_eq!(restore(&teachers_backup(), &mut saves, &cabinet), [0; 4]);
}

#[test]
fn one_players_file_is_asked_about_unless_it_is_plainly_theirs() {
    let text = with_a_best(1, "Ada").export(FIRST_PLAYER);
    let (export, mut blank) = (read_export(&text).unwrap(), Shared::default().tab());
    assert!(Backup::read(&text).is_none());
    assert_eq!(
        [&mut blank, &mut with_a_best(2, "ada"), &mut with_a_best(2, "Bo")]
            .map(|it| it.is_theirs(&export)),
        [true, true, false]
    );
    blank.import_as(FIRST_PLAYER, export).unwrap();
    assert_eq!(names(&blank), ["Ada"]);
}

#[test]
fn a_backup_is_due_when_results_have_gone_two_weeks_without() {
    let (cabinet, made) = (Memory::default(), Some(LastBackup(NOW)));
    assert!(!LastBackup::is_due(None, &cabinet.school(), NOW.day));
    file(&cabinet, SET, "Ada", &[], 0);
    assert_eq!(
        [None, made].map(|last| LastBackup::is_due(last, &cabinet.school(), NOW.day + 99)),
        [true, false]
    );
    file(&cabinet, SET, "Bo", &[], 1);
    assert_eq!(
        [13, 14].map(|days| LastBackup::is_due(made, &cabinet.school(), NOW.day + days)),
        [false, true]
    );
}

#[test]
fn each_class_keeps_its_sets_when_a_backup_brings_another() {
    for (pupils, sets) in [(["Xi", "Yu"], vec![1, 1]), (["bo", "ada"], vec![2])] {
        let cabinet = Memory::default();
        cabinet.change(|it| it.add_class(&Class::new(Id(2), pupils.map(String::from).into())));
        file(&cabinet, "hands=3388", pupils[0], &[], 0);
        file(&cabinet, SET, "Bo", &[], 0);
        restore(&teachers_backup(), &mut Shared::default().tab(), &cabinet);
        let school = cabinet.school();
        assert_eq!(
            school.classes.iter().map(|it| school.folders_of(it.id).len()).collect::<Vec<_>>(),
            sets
        );
    }
}

#[test]
fn sets_that_were_merged_stay_so_when_a_later_copy_comes() {
    let [here, there] = [(); 2].map(|()| with_class("Ada"));
    let (kept, old) = (set(SET).id(), "hands=3388");
    for cabinet in [&here, &there] {
        file(cabinet, SET, "Ada", &[], 0);
        file(cabinet, old, "Ada", &[], 0);
    }
    here.change(|it| it.merge(kept, set(old).id(), NOW));
    there.change(|it| it.give(kept, Id(1), true, Moment { at: NOW.at + 1, ..NOW }));
    let text = done(Backup::write(Vec::new(), &there)).unwrap();
    assert_eq!([(); 2].map(|()| restore(&text, &mut Shared::default().tab(), &here)[2]), [1, 0]);
    assert_eq!(here.school().folders.len(), 1);
}

#[test]
fn merges_made_on_several_devices_hide_no_result() {
    let sets = [SET, "hands=3388", "hands=6666"];
    for merges in [&[(1, 0), (2, 1)][..], &[(1, 0), (2, 1), (0, 2)]] {
        let here = Memory::default();
        for &(into, other) in merges {
            let there = Memory::default();
            file(&there, sets[into], "Ada", &[], 0);
            file(&there, sets[other], "Ada", &[], 0);
            there.change(|it| it.merge(set(sets[into]).id(), set(sets[other]).id(), NOW));
            let text = done(Backup::write(Vec::new(), &there)).unwrap();
            restore(&text, &mut Shared::default().tab(), &here);
        }
        let [folder] = &here.school().folders[..] else { panic!("one set is listed") };
        assert_eq!(done(folder.results(&here)).unwrap().len(), 3);
    }
}

#[test]
fn nameless_players_from_two_devices_do_not_land_in_one_place() {
    let (mut here, cabinet) = (with_a_best(1, "Ada"), Memory::default());
    for device in [2, 3, 2] {
        let mut there = Shared::device(device).tab();
        there.record([sprint("easy", device as u32)]);
        restore(&done(Backup::write(there.copies(), &cabinet)).unwrap(), &mut here, &cabinet);
    }
    assert_eq!(names(&here), ["Ada", "", ""]);
}

#[test]
fn nameless_players_are_neither_fused_nor_doubled() {
    let (mut there, cabinet) = (Shared::device(1).tab(), Memory::default());
    there.add_player("Bo", NOW).unwrap();
    let (text, mut empty) =
        (done(Backup::write(there.copies(), &cabinet)).unwrap(), Shared::device(2).tab());
    restore(&text, &mut empty, &cabinet);
    assert_eq!((restore(&text, &mut empty, &cabinet), names(&empty)), ([0; 4], vec!["", "Bo"]));

    let [mut here, mut there] = [3, 4].map(|device| {
        let mut saves = Shared::device(device).tab();
        saves.record([sprint("easy", device as u32)]);
        saves
    });
    let text = done(Backup::write(there.copies(), &cabinet)).unwrap();
    assert_eq!([(); 2].map(|()| restore(&text, &mut here, &cabinet)[0]), [1, 0]);
    assert_eq!((here.players().len(), here.progress().sprint_best("easy", 120)), (2, Some(3)));
}
