//! What a full store has not taken yet, as one of the page's programs passes it to the next.

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::saves::Saves;
use crate::store::{Id, Trouble};

#[derive(Serialize, Deserialize)]
struct Waiting {
    ledgers: Vec<(Id, Ledger)>,
    saves: Vec<(String, String)>,
}

impl Saves {
    /// `None` if everything is stored.
    pub fn hand_over(&mut self) -> Option<String> {
        self.retry();
        self.storage.has(Trouble::NotSaving).then_some(())?;
        let ledgers = self.accounts.iter().map(|it| (it.player, it.ledger().clone())).collect();
        serde_json::to_string(&Waiting { ledgers, saves: self.storage.held() }).ok()
    }

    pub fn take_over(&mut self, text: &str) {
        let Ok(Waiting { ledgers, saves }) = serde_json::from_str(text) else { return };
        self.storage.hold(saves);
        for (player, ledger) in ledgers {
            let account = self.account_of(player);
            self.accounts[account].merge(ledger);
        }
        self.catch_up();
    }
}
