//! Learns house rules, and keeps each net in IndexedDB for next time.

use std::cell::RefCell;
use std::rc::Rc;

use idb::TransactionMode;
use js_sys::Uint8Array;
use ur_engine::LearnedNet;
use ur_rules::Rules;
use wasm_bindgen::prelude::*;

use crate::browser::report_learning;
use crate::database::{Store, with_store};
use crate::table_store::key;

const NETS: Store = Store {
    database: "ur-learned",
    version: 1,
    name: "nets",
};

thread_local! {
    /// Those that this worker has used, by their keys. Each takes a megabyte or two.
    static OPENED: RefCell<Vec<(String, Rc<LearnedNet>)>> = RefCell::default();
}

/// The net for these rules, which is learned now if it has not been before.
pub async fn load(rules: &Rules) -> Rc<LearnedNet> {
    if let Some(net) = find(rules).await {
        return net;
    }
    let net = LearnedNet::learn(rules, &mut report_learning);
    let file = Uint8Array::from(&net.to_bytes()[..]);
    let stored = with_store(NETS, TransactionMode::ReadWrite, async |store| {
        store.put(&file, Some(&key(rules).into()))?.await
    });
    // Where nothing can be stored, the rules are learned again on the next visit.
    let _ = stored.await;
    open(rules, net)
}

/// The net for these rules, if they have been learned.
pub async fn find(rules: &Rules) -> Option<Rc<LearnedNet>> {
    let key = key(rules);
    let opened = OPENED.with_borrow(|nets| nets.iter().find(|(known, _)| *known == key).cloned());
    if let Some((_, net)) = opened {
        return Some(net);
    }
    let stored = with_store(NETS, TransactionMode::ReadOnly, async |store| {
        store.get(JsValue::from(&key))?.await
    });
    let file: Uint8Array = stored.await.ok()??.dyn_into().ok()?;
    Some(open(rules, LearnedNet::from_bytes(&file.to_vec(), rules)?))
}

fn open(rules: &Rules, net: LearnedNet) -> Rc<LearnedNet> {
    let net = Rc::new(net);
    OPENED.with_borrow_mut(|nets| nets.push((key(rules), net.clone())));
    net
}
