//! Opens solved tables, and caches them so that they are not solved or checked again at every move.
//!
//! Another worker or tab may store or delete a table at any time, so the store is asked at every request.

use std::cell::RefCell;
use std::rc::Rc;

use ur_engine::Exact;
use ur_messages::WorkerError;
use ur_rules::Rules;
use ur_solver::{Header, Size, Table, TableError};
use web_sys::Blob;

use crate::blob::{BlobReader, BlobValues, io_error};
use crate::{solving, table_store};

/// As many as a comparison of rules goes round.
const CACHE_SIZE: usize = ur_experiments::MOST_RULE_SETS;

#[derive(Clone)]
struct OpenTable {
    rules: Rules,
    table: Rc<dyn Exact>,
    /// None for a table that was solved on the spot.
    file: Option<CheckedFile>,
}

/// A stored file whose values have passed their checksum.
#[derive(Clone)]
struct CheckedFile {
    header: Header,
    size: f64,
    values: BlobValues,
}

thread_local! {
    /// The latest opened is first.
    static CACHE: RefCell<Vec<OpenTable>> = const { RefCell::new(Vec::new()) };
}

/// The table for these rules, or why there is none.
pub async fn load(rules: &Rules) -> Result<Rc<dyn Exact>, WorkerError> {
    if Size::is_quick_to_solve(rules) {
        return solve_on_the_spot(rules);
    }
    let key = table_store::key(rules);
    let Some(blob) = table_store::get(&key).await? else {
        close(&key);
        return Err(WorkerError::NotSolved);
    };
    open_stored(rules, blob)
}

/// Lets go of a stored table, as the browser cannot free its storage while the file is in use.
pub fn close(key: &str) {
    CACHE.with_borrow_mut(|cache| cache.retain(|open| table_store::key(&open.rules) != key));
}

fn solve_on_the_spot(rules: &Rules) -> Result<Rc<dyn Exact>, WorkerError> {
    if let Some(open) = find_cached(rules) {
        return Ok(open.table);
    }
    let table = Rc::new(solving::solve(rules)?);
    add_to_cache(OpenTable {
        rules: *rules,
        table: table.clone(),
        file: None,
    });
    Ok(table)
}

fn open_stored(rules: &Rules, blob: Blob) -> Result<Rc<dyn Exact>, WorkerError> {
    let mut reader = BlobReader::new(&blob)?;
    let header = Header::read(&mut reader).map_err(table_error)?;
    let size = blob.size();

    if let Some(open) = find_cached(rules)
        && let Some(file) = open.file
        && file.header == header
        && file.size == size
    {
        // The table may have been deleted and solved again, and its first file be gone.
        file.values.replace_blob(blob);
        return Ok(open.table);
    }

    let values = BlobValues::new(blob.clone(), header.length())?;
    let table = Table::open(&header, &mut reader, rules, values.clone()).map_err(table_error)?;
    let table = Rc::new(table);
    add_to_cache(OpenTable {
        rules: *rules,
        table: table.clone(),
        file: Some(CheckedFile {
            header,
            size,
            values,
        }),
    });
    Ok(table)
}

fn find_cached(rules: &Rules) -> Option<OpenTable> {
    CACHE.with_borrow(|cache| cache.iter().find(|open| open.rules == *rules).cloned())
}

fn add_to_cache(opened: OpenTable) {
    CACHE.with_borrow_mut(|cache| {
        cache.retain(|open| open.rules != opened.rules);
        cache.insert(0, opened);
        cache.truncate(CACHE_SIZE);
    });
}

fn table_error(error: TableError) -> WorkerError {
    match error {
        TableError::NotATable => WorkerError::NotATable,
        TableError::Version(version) => WorkerError::TableFormat { version },
        TableError::CutOff => WorkerError::TableCutOff,
        TableError::WrongRules { found, .. } => WorkerError::TableForOtherRules { rules: found },
        TableError::OutOfMemory => WorkerError::OutOfMemory,
        TableError::Io(error) => io_error(error),
        _ => WorkerError::TableDamaged,
    }
}
