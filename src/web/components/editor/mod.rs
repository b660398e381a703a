//! The block's textarea, between its toolbar and its facts.

mod canvas;
mod examples;
mod facts;
mod toolbar;
mod tools;

use yew::prelude::*;

use self::canvas::Canvas;
use self::facts::facts;
use self::toolbar::toolbar;
use super::notices::notice;
use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub textarea: NodeRef,
}

#[component]
pub fn Editor(Props { store, textarea }: &Props) -> Html {
    html! {
        <div class="editor">
            <label for="block" class="unseen">{ "Code block" }</label>
            if !store.hosting.compact {
                { toolbar(store, textarea) }
            }
            { notice(store) }
            <Canvas store={store.clone()} textarea={textarea.clone()} />
            { facts(store) }
        </div>
    }
}
