use ur_rules::{Options, Rules};

use crate::{Index, plain, tuned};

/// What solving a game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub positions: u64,
    /// The most bytes in use at once, estimated on the high side.
    pub memory: u64,
    is_tuned: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TooBig {
    pub size: Size,
    pub limit: u64,
    /// The most pieces with which the same rules would fit.
    pub pieces_that_fit: Option<u8>,
}

/// Buffers, the index and the program itself.
const OVERHEAD: u64 = 40_000_000;

impl Size {
    pub fn of(rules: &Rules) -> Size {
        let (index, is_tuned) = (Index::new(rules), tuned::suits(rules));
        let working = if is_tuned {
            tuned::working_memory(rules)
        } else {
            plain::working_memory(&index)
        };
        // A quarter more, for what the allocator holds on to.
        Size {
            positions: index.positions(),
            memory: 2 * index.positions() + working + working / 4 + OVERHEAD,
            is_tuned,
        }
    }

    /// The size, unless it needs more than `limit` bytes.
    pub fn within(rules: &Rules, limit: u64) -> Result<Size, TooBig> {
        let size = Size::of(rules);
        if size.fits(limit) {
            return Ok(size);
        }
        let fewer = |pieces| {
            Rules::new(Options {
                pieces,
                ..*rules.options()
            })
        };
        let fits = |&pieces: &u8| fewer(pieces).is_ok_and(|rules| Size::of(&rules).fits(limit));
        Err(TooBig {
            size,
            limit,
            pieces_that_fit: (1..rules.options().pieces).take_while(fits).last(),
        })
    }

    pub fn table_bytes(&self) -> u64 {
        2 * self.positions
    }

    /// Whether solving takes so little that nobody need be asked first.
    pub fn is_momentary(rules: &Rules) -> bool {
        Index::new(rules).positions()
            <= if tuned::suits(rules) {
                1_500_000
            } else {
                100_000
            }
    }

    fn fits(&self, limit: u64) -> bool {
        self.memory <= limit && (self.is_tuned || self.positions <= plain::MOST_POSITIONS)
    }
}
