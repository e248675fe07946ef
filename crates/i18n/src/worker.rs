//! Why the worker could not do what it was asked, in words.

use ur_messages::WorkerError;

use crate::{Localize, format, t};

impl Localize for WorkerError {
    fn localize(&self) -> String {
        match self {
            WorkerError::NotSolved => t!("worker-not-solved"),
            WorkerError::TooBig {
                positions,
                memory,
                limit,
                pieces_that_fit,
            } => too_big(*positions, *memory, *limit, *pieces_that_fit),
            WorkerError::OutOfMemory => t!("worker-out-of-memory"),

            WorkerError::NotEnoughStorage { needed, free } => t!(
                "worker-not-enough-storage",
                needed = format::bytes(*needed),
                free = format::bytes(*free)
            ),
            WorkerError::StorageFull => t!("worker-storage-full"),
            WorkerError::StorageUnavailable => t!("worker-storage-unavailable"),
            WorkerError::StorageTakesNoFiles => t!("worker-storage-takes-no-files"),
            WorkerError::StorageIsNewer => t!("worker-storage-is-newer"),
            WorkerError::StorageFailed { detail } => match detail {
                Some(detail) => t!("worker-storage-failed-with-detail", detail = detail),
                None => t!("worker-storage-failed"),
            },

            WorkerError::NotATable => t!("worker-not-a-table"),
            WorkerError::TableFormat { version } => t!("worker-table-format", version = *version),
            WorkerError::TableCutOff => t!("worker-table-cut-off"),
            WorkerError::TableDamaged => t!("worker-table-damaged"),
            WorkerError::TableForOtherRules { rules } => {
                t!("worker-table-for-other-rules", rules = rules)
            }

            WorkerError::NetNotFetched => t!("worker-net-not-fetched"),
            WorkerError::NetRefused { status } => t!("worker-net-refused", status = *status),
            WorkerError::NotANet => t!("worker-not-a-net"),
            WorkerError::NetFormat { version } => t!("worker-net-format", version = *version),
            WorkerError::NetDamaged => t!("worker-net-damaged"),

            WorkerError::NoRandomNumbers => t!("worker-no-random-numbers"),
            WorkerError::BadRequest => t!("worker-bad-request"),
            WorkerError::CannotStart => t!("worker-cannot-start"),
            WorkerError::VersionMismatch => t!("worker-version-mismatch"),
            WorkerError::Crashed => t!("worker-crashed"),
            WorkerError::TimedOut => t!("worker-timed-out"),
        }
    }
}

fn too_big(positions: u64, memory: u64, limit: u64, pieces_that_fit: Option<u8>) -> String {
    let mut sentences = vec![t!(
        "worker-too-big",
        positions = positions,
        memory = format::bytes(memory),
        limit = format::bytes(limit)
    )];
    if let Some(pieces) = pieces_that_fit {
        sentences.push(t!("worker-pieces-that-fit", count = pieces));
    }
    format::sentences(sentences)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_is_too_big_gives_its_figures_and_a_way_out() {
        let error = WorkerError::TooBig {
            positions: 1_500_000_000,
            memory: 3_100_000_000,
            limit: 2_000_000_000,
            pieces_that_fit: Some(5),
        };
        assert_eq!(
            error.localize(),
            "This game is too big to solve: its 1,500,000,000 positions need about 3.1 GB of memory, \
             and only 2.0 GB can be used. With 5 pieces each, it would fit."
        );
    }

    #[test]
    fn the_browsers_own_message_is_quoted() {
        let error = WorkerError::StorageFailed {
            detail: Some("Disk error".to_owned()),
        };
        assert_eq!(
            error.localize(),
            "The browser’s storage failed with the message “Disk error”."
        );
    }
}
