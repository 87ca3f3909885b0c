//! Whose save a key names.

use crate::store::Id;

/// There from the start, with no name. Version 1's saves are theirs.
pub const FIRST_PLAYER: Id = Id(1);
/// Before every key of this version. Version 1 knows nothing of them, and so leaves them alone.
pub(super) const OWN: &str = "2:";
const PLAYERS: &str = "2:player:";

pub(super) fn player_key(player: Id, name: &str) -> String {
    format!("{PLAYERS}{}:{name}", player.0)
}

pub(super) fn owner(key: &str) -> Option<Id> {
    key.strip_prefix(PLAYERS)?.split(':').next()?.parse().ok().map(Id)
}
