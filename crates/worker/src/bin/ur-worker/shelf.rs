//! Table files in IndexedDB, by their rules strings. A write lands whole or not at all.

use js_sys::{Array, Promise, Reflect};
use ur_worker::{describe, scope};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "ur-tables";
const VERSION: u32 = 1;
const STORE: &str = "tables";

pub async fn get(key: &str) -> Result<Option<Blob>, String> {
    let [found] = transact(IdbTransactionMode::Readonly, |store| {
        Ok([store.get(&key.into())?])
    })
    .await?;
    Ok(found.dyn_into().ok())
}

pub async fn put(key: &str, file: &Blob) -> Result<(), String> {
    transact(IdbTransactionMode::Readwrite, |store| {
        Ok([store.put_with_key(file, &key.into())?])
    })
    .await
    .map(|_| ())
}

pub async fn delete(key: &str) -> Result<(), String> {
    transact(IdbTransactionMode::Readwrite, |store| {
        Ok([store.delete(&key.into())?])
    })
    .await
    .map(|_| ())
}

/// Each key, with its file's bytes.
pub async fn list() -> Result<Vec<(String, u64)>, String> {
    let [keys, files] = transact(IdbTransactionMode::Readonly, |store| {
        Ok([store.get_all_keys()?, store.get_all()?])
    })
    .await?;
    let entry = |(key, file): (JsValue, JsValue)| {
        Some((
            key.as_string()?,
            file.dyn_ref().map_or(0.0, Blob::size) as u64,
        ))
    };
    Ok(Array::from(&keys)
        .iter()
        .zip(Array::from(&files).iter())
        .filter_map(entry)
        .collect())
}

/// None where the browser will not say, as on a plain `http:` page.
pub async fn free_bytes() -> Option<u64> {
    let estimate = scope().navigator().storage().estimate().ok()?.await.ok()?;
    let [quota, usage] =
        ["quota", "usage"].map(|name| Reflect::get(&estimate, &name.into()).ok()?.as_f64());
    Some((quota? - usage?) as u64)
}

/// Gives the requests' results once their transaction has been committed.
async fn transact<const N: usize>(
    mode: IdbTransactionMode,
    request: impl FnOnce(&IdbObjectStore) -> Result<[IdbRequest; N], JsValue>,
) -> Result<[JsValue; N], String> {
    let database = open().await.map_err(|thrown| {
        format!(
            "the browser's storage cannot be opened ({})",
            describe(thrown)
        )
    })?;
    let results = async {
        let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
        let requests = request(&transaction.object_store(STORE)?)?;
        let ended = Promise::new(&mut |committed, aborted| {
            transaction.set_oncomplete(Some(&committed));
            transaction.set_onabort(Some(&aborted));
        });
        ended
            .await
            .map_err(|_| JsValue::from(transaction.error()))?;
        Ok(requests.map(|request| request.result().unwrap_or_default()))
    };
    let results = results.await;
    database.close();
    results.map_err(describe)
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let opening = scope()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open_with_u32(DATABASE, VERSION)?;
    let upgrading = opening.clone();
    let create_store = Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
        upgrading
            .result()?
            .unchecked_into::<IdbDatabase>()
            .create_object_store(STORE)
            .map(|_| ())
    });
    opening.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    let ended = Promise::new(&mut |opened, failed| {
        opening.set_onsuccess(Some(&opened));
        opening.set_onerror(Some(&failed));
    });
    ended
        .await
        .map_err(|_| JsValue::from(opening.error().ok().flatten()))?;
    Ok(opening.result()?.unchecked_into())
}
