//! Written by the `fit_difficulty` example: refit instead of editing.

// A fitted number may happen to resemble a mathematical constant.
#![allow(clippy::approx_constant)]

use super::features::Feature;
use super::model::Curve;

/// A positive weight makes a hand easier.
pub const WEIGHTS: &[(Feature, f64)] = &[
    (Feature::Add, -0.0434),
    (Feature::Subtract, 0.3268),
    (Feature::Multiply, 0.3954),
    (Feature::Divide, -0.0494),
    (Feature::FractionStep, -2.1397),
    (Feature::TimesOne, 0.9535),
    (Feature::Cancel, 0.6807),
    (Feature::WithZero, -0.1245),
    (Feature::LogResult, -0.5292),
    (Feature::LogOvershoot, -0.7991),
    (Feature::PlusOne, 1.2748),
    (Feature::MinusOne, 0.7696),
    (Feature::PlusTwo, 0.3209),
    (Feature::Carry, -0.3488),
    (Feature::MakesDivisor, 0.7831),
    (Feature::Doubles, 0.6543),
    (Feature::ScalesOdds, 0.5221),
    (Feature::MiddleByOne, 0.7550),
    (Feature::MiddleCarryOrBorrow, -1.2526),
    (Feature::MiddleLargeProduct, 1.5323),
    (Feature::MiddleScalesSum, -1.1445),
    (Feature::LogLastFactor, -0.9708),
    (Feature::EndsOnEvens, 1.0033),
    (Feature::EndsOnDealtFactors, 0.4093),
    (Feature::LogLastTerm, -0.3065),
    (Feature::LastTermIsHighest, 0.5473),
    (Feature::TwoPairs, -0.3877),
    (Feature::RepeatsStep, 1.7872),
    (Feature::OpensWithHighestTwo, 0.4733),
    (Feature::ResultOnRight, -0.3238),
    (Feature::LogFirstStepWays, -0.4817),
    (Feature::LogSecondStepWays, 1.2765),
    (Feature::Baseline, 5.0149),
    (Feature::LogOpenings, -1.3736),
    (Feature::LogDivisorOpenings, -0.3184),
    (Feature::LogEarlyTargets, -0.2361),
    (Feature::HalfTargetCards, -0.1442),
    (Feature::LogCardProduct, -0.1045),
];

pub const CURVE: Curve = Curve { offset: -0.6764, slope: 0.2760 };
