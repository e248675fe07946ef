use ur_record::Seed;
use ur_rules::{BySide, Side};

use crate::Transcript;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    #[error("it has no Seed tag; a game's seed is revealed only at its end")]
    NoSeed,
    #[error("its Seed tag is not 64 hex digits")]
    BadSeed,
    #[error("its seed does not match its fingerprint")]
    Fingerprint,
    #[error("throw {number}, by {side}, is a {found}, but the seed gives a {expected}")]
    Throw {
        number: usize,
        side: Side,
        found: u8,
        expected: u8,
    },
}

/// Works out every throw again from the seed. Gives the seed, and how many throws matched.
pub fn audit(transcript: &Transcript) -> Result<(Seed, usize), AuditError> {
    let seed: Seed = transcript
        .tag("Seed")
        .ok_or(AuditError::NoSeed)?
        .trim()
        .parse()
        .map_err(|_| AuditError::BadSeed)?;
    if transcript
        .tag("Fingerprint")
        .is_some_and(|promised| !promised.trim().eq_ignore_ascii_case(&seed.fingerprint()))
    {
        return Err(AuditError::Fingerprint);
    }
    let played = transcript
        .turns()
        .iter()
        .map(|turn| (turn.before.turn(), turn.throw));
    let mut thrown = BySide([0; 2]);
    for (number, (side, found)) in (1..).zip(
        played.chain(
            transcript
                .unplayed_throw()
                .map(|throw| (transcript.position().turn(), throw)),
        ),
    ) {
        let expected = seed
            .roll(transcript.rules().dice(), side, thrown[side])
            .throw();
        if found != expected {
            return Err(AuditError::Throw {
                number,
                side,
                found,
                expected,
            });
        }
        thrown[side] += 1;
    }
    Ok((seed, thrown.0.iter().sum()))
}
