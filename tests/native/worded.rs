//! Answers as people and language models write them.

use proptest::prelude::*;
use twenty_four::hand::{Verdict, judge};
use twenty_four::notation::{Link, excerpt};
use twenty_four::words::faults;

use crate::support::{puzzle, reference, seeded};

const RIGHT: &[(&str, &[&str])] = &[
    (
        "2,4,5,9",
        &[
            "First, 9-5=4. Then 4+2=6, and finally, 6x4=24.",
            "Nine take away five is four, four plus two makes six and six times four is twenty-four",
            "open bracket 9 minus 5 plus 2 close bracket multiplied by 4, which is 24",
            "先九减五得四，再四加二等于六，最后六乘以四等于二十四。",
            "The answer is: (9-5+2)*4.",
            "Step 1: 9-5=4\nStep 2: 4+2=6\nStep 3: 6*4=24",
            "第一步：9-5=4；第二步：4+2=6；第三步：6×4=24",
            "9-5=4 (remaining: [2, 4, 4]) 4+2=6（剩下 4、6）6*4=24",
            "9-5=4, left: 2 4 4, 4+2=6, left: 4 6, 6*4=24",
            "**Answer:** `(9-5+2)*4` = **24** ✅",
            "**(9-5+2)*4**",
            "_(9-5+2)*4_",
            r"\[ \text{Answer: } \boxed{\left(9-5+2\right) \cdot 4 = 24} \]",
            "9️⃣➖5️⃣🟰4️⃣, 4➕2🟰6, 6✖️4🟰2️⃣4️⃣",
            "six times four, because 9-5=4 and 4+2=6",
            "4x6=24, (9-5+2)*4",
            "twenty four equals (9-5+2)*4",
            "4 = 9-5, 4+2=6, 6*4",
        ],
    ),
    (
        "3,3,8,8",
        &[
            r"\frac{8}{3} = \frac{8}{3}, 3 - \frac{8}{3} = \frac{1}{3}, 8 \div \dfrac{1}{3} = 24",
            "8 divided by 3 is 8 over 3, 3 minus 8 over 3 is 1 over 3, 8 divided by 1 over 3",
        ],
    ),
    ("1/2,2,3,8", &["eight times three times two times a half", "8乘3乘2乘二分之一"]),
    ("1,3,7,2", &["three times seven is twenty-one, twenty one plus two is 23, 23 plus ace"]),
    ("1,2,6,7", &["1 minus 7 is negative six, 2 minus 6 is minus 4, -6 times -4"]),
    ("4,6,1,1", &["6x4=24, 1/1=1, 24*1", "6x4=24, 6*1=6, 4*1=4, 6*4=24"]),
    (
        "25,5,4,1&target=120",
        &[
            "25 times 5 is one hundred and twenty-five, 125 minus 4 minus 1",
            "二十五乘五得一百二十五，125减四得一百二十一，121减一",
        ],
    ),
    ("25,50,75,100,3,6&rules=countdown&target=450", &["150*3=450, 100+50=150, 150*3=450"]),
];

/// The first start of a right answer, or the whole of it, that is misjudged.
fn misjudged(query: &str, answer: &str) -> Option<String> {
    let hand = puzzle(query);
    (1..=answer.len()).filter_map(|end| answer.get(..end)).find_map(|typed| {
        let verdict = judge(&hand, typed).verdict;
        let may_wait = typed != answer && verdict.state() == "incomplete";
        (verdict.state() != "correct" && !may_wait).then(|| format!("{typed}: {verdict:?}"))
    })
}

fn message(query: &str, answer: &str) -> String {
    faults::answer(&judge(&puzzle(query), answer), answer)
}

#[test]
fn reference_answers() {
    for row in reference("worded-answers.tsv").into_iter().flatten().skip(1) {
        let hand = Link::parse(&format!("?{}", row[0])).puzzle().unwrap().unwrap();
        assert_eq!(judge(&hand, &row[1]).verdict.state(), row[2], "{}", row[1]);
        if row[2] == "correct" {
            assert_eq!(misjudged(&row[0]["cards=".len()..], &row[1]), None);
        }
    }
}

#[test]
fn a_right_answer_is_never_faulted_on_the_way() {
    let faults: Vec<String> = RIGHT
        .iter()
        .flat_map(|(query, answers)| answers.iter().filter_map(|answer| misjudged(query, answer)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn decoration_makes_no_wrong_answer_right() {
    for (query, answer) in [
        ("2,4,5,9", "(9-5+2)*4 is not 24"),
        ("2,4,5,9", "Answer: 24"),
        ("2,4,5,9", "6x4=24"),
        ("2,4,5,9", "6x4=24, 9-5=4"),
        ("2,4,5,9", "25 = (9-5+2)*4"),
        ("2,4,5,9", "9-5=4 (left: 4 6) 6*4=24"),
        ("2,4,5,9", "(9-5+2) and (4)"),
        ("2,4,5,9", "*(9-5+2)*4"),
        ("2,4,5,9", r"\mathbf{9-5+2}*4"),
        ("2,4,5,9", r"(9-5+2)*4 \frac{1"),
        ("1,3,4,5", r"\boxed{1+3+4}*5"),
        ("1,2,3,4", "twenty-four"),
        ("3,3,8,8", "8/3=8/3, 3-8/3=1/3, 8 divided by 1 divided by 3"),
        ("6,8,2", r"6\frac{8}{2}"),
        ("9,8,3&fractions=off", r"9*\frac{8}{3}"),
        ("9,8&ops=sqrt", r"\sqrt[9]{8}"),
    ] {
        assert_ne!(judge(&puzzle(query), answer).verdict.state(), "correct", "{answer}");
    }
}

#[test]
fn a_fault_points_into_the_text_as_typed() {
    for (answer, place) in [
        ("banana (9-5+2)*4", "banana"),
        ("9-5=4, Also 4+2", "Also"),
        ("9-5=4，香蕉 4+2", "香蕉"),
        (r"$9 \pm 5$", r"\pm"),
        ("**答：** 9 minus seven is 2", "seven"),
        ("9减5得4，4除2", "除"),
    ] {
        let answer = [answer, " + 1"].concat();
        let verdict = judge(&puzzle("2,4,5,9"), &answer).verdict;
        let Verdict::Invalid(_, span) = verdict else { panic!("{answer}: {verdict:?}") };
        assert_eq!(excerpt(&answer, span), place);
    }
    assert_eq!(
        message("1,2,3,4", "12*2=24, (1+2+3)*4"),
        "You called 12*2, but your working ends in another step."
    );
}

#[test]
fn an_answer_that_is_right_from_left_to_right_is_shown_its_brackets() {
    assert_eq!(
        message("1,2,3,4", "1+2+3×4"),
        "That makes 15, not 24, because × and ÷ go first. Add brackets: (1 + 2 + 3) × 4."
    );
    assert!(message("4,7,8,8", "8/8=1, 7-1*4").ends_with("(7 − 1) × 4."));
    assert_eq!(message("1,2,3,4", "1+2+4×3"), "That makes 15, not 24.");
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_mix_of_words_gets_a_message(
        text in r"([-*_(){}=,.: 2468]|\\frac|\\boxed|left|step|and|is|over|twenty|hundred|[零二十百千除]){0,12}"
    ) {
        prop_assert!(!message("2,4,6,8", &text).is_empty());
    }
}
