use serde::{Deserialize, Serialize};

/// Why a request failed, or why a weaker bot had to answer it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkerError {
    /// No table for these rules is stored on this device.
    NotSolved,
    /// Solving would need more memory than the device allows.
    TooBig {
        /// How many positions the game has.
        positions: u64,
        /// The bytes of memory that solving needs.
        memory: u64,
        /// The bytes of memory that may be used.
        limit: u64,
        /// The most pieces with which the same rules would fit.
        pieces_that_fit: Option<u8>,
    },
    /// The browser would not give the memory that was asked for.
    OutOfMemory,

    /// The table would not fit in what is left of the browser's storage.
    NotEnoughStorage {
        /// The bytes of the table.
        needed: u64,
        /// The bytes that are left.
        free: u64,
    },
    /// A write went over the browser's quota.
    StorageFull,
    /// The database cannot be opened, as when the browser blocks storage.
    StorageUnavailable,
    /// The database takes no files, as in Safari's private windows.
    StorageTakesNoFiles,
    /// A newer version of the game has changed the database.
    StorageIsNewer,
    /// A read or a write failed for some other cause.
    StorageFailed {
        /// The browser's own message, if it gave one.
        detail: Option<String>,
    },

    /// What is stored for these rules is not a table.
    NotATable,
    /// The stored table is in a format that this version cannot read.
    TableFormat {
        /// The number of that format.
        version: u16,
    },
    /// The stored table ends too soon.
    TableCutOff,
    /// The stored table fails one of its checks.
    TableDamaged,
    /// The stored table was solved for other rules.
    TableForOtherRules {
        /// The rules string that it was solved for.
        rules: String,
    },

    /// The net's download failed or took too long.
    NetNotFetched,
    /// The server answered the request for the net with an error.
    NetRefused {
        /// The HTTP status, such as 404.
        status: u16,
    },
    /// The file that the server sent is not a net.
    NotANet,
    /// The net is in a format that this version cannot read.
    NetFormat {
        /// The number of that format.
        version: u16,
    },
    /// The net is cut off or fails its checksum.
    NetDamaged,

    /// The browser gives the worker no random numbers.
    NoRandomNumbers,
    /// The request is unknown or malformed, which is a bug in the page.
    BadRequest,
    /// The page could not start a worker.
    CannotStart,
    /// The worker speaks another [`PROTOCOL_VERSION`](crate::PROTOCOL_VERSION) than the page.
    VersionMismatch,
    /// The worker panicked, or the browser stopped it.
    Crashed,
    /// The worker was silent for too long.
    TimedOut,
}
