//! A component in the document, for as long as a test holds it.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use web_sys::{Element, MouseEvent, MouseEventInit};
use yew::{AppHandle, BaseComponent, Renderer};

pub struct Mounted<C: BaseComponent> {
    root: Element,
    app: Option<AppHandle<C>>,
}

impl<C: BaseComponent> Mounted<C> {
    pub async fn new(props: C::Properties) -> Mounted<C> {
        crate::use_english("en").await;
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = Renderer::with_root_and_props(root.clone(), props).render();
        let mounted = Mounted {
            app: Some(app),
            root,
        };
        mounted.find(".board").await;
        mounted
    }

    /// Waits for a match of the selector.
    pub async fn find(&self, selector: &str) -> Element {
        for _ in 0..6000 {
            if let Some(found) = self.root.query_selector(selector).unwrap() {
                return found;
            }
            TimeoutFuture::new(5).await;
        }
        panic!("waited in vain for {selector}");
    }

    pub async fn text(&self, selector: &str) -> String {
        self.find(selector).await.text_content().unwrap()
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    pub async fn click(&self, selector: &str) {
        let options = MouseEventInit::new();
        options.set_bubbles(true);
        options.set_detail(1);
        let click = MouseEvent::new_with_mouse_event_init_dict("click", &options).unwrap();
        self.find(selector).await.dispatch_event(&click).unwrap();
        TimeoutFuture::new(0).await;
    }
}

impl<C: BaseComponent> Drop for Mounted<C> {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}
