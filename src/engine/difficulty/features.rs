//! The things that make a hand easier or harder, each of which has one weight.
//!
//! A name that starts with `Log` is the natural logarithm of a size or a count. The others count
//! how often something happens.

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Self::$name,)*];
        }
    };
}

features! {
    // Each step is exactly one of these.
    Add,
    Subtract,
    Multiply,
    Divide,
    /// An operand or the result is not whole.
    FractionStep,
    /// `x × 1`.
    TimesOne,
    /// `x − x` or `x ÷ x`.
    Cancel,
    /// `x + 0` or `x × 0`.
    WithZero,

    // Any working step: one of the first four kinds.
    LogResult,
    /// How many times over the step's largest number exceeds the familiar range.
    LogOvershoot,
    PlusOne,
    MinusOne,
    PlusTwo,
    /// The units of a sum come to more than ten.
    Carry,

    // A working step before the last.
    /// The result divides the target, as 3, 8 and 12 divide 24.
    MakesDivisor,
    /// `x + x`.
    Doubles,
    /// A product or quotient of two odd numbers.
    ScalesOdds,

    // A working second step that builds on the first.
    MiddleByOne,
    MiddleCarryOrBorrow,
    /// Above ten times above two, as in `11 × 3`.
    MiddleLargeProduct,
    /// Multiplies or divides a sum, as in `(2 + 5) × 4`.
    MiddleScalesSum,

    // How the path ends.
    /// The smaller factor of a last product, or of the product that a last division undoes.
    LogLastFactor,
    /// The last working step adds or subtracts two even numbers.
    EndsOnEvens,
    /// The last working step multiplies two values that are among the cards.
    EndsOnDealtFactors,
    /// The card that the last step adds or subtracts.
    LogLastTerm,
    /// That card is the highest.
    LastTermIsHighest,

    // The shape of the path.
    /// Two pairs of cards are worked out apart, then joined.
    TwoPairs,
    /// The first two steps are the same.
    RepeatsStep,
    OpensWithHighestTwo,
    /// A worked-out value is taken away or divided by.
    ResultOnRight,
    /// The pairs of cards that offer the first step.
    LogFirstStepWays,
    /// The pairs of values that offer the second step.
    LogSecondStepWays,

    // The hand, whatever the path.
    Baseline,
    /// First steps with a whole result in the familiar range: each is something to try.
    LogOpenings,
    /// First steps that make a divisor of the target, and so look promising.
    LogDivisorOpenings,
    /// Ways to make the target in two steps, which tempt even when the rest will not fit.
    LogEarlyTargets,
    /// Cards worth half the target.
    HalfTargetCards,
    LogCardProduct,
}

/// One number for each feature, in the order of [`Feature::ALL`].
pub type Vector = [f64; Feature::ALL.len()];

pub const ZERO: Vector = [0.0; Feature::ALL.len()];

pub fn dot(a: &Vector, b: &Vector) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}
