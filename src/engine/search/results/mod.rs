//! Every whole number that a hand makes, in one pass.
//!
//! No formula is wanted, so the rules are applied to each step as it is taken, and only values are
//! kept. [`pass`] goes through them with one of two number types, and the methods here keep what
//! they need of its results.

mod fraction;
mod marks;
mod pass;
mod value;
mod whole;

use std::ops::RangeInclusive;

use self::fraction::Fraction;
use self::marks::Marks;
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
            self.each_whole_result(progress, |result| marks.mark(result));
            return marks.into_ascending();
        }
        self.each_whole_result(&mut |_| {}, |result| marks.mark(result));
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
            let (mut below, mut above) = (None, None);
            self.each_whole_result(progress, |result| {
                if result < number {
                    below = below.max(Some(result));
                } else if result > number && above.is_none_or(|above| result < above) {
                    above = Some(result);
                }
            });
            [below, above]
        })
    }

    /// Any legal hand fits. What an extra operation has left on the table may not.
    fn has_one_pass(&self) -> bool {
        !self.searched_ops().has_extras() && Fraction::can_hold(&self.values)
    }

    /// Shows `visit` each whole result of `+ − × ÷` at least once, unless the values are too large.
    fn each_whole_result(&self, progress: &mut dyn FnMut(f32), visit: impl FnMut(i128)) {
        // The page is lighter with one number type.
        let wants_speed = !cfg!(feature = "page");
        if wants_speed && !self.rules.fractions && Whole::can_hold(&self.values) {
            Pass::<Whole>::new(self).run(progress, visit);
        } else if Fraction::can_hold(&self.values) {
            Pass::<Fraction>::new(self).run(progress, visit);
        }
    }
}
