//! Judges every prefix of some hard answers, as if they were typed, and prints the slowest of each.

use std::hint::black_box;
use std::time::Instant;

use twenty_four::hand::judge;
use twenty_four::notation::Link;

const SEVENS: &str = "1,2,3,4,5,x,y&with=x,y,3,4,5,6,7";
const FRACTIONS: &str = "1/2,1/3,1/4,1/5,1/6,1/7,1/8";

fn main() {
    let nested = format!("{}1+2+3+4+5+x{}", "( ".repeat(70), " )".repeat(70));
    let cases = [
        ("3,3,8,8", "6 times four is 24, eight over three".into()),
        ("x,y,3,4&with=x,y,5,6", "3 + 3 + 4 + 9 then 3 times 9 - 5 + 6".into()),
        (SEVENS, "1+2=3, 3+3=6, 6+4=10, 10+5=15, 15+8=23, 23+1=24, 8+1=9, 9+3=12, 12+4=16, 16+7=23, 23+6=29, 29-5=24".into()),
        (SEVENS, "one plus two plus three plus four plus five plus eight plus one then eight plus one plus three plus four plus seven plus six take away five".into()),
        (SEVENS, "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 then ".repeat(7)),
        (SEVENS, nested),
        ("1,x,y&with=x,y,2&ops=fact,sqrt", "1! = 1, ".repeat(37)),
        (FRACTIONS, "1/2 + 1/3 + 1/4 + 1/5 + 1/6 + 1/7 + 1/8 then ".repeat(6)),
        (FRACTIONS, "1/2+1/3=5/6, 5/6+1/4=13/12, 13/12 times 1/5=13/60, 1/6 take away 1/7=1/42, 1/42 / 1/8".into()),
    ];
    for (cards, answer) in cases {
        let hand = Link::parse(&format!("?cards={cards}")).puzzle().unwrap().unwrap();
        let measure = |text: &str| {
            let start = Instant::now();
            black_box(judge(&hand, text));
            start.elapsed()
        };
        // The best of three leaves out the machine's own pauses.
        let prefixes = (1..=answer.len()).filter_map(|end| answer.get(..end));
        let times = prefixes.filter_map(|text| Some(((0..3).map(|_| measure(text)).min()?, text)));
        let (time, text) = times.max().expect("an answer has a prefix");
        println!("{time:>9.2?}  {cards}  {text}");
    }
}
