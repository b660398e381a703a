//! A Yew root that is used again and again.
//!
//! Yew never frees the listeners of a root, nor the root with them. Handing the root of a removed embed to the
//! next one keeps a page that adds and removes elements from growing.

use std::cell::RefCell;

use gloo::utils::document;
use wasm_bindgen::JsValue;
use web_sys::{Element, Node};
use yew::prelude::*;
use yew::{AppHandle, Renderer};

thread_local! {
    static SPARES: RefCell<Vec<Root>> = const { RefCell::new(Vec::new()) };
}

struct Root {
    element: Element,
    app: AppHandle<Slot>,
    /// Counts the root's users, so that none inherits the components of the last.
    tenant: u32,
}

#[derive(Default, PartialEq, Properties)]
struct SlotProps {
    tenant: u32,
    content: Html,
}

#[component]
fn Slot(props: &SlotProps) -> Html {
    html! { <div key={props.tenant}>{ props.content.clone() }</div> }
}

/// A place in the page to render into. Dropping it takes the content down.
pub struct Stage(Option<Root>);

impl Stage {
    pub fn within(parent: &Node) -> Result<Self, JsValue> {
        let root = match SPARES.with_borrow_mut(Vec::pop) {
            Some(root) => Root { tenant: root.tenant.wrapping_add(1), ..root },
            None => {
                let element = document().create_element("div")?;
                Root { app: Renderer::with_root(element.clone()).render(), element, tenant: 0 }
            }
        };
        parent.append_child(&root.element)?;
        Ok(Self(Some(root)))
    }

    pub fn show(&mut self, content: Html) {
        if let Some(root) = &mut self.0 {
            root.app.update(SlotProps { tenant: root.tenant, content });
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.show(Html::default());
        if let Some(root) = self.0.take() {
            root.element.remove();
            SPARES.with_borrow_mut(|spares| spares.push(root));
        }
    }
}
