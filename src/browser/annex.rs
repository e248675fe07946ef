//! Both ends of an annex: a wasm module with screens of its own, loaded when one of them is opened.

use gloo::utils::{body, document, head};
use js_sys::{Function, Promise};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::{BaseComponent, Callback, Properties, Renderer};

use super::{asset_url, describe, focus};
use crate::session::route::Annex;

/// What an annex may tell the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hail {
    Notice(String),
    StorageChanged,
    /// Takes up the kept game of this id.
    Resume(String),
    /// Sits down to this match, given as JSON.
    Branch(String),
}

/// Has the page show an error, which is a whole sentence.
pub fn report<T>(hail: &Callback<Hail>, result: Result<T, String>) -> Option<T> {
    result
        .map_err(|notice| hail.emit(Hail::Notice(notice)))
        .ok()
}

#[derive(Properties, PartialEq)]
pub struct AnnexProps {
    pub hail: Callback<Hail>,
}

#[wasm_bindgen]
extern "C" {
    pub type Module;

    #[wasm_bindgen(js_name = import)]
    fn import(url: &str) -> Promise;

    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Module) -> Promise;

    /// Gives the function that takes the screen down again.
    #[wasm_bindgen(method)]
    fn mount(this: &Module, root: &Element, hail: &JsValue) -> Function;
}

/// An annex on show, until this is dropped.
pub struct Mounted {
    root: Element,
    unmount: Function,
    _hail: Closure<dyn Fn(String)>,
}

pub async fn open(annex: Annex, on_hail: Callback<Hail>) -> Result<Mounted, String> {
    let (script, styles) = if annex == Annex::Study {
        ("ur-study.js", "study.css")
    } else {
        ("ur-camel-page.js", "camels.css")
    };
    let load = async {
        let styled = add_styles(styles)?;
        let module: Module = import(&asset_url(script)).await?.unchecked_into();
        module.start().await?;
        styled.await?;
        // Beside the page's root, never inside it: two copies of Yew would take each other's events.
        let root = document().create_element("div")?;
        body().append_child(&root)?;
        let hail = Closure::<dyn Fn(String)>::new(move |json: String| {
            serde_json::from_str(&json)
                .into_iter()
                .for_each(|hail| on_hail.emit(hail))
        });
        Ok(Mounted {
            unmount: module.mount(&root, hail.as_ref()),
            root,
            _hail: hail,
        })
    };
    load.await.map_err(|error: JsValue| describe(&error))
}

/// Settles once the sheet has loaded or failed to. It then stays in the page.
fn add_styles(name: &str) -> Result<Promise, JsValue> {
    if focus::find(&format!("link[href$='/{name}']")).is_some() {
        return Ok(Promise::resolve(&JsValue::NULL));
    }
    let link: HtmlElement = document().create_element("link")?.unchecked_into();
    link.set_attribute("rel", "stylesheet")?;
    link.set_attribute("href", &asset_url(name))?;
    head().append_child(&link)?;
    Ok(Promise::new(&mut |settle, _| {
        link.set_onload(Some(&settle));
        link.set_onerror(Some(&settle));
    }))
}

impl Drop for Mounted {
    fn drop(&mut self) {
        let _ = self.unmount.call0(&JsValue::NULL);
        self.root.remove();
    }
}

/// The body of an annex's exported `mount`.
pub fn mount<C: BaseComponent<Properties = AnnexProps>>(root: Element, hail: Function) -> JsValue {
    let hail = Callback::from(move |hailed: Hail| {
        let (hail, json) = (
            hail.clone(),
            serde_json::to_string(&hailed).unwrap_or_default(),
        );
        // Later, as the page may answer by taking this annex down.
        yew::platform::spawn_local(async move { _ = hail.call1(&JsValue::NULL, &json.into()) });
    });
    let app = Renderer::<C>::with_root_and_props(root, AnnexProps { hail }).render();
    let devices = focus::watch_devices();
    Closure::once_into_js(move || {
        drop(devices);
        app.destroy()
    })
}
