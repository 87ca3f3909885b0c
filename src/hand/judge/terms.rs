//! A card that is a term may be written as it is on the card.

use super::state::symbol;
use crate::engine::{Assignment, Card, Op, Part, Puzzle};
use crate::notation::assignment::squeezed;
use crate::notation::tokens::{Form, Symbol, Token};
use crate::notation::{Print, excerpt};

/// In characters, with any spaces.
const LONGEST_TERM: usize = 40;

/// The cards that are terms, each with the ways to write it. The longest come first.
fn terms(puzzle: &Puzzle) -> Vec<(Card, [String; 2])> {
    let cards = puzzle.cards().iter().chain(puzzle.second_hand()).filter(|it| it.term().is_some());
    let mut terms: Vec<_> =
        cards.map(|&card| (card, [squeezed(&card.bare()), squeezed(&card.pretty())])).collect();
    terms.sort_by_key(|(_, [bare, _])| std::cmp::Reverse(bare.len()));
    terms
}

/// What could be typed next to finish a term that `text` has begun.
pub fn term_endings(puzzle: &Puzzle, text: &str) -> Vec<String> {
    let (text, mut endings) = (squeezed(text), Vec::new());
    for (_, [term, _]) in terms(puzzle) {
        let cuts = term.char_indices().skip(1).map(|(at, _)| term.split_at(at));
        endings
            .extend(cuts.filter(|(start, _)| text.ends_with(start)).map(|(_, end)| end.to_owned()));
    }
    endings
}

/// Makes each term that is written one number, once for each card. Says whether any lacks a value.
pub fn read_terms(
    puzzle: &Puzzle,
    values: Assignment,
    text: &str,
    tokens: &mut Vec<Token>,
) -> bool {
    let (mut terms, mut lacks_value, mut at) = (terms(puzzle), false, 0);
    while let Some(start) = tokens.get(at).map(|token| token.span.start) {
        let rest = squeezed(&excerpt(text, start..start + LONGEST_TERM));
        let found = terms.iter().enumerate().find_map(|(index, (card, spellings))| {
            let term = spellings.iter().find(|term| rest.starts_with(*term))?;
            let written = |end: usize| squeezed(&excerpt(text, start..tokens[end].span.end));
            let last =
                (at..tokens.len()).take(term.len() + 1).rfind(|&end| written(end) == *term)?;
            let before = tokens[..at].last().map(|token| token.symbol);
            stands_alone(*card, term, before, symbol(&tokens[last + 1..])).then_some((index, last))
        });
        if let Some((index, last)) = found {
            let card = terms.remove(index).0.given(values);
            lacks_value |= card.term().is_some();
            let (symbol, span) = (Symbol::Number(Some(card.value())), start..tokens[last].span.end);
            tokens.splice(at..=last, [Token { symbol, span, form: Form::Term }]);
        }
        at += 1;
    }
    lacks_value
}

/// Whether its neighbours leave a term whole, as `x+5×3` does not, and no `x` in it means times.
fn stands_alone(card: Card, term: &str, before: Option<Symbol>, after: Option<Symbol>) -> bool {
    let is_times = term.starts_with('x') && before.is_some_and(ends_operand)
        || term.len() > 1
            && term.ends_with('x')
            && matches!(after, Some(Symbol::Number(_) | Symbol::Open(_)));
    let Some(Part::Op(op)) = card.term().and_then(|it| it.parts().next()) else { return !is_times };
    let grip = |symbol| match symbol {
        Some(Symbol::Sign(Op::Add | Op::Sub)) => 1,
        Some(Symbol::Sign(Op::Mul | Op::Div)) => 2,
        Some(Symbol::Sign(_)) => 3,
        _ => 0,
    };
    let own = grip(Some(Symbol::Sign(op)));
    let regroups = matches!(before, Some(Symbol::Sign(Op::Add | Op::Mul)));
    !is_times && grip(before) < own + u8::from(regroups) && grip(after) <= own
}

pub fn ends_operand(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Number(_) | Symbol::Close(_) | Symbol::Sign(Op::Fact))
}
