//! Solved tables: making, storing and finding them.

use std::cell::RefCell;
use std::rc::Rc;

use ur_engine::Exact;
use ur_protocol::{Standing, Stock};
use ur_rules::Rules;
use ur_solver::{Header, OutOfMemory, Size, Table, TableError, TooBig, same_game};
use ur_worker::{describe, report, scope};

use crate::blob::{BlobReader, BlobValues, BlobWriter};
use crate::shelf;

/// Half of what a 32-bit WebAssembly memory can hold, and as much as one allocation can be.
const MOST_MEMORY: f64 = 2e9;

/// As many as a comparison of rules goes round.
const MOST_IN_USE: usize = ur_experiments::MOST_RULE_SETS;

/// A table lately used, so that it is not solved or checked again at every move.
struct InUse {
    rules: Rules,
    /// None for one solved on the spot.
    header: Option<Header>,
    table: Rc<dyn Exact>,
}

thread_local! {
    static IN_USE: RefCell<Vec<InUse>> = const { RefCell::new(Vec::new()) };
}

fn key(rules: &Rules) -> String {
    same_game(rules).to_string()
}

/// The table for these rules, or why there is none.
pub async fn find(rules: &Rules) -> Result<Rc<dyn Exact>, String> {
    if Size::is_momentary(rules) {
        return in_use(rules, None, || Ok(Rc::new(solve(rules)?)));
    }
    let blob = shelf::get(&key(rules))
        .await?
        .ok_or("this game has not been solved on this device")?;
    let unusable = |error: TableError| format!("the stored table cannot be used, as {error}");
    let mut file = BlobReader::new(&blob).map_err(describe)?;
    let header = Header::read(&mut file).map_err(unusable)?;
    in_use(rules, Some(header.clone()), || {
        let values = BlobValues::new(blob.clone(), header.length()).map_err(describe)?;
        Ok(Rc::new(
            Table::open(&header, &mut file, rules, values).map_err(unusable)?,
        ))
    })
}

fn in_use(
    rules: &Rules,
    header: Option<Header>,
    load: impl FnOnce() -> Result<Rc<dyn Exact>, String>,
) -> Result<Rc<dyn Exact>, String> {
    IN_USE.with_borrow_mut(|in_use| {
        if let Some(kept) = in_use
            .iter()
            .find(|kept| kept.rules == *rules && kept.header == header)
        {
            return Ok(kept.table.clone());
        }
        let table = load()?;
        in_use.truncate(MOST_IN_USE - 1);
        in_use.insert(
            0,
            InUse {
                rules: *rules,
                header,
                table: table.clone(),
            },
        );
        Ok(table)
    })
}

fn solve(rules: &Rules) -> Result<Table, String> {
    ur_solver::solve(rules, &mut report).map_err(|error| error.to_string())
}

pub async fn survey(rules: &Rules) -> Stock {
    let (size, stored) = (Size::of(rules), shelf::list().await);
    let standing = match &stored {
        _ if Size::is_momentary(rules) => Standing::Momentary,
        Ok(stored) if stored.iter().any(|(name, _)| *name == key(rules)) => Standing::Stored,
        Ok(_) => check_room(rules)
            .await
            .map_or_else(Standing::Refused, |()| Standing::Unsolved),
        Err(cause) => Standing::Refused(cause.clone()),
    };
    Stock {
        positions: size.positions,
        memory: size.memory,
        table_bytes: size.table_bytes(),
        standing,
        stored: stored.unwrap_or_default(),
    }
}

/// Gives the starter's chance.
pub async fn solve_and_store(rules: &Rules) -> Result<f32, String> {
    check_room(rules).await?;
    // Growing the memory now turns a later trap, which says nothing, into an error that can be told.
    let mut trial = Vec::<u8>::new();
    trial
        .try_reserve_exact(Size::of(rules).memory as usize)
        .map_err(|_| OutOfMemory.to_string())?;
    drop(std::hint::black_box(trial));
    let (table, mut file) = (solve(rules)?, BlobWriter::default());
    table.write(&mut file).map_err(|error| error.to_string())?;
    let blob = file.finish().map_err(describe)?;
    shelf::put(&key(rules), &blob).await?;
    Ok(table.start())
}

async fn check_room(rules: &Rules) -> Result<(), String> {
    // Only some browsers say how many gigabytes the device has.
    let device = js_sys::Reflect::get(&scope().navigator(), &"deviceMemory".into())
        .ok()
        .and_then(|gigabytes| gigabytes.as_f64());
    let limit = device.map_or(MOST_MEMORY, |gigabytes| {
        MOST_MEMORY.min(gigabytes * 1e9 / 2.0)
    });
    let size = Size::within(rules, limit as u64).map_err(
        |TooBig {
             size,
             limit,
             pieces_that_fit,
         }| { ur_words::too_big(size.positions, size.memory, limit, pieces_that_fit) },
    )?;
    match shelf::free_bytes().await {
        Some(free) if free < size.table_bytes() => Err(format!(
            "the table needs {} of storage, and the browser has {} left",
            ur_words::in_bytes(size.table_bytes()),
            ur_words::in_bytes(free)
        )),
        _ => Ok(()),
    }
}
