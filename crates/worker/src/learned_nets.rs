//! Keeps the nets of the latest house rules in IndexedDB for next time.

use std::cell::RefCell;
use std::rc::Rc;

use idb::TransactionMode;
use js_sys::{Array, Uint8Array};
use ur_engine::LearnedNet;
use ur_messages::WorkerError;
use ur_rules::Rules;
use wasm_bindgen::prelude::*;

use crate::database::{Store, with_store};
use crate::learning;
use crate::table_store::key;

const NETS: Store = Store {
    database: "ur-learned",
    version: 1,
    name: "nets",
};
/// The key of the list of the other keys, with the latest learned first.
const ORDER: &str = "order";

/// As many as a comparison of rules goes round. Each takes up to 60 MB.
const MOST_KEPT: usize = ur_experiments::MOST_RULE_SETS;
/// Older nets are let go of, if they can be read again.
const MOST_OPEN: usize = 2;

struct OpenNet {
    key: String,
    net: Rc<LearnedNet>,
    is_stored: bool,
}

thread_local! {
    /// The latest opened is first.
    static OPENED: RefCell<Vec<OpenNet>> = const { RefCell::new(Vec::new()) };
}

/// The net for these rules, which is learned now if it has not been before.
pub async fn load(rules: &Rules) -> Rc<LearnedNet> {
    if let Some(net) = find(rules).await {
        return net;
    }
    let net = learning::learn(rules).await;
    // Where nothing can be stored, the rules are learned again on the next visit.
    let is_stored = store(&key(rules), &net).await.is_ok();
    open(rules, net, is_stored)
}

/// The net for these rules, if they have been learned.
pub async fn find(rules: &Rules) -> Option<Rc<LearnedNet>> {
    let key = key(rules);
    let opened = OPENED.with_borrow(|nets| {
        let open = nets.iter().find(|open| open.key == key);
        open.map(|open| open.net.clone())
    });
    if opened.is_some() {
        return opened;
    }
    let stored = with_store(NETS, TransactionMode::ReadOnly, async |store| {
        store.get(JsValue::from(&key))?.await
    });
    let file: Uint8Array = stored.await.ok()??.dyn_into().ok()?;
    let net = LearnedNet::from_bytes(&file.to_vec(), rules)?;
    Some(open(rules, net, true))
}

/// Also deletes the oldest, if there are then too many.
async fn store(key: &str, net: &LearnedNet) -> Result<(), WorkerError> {
    let file = Uint8Array::from(&net.to_bytes()[..]);
    let key = JsValue::from(key);
    with_store(NETS, TransactionMode::ReadWrite, async |store| {
        let order = store.get(JsValue::from(ORDER))?.await?;
        let order: Option<Array> = order.and_then(|order| order.dyn_into().ok());
        let mut keys = vec![key.clone()];
        keys.extend(order.into_iter().flatten().filter(|other| *other != key));
        for outdated in keys.split_off(keys.len().min(MOST_KEPT)) {
            store.delete(outdated)?.await?;
        }
        store.put(&file, Some(&key))?.await?;
        let order = Array::from_iter(keys);
        store.put(&order, Some(&ORDER.into()))?.await?;
        Ok(())
    })
    .await
}

fn open(rules: &Rules, net: LearnedNet, is_stored: bool) -> Rc<LearnedNet> {
    let net = Rc::new(net);
    OPENED.with_borrow_mut(|nets| {
        let older = nets.split_off(nets.len().min(MOST_OPEN - 1));
        nets.extend(older.into_iter().filter(|open| !open.is_stored));
        let opened = OpenNet {
            key: key(rules),
            net: net.clone(),
            is_stored,
        };
        nets.insert(0, opened);
        nets.truncate(MOST_KEPT);
    });
    net
}
