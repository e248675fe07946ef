use serde::{Deserialize, Serialize};

/// Marks a timer or a job. Tickets only rise, so an answer with an old one is known to be stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket(u32);

impl Ticket {
    /// How many tickets came before this one.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The ticket that follows this one.
    pub fn next(self) -> Ticket {
        Ticket(self.0 + 1)
    }
}
