//! Why a message is not believed.

/// Why a message was refused. A refused message changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is larger than any game.
    Oversized,
    /// It is cut off, of another game, or not a message at all.
    Unreadable,
    /// It is of this version of the protocol, which is not ours.
    Version(u8),
    /// It holds something that the player did not sign.
    Forged,
    /// It changes what was sent before.
    Rewritten,
    /// Its dice link is not of the chain that the player was bound to.
    WrongDice,
    /// It holds a move that the rules or the dice do not allow.
    IllegalMove,
    /// It does something at a moment when that cannot be done.
    OutOfTurn,
}
