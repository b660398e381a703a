//! The app as a guest: behind `<grid-golf>`, or in the iframe page. It touches nothing outside its root.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Node;

use super::browser::{now, random_seed};
use super::files::take_drops;
use super::stage::Stage;
use super::store::{Mounted, Site};
use crate::state::{Action, State};

#[wasm_bindgen]
pub struct Embed(Rc<Mounted>);

#[wasm_bindgen]
impl Embed {
    /// `changed` is called with the new values as JSON whenever the person changes one.
    #[wasm_bindgen(constructor)]
    pub fn new(parent: &Node, folder: String, changed: Function) -> Result<Self, JsValue> {
        let acted = move |before: &State, after: &State| {
            let values = after.values();
            if values != before.values() {
                let _ = changed.call1(&JsValue::NULL, &serde_json::to_string(&values).unwrap_or_default().into());
            }
        };
        let app =
            Mounted::new(Stage::within(parent)?, Site::guest(folder), State::guest(random_seed()), Box::new(acted));
        // An element's parent is its shadow root. Any other is in the iframe's page, all of which is ours.
        if parent.node_type() == Node::ELEMENT_NODE {
            take_drops(&gloo::utils::document(), &app.handle());
        }
        Ok(Self(app))
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&self, name: String, value: Option<String>) {
        self.0.apply(Action::SetAttribute { name, value, seed: random_seed() });
    }

    /// Shows a link, and that view alone.
    #[wasm_bindgen(js_name = showLink)]
    pub fn show_link(&self, fragment: String) {
        self.0.update(|state| state.frame_link(fragment, now()));
    }

    /// The state as text, for an element to keep while it is out of the page.
    pub fn save(&self) -> String {
        self.0.state().to_text()
    }

    pub fn resume(&self, saved: &str) {
        self.0.update(|state| state.resume(saved));
    }
}
