//! Getting the player's attention from outside the page. A browser that lacks a way simply does not use it.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;

    type Notification;
    #[wasm_bindgen(catch, static_method_of = Notification, js_name = requestPermission)]
    fn request_permission() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, constructor)]
    fn new(title: &str, options: &Object) -> Result<Notification, JsValue>;
    #[wasm_bindgen(method, setter)]
    fn set_onclick(this: &Notification, handler: &JsValue);

    type Registration;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = getRegistration)]
    fn get_registration() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, method, js_name = showNotification)]
    fn show(this: &Registration, title: &str, options: &Object) -> Result<Promise, JsValue>;
}

/// Puts a number on the installed app's icon. Zero clears it.
pub fn set_badge(count: usize) {
    yew::platform::spawn_local(async move {
        if let Ok(done) = set_app_badge(count) {
            let _ = done.await;
        }
    });
}

/// Asks for leave to notify, and gives whether there is.
pub async fn allow_notifications() -> bool {
    match Notification::request_permission() {
        Ok(answer) => answer.await.is_ok_and(|answer| answer == "granted"),
        Err(_) => false,
    }
}

/// Shows a notification that leads to `link`, in place of any earlier one for that link.
pub fn notify(title: String, link: String) {
    let options = Object::new();
    for (key, value) in [("tag", link.as_str()), ("icon", "icons/icon-192.png")] {
        let _ = Reflect::set(&options, &key.into(), &value.into());
    }
    match Notification::new(&title, &options) {
        Ok(notification) => notification.set_onclick(&Closure::once_into_js(move || {
            let window = gloo::utils::window();
            let _ = window.focus();
            let _ = window.location().assign(&link);
        })),
        // On a phone, only the service worker may notify.
        Err(_) => yew::platform::spawn_local(async move {
            let _ = notify_by_service_worker(&title, &options).await;
        }),
    }
}

async fn notify_by_service_worker(title: &str, options: &Object) -> Result<JsValue, JsValue> {
    let registration: Registration = get_registration()?.await?.unchecked_into();
    registration.show(title, options)?.await
}
