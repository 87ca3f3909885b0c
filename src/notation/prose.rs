//! The words that may stand around an answer. Any other might change what it says, so only what is
//! harmless is listed, and a word that is missing here can leave a reply unclear but never make it right.

use super::chars::fold;
use crate::engine::Puzzle;

/// These add nothing to working, or to a claim that there is none.
const FILLER: &str = "a after all and answer any appears are arithmetic basic be believe can cards checking \
combination combinations conclude each equal equals every exactly exist exists final find for form found from get given \
hand has have here i is it it's make makes numbers obtain of once operations possible problem puzzle reach seems set \
so solve sorry text standard that the them there there's therefore these think this thus to trying unfortunately use using we with you";
const CHINESE_FILLER: &str =
    "这道题此该本组些个张数字牌我认为觉得是的了答案所以因用到计算得出来点通过";

/// These add nothing to working, though they might weaken a claim.
const HARMLESS: &str = "\
about achieve achieves addition ah aha also alternatively an another approach arrive as ask at awesome brackets \
by calculate calculating calculation came card certainly challenge check checks close combine combining \
comes complete computation compute condition conditions confirm confirms correct correctly could course criteria \
desired did division do does done easy enjoy equation evaluates evaluating example excellent expected \
explanation expression feel figured finally following follows free fun further game gives giving go goal good \
got great happy hello help helps hence here's hi hmm hope how i'll i've if in indeed into just know let let's \
like look looks maybe me meets method mine more multiplication my need needed nice now number obtained oh ok \
okay only other our out overall parentheses perfect please produces provided put putting question questions \
reaches really required requirement requirements result results right rule rules satisfies say see should shown \
simple simplifies simply solution solutions solved solves some step steps straightforward subtraction success \
successfully summary sure target teacher thank thanks that's then thinking together tried try up used uses valid \
value verification verified verify want was way we've well what which will work worked working works would write \
written yay yep yes yields you'd your";
const CHINESE_HARMLESS: &str = "可等于正确每只都好刚恰式为就即解法有谢老师完成种最终表达结果如下比例使和能够获给定验证符合要求您你吧呢啊哦啦样经尝试综上述把它们起满足目";

/// Harmless only as a whole, since they hold a number, a sign or a denial.
const SET_PHRASES: &str = "four numbers|four cards|four given|four basic|four standard|four operations|these four|all four|\
this one|that one|the one|is one|here's one|one way|one answer|one solution|one possible|one valid|one such|\
24 game|no problem|step-by-step|trial and error|anything else|24点|四个|四张|四则|一次|一种|一个|方法|希望|帮助";

/// The target may follow one of these.
const LEADS_TO_TARGET: &str = "make|makes|get|gets|gives|giving|reach|reaches|obtain|achieve|achieves|yields|produces|\
is|equal|equals|exactly|indeed|for|number|target|results in|target of|result of|value of|\
equal to|get to|comes to|evaluates to|simplifies to|得|到|出|为|是|于|成";

const PUNCTUATION: &str = ",:;.!?\"`$_()✓✔✅🎉👍😀😊🙂";

/// In lower case, with one spelling of each mark.
pub fn plain(text: &str) -> String {
    // An ellipsis ends no sentence.
    let text = lower_case(text).replace("</answer>", "").replace('。', ".").replace("...", ",");
    text.chars().map(fold).collect()
}

/// With one kind of apostrophe.
pub fn lower_case(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn without_set_phrases(text: &str) -> String {
    SET_PHRASES.split('|').fold(text.to_owned(), |text, phrase| text.replace(phrase, " "))
}

/// Whether its words, which are in lower case, say nothing.
pub fn is_filler(text: &str) -> bool {
    without_set_phrases(text)
        .split(|c: char| !c.is_alphabetic() && c != '\'' || CHINESE_FILLER.contains(c))
        .all(|word| word.is_empty() || is_among(word, FILLER))
}

/// Whether [`plain`] prose leaves working as it is. Its only numbers may be the target, as what is
/// made, and the whole hand.
pub fn is_harmless(prose: &str, puzzle: &Puzzle) -> bool {
    let target = puzzle.target().to_string();
    let mut worded = String::new();
    for piece in without_set_phrases(prose).split_inclusive(&target) {
        let is_made =
            |before: &&str| LEADS_TO_TARGET.split('|').any(|it| before.trim_end().ends_with(it));
        worded += piece.strip_suffix(&target).filter(is_made).unwrap_or(piece);
    }
    let is_gap = |c: char| {
        c.is_whitespace()
            || [PUNCTUATION, CHINESE_FILLER, CHINESE_HARMLESS].iter().any(|it| it.contains(c))
    };
    let is_unknown =
        |word: &&str| !word.is_empty() && !is_among(word, FILLER) && !is_among(word, HARMLESS);
    let others: Vec<_> =
        worded.split(is_gap).map(|word| word.trim_matches('\'')).filter(is_unknown).collect();
    others.is_empty() || is_hand(&others, puzzle)
}

fn is_hand(words: &[&str], puzzle: &Puzzle) -> bool {
    let cards = puzzle.cards();
    let said = |value: i32| words.iter().filter(|it| it.parse() == Ok(value)).count();
    let held = |value: i32| cards.iter().filter(|it| it.whole() == Some(value)).count();
    words.len() == cards.len()
        && cards.iter().all(|card| card.whole().is_some_and(|value| said(value) == held(value)))
}
