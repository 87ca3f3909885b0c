//! Every whole number that a hand makes, in one pass.
//!
//! No formula is wanted, so the rules are applied to each step as it is taken, and only values are
//! kept. [`pass`] goes through them with one of two number types, and one of the [`keepers`] takes
//! what is wanted of its results.

mod fraction;
mod keepers;
mod pass;
mod value;
mod whole;

use std::ops::RangeInclusive;

use self::fraction::Fraction;
use self::keepers::{Keeper, Marks, Neighbours};
use self::pass::Pass;
use self::value::Value;
use self::whole::Whole;
use super::problem::Problem;

impl Problem {
    /// The numbers in `range` that the values make under the rules, ascending. The target plays no
    /// part. `progress` hears the share done.
    ///
    /// With extra operations, each number that `+ − × ÷` miss costs a search of its own.
    pub fn whole_results(
        &self,
        range: RangeInclusive<i128>,
        progress: &mut dyn FnMut(f32),
    ) -> Vec<i128> {
        let mut marks = Marks::new(range.clone());
        if self.has_one_pass() {
            self.pass(progress, &mut marks);
            return marks.into_ascending();
        }
        self.pass(&mut |_| {}, &mut marks);
        let plain = marks.into_ascending();
        let (first, last) = (*range.start() as f32, *range.end() as f32);
        let is_made = |number: &i128| {
            progress((*number as f32 - first) / (last - first + 1.0));
            plain.binary_search(number).is_ok()
                || Problem { target: (*number).into(), ..self.clone() }.any_solution().is_some()
        };
        range.filter(is_made).collect()
    }

    /// The greatest whole result below `number` and the least above it, if one pass can tell.
    pub(in crate::engine) fn whole_results_beside(
        &self,
        number: i128,
        progress: &mut dyn FnMut(f32),
    ) -> Option<[Option<i128>; 2]> {
        self.has_one_pass().then(|| {
            let mut neighbours = Neighbours { number, below: None, above: None };
            self.pass(progress, &mut neighbours);
            [neighbours.below, neighbours.above]
        })
    }

    /// Any legal hand fits. What an extra operation has left on the table may not.
    fn has_one_pass(&self) -> bool {
        !self.searched_ops().has_extras() && Fraction::can_hold(&self.values)
    }

    /// Offers `keeper` each whole result of `+ − × ÷`, unless the values are too large.
    fn pass(&self, progress: &mut dyn FnMut(f32), keeper: &mut impl Keeper) {
        // The page is lighter with one number type.
        let (wants_speed, last) = (!cfg!(feature = "page"), *keeper.range().end());
        if wants_speed && !self.rules.fractions && Whole::can_hold(&self.values) {
            Pass::<Whole>::new(self, last).run(progress, keeper);
        } else if Fraction::can_hold(&self.values) {
            Pass::<Fraction>::new(self, last).run(progress, keeper);
        }
    }
}
