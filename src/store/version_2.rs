//! Up to version 2, whatever held a hand in play had the hand's fields among its own.

use serde_json::Value;

/// Copies them into `hand`, beside its `puzzle`.
pub fn gather_hand(holder: &mut Value, puzzle: Value) -> Option<()> {
    let mut hand = holder.as_object()?.clone();
    hand.insert("puzzle".into(), puzzle);
    holder.as_object_mut()?.insert("hand".into(), hand.into());
    Some(())
}
