//! The app as a whole page: the draft, the address bar and the page's keys.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, history, window};
use wasm_bindgen::prelude::*;
use web_sys::{Node, Storage};

use super::browser::{random_seed, typed_letter};
use super::stage::Stage;
use super::store::{Mounted, Site};
use crate::share::content::{Content, View};
use crate::share::draft::Draft;
use crate::share::link;
use crate::state::{Action, State};

const DRAFT_KEY: &str = "gridgolf.draft";
const SAVE_DELAY_MS: u32 = 400;
/// A longer link is left out of the address bar, which it would slow down. "Copy link" still gives it.
const MAX_ADDRESS_LENGTH: usize = 30_000;
/// The history state of an address that we wrote. It trails the draft, so on a reload the draft wins.
const OWN_ADDRESS: &str = "gridgolf";

#[wasm_bindgen(js_name = startPage)]
pub fn start_page(parent: &Node, folder: String) -> Result<(), JsValue> {
    let stage = Stage::within(parent)?;
    let address = window().location().href().unwrap_or_default();
    let app = address.split('#').next().unwrap_or_default().to_owned();
    let page = Rc::<Page>::new_cyclic(|page| {
        let page = page.clone();
        let acted = move |before: &State, after: &State| {
            if let Some(page) = page.upgrade().filter(|_| before.draft() != after.draft()) {
                page.save_soon();
            }
        };
        let app = Mounted::new(stage, Site { folder, app, is_guest: false }, opening_state(), Box::new(acted));
        Page { app, pending_save: RefCell::new(None), warned: Cell::new(false) }
    });

    let listen = |target: &web_sys::EventTarget, event, handle: fn(&Page, &web_sys::Event)| {
        let page = page.clone();
        EventListener::new(target, event, move |event| handle(&page, event)).forget();
    };
    listen(&window(), "pagehide", |page, _| page.save_draft());
    listen(&document(), "visibilitychange", |page, _| page.save_draft());
    listen(&window(), "hashchange", |page, _| page.follow_address());
    listen(&document(), "keydown", Page::guess_from_outside);
    Ok(())
}

struct Page {
    app: Rc<Mounted>,
    pending_save: RefCell<Option<Timeout>>,
    warned: Cell<bool>,
}

impl Page {
    fn save_soon(self: Rc<Self>) {
        if !is_own_address() {
            let _ = history().replace_state(&OWN_ADDRESS.into(), "");
        }
        let page = self.clone();
        self.pending_save.replace(Some(Timeout::new(SAVE_DELAY_MS, move || {
            page.write_address();
            page.save_draft();
        })));
    }

    fn save_draft(&self) {
        if self.pending_save.take().is_none() {
            return;
        }
        let json = self.app.state().draft().to_json();
        let [_, lasting] = storages().map(|storage| storage.is_some_and(|it| it.set_item(DRAFT_KEY, &json).is_ok()));
        if !lasting && !self.warned.replace(true) {
            let message = "The browser’s storage is full or switched off, so your draft is not being saved.";
            self.app.apply(Action::Notify(Some(message.to_owned())));
        }
    }

    fn write_address(&self) {
        let content = self.app.state().content();
        let link = (!matches!(content, Content::Game(_))).then(|| link::encode(&content).ok()).flatten();
        let fragment = link.filter(|link| link.len() <= MAX_ADDRESS_LENGTH);
        let address = format!("#{}", fragment.as_deref().unwrap_or(content.view().id()));
        let _ = history().replace_state_with_url(&OWN_ADDRESS.into(), "", Some(&address));
    }

    fn follow_address(&self) {
        self.save_draft();
        self.app.apply(open_address());
    }

    /// The components hear keys only while they have focus; on our own page a guess needs no click first.
    fn guess_from_outside(&self, event: &web_sys::Event) {
        let state = self.app.state();
        if event.target() == Some(body().into())
            && state.view == View::Hangman
            && let Some(letter) = event.dyn_ref().and_then(typed_letter)
        {
            self.app.dispatch(Action::Guess(letter));
        }
    }
}

fn opening_state() -> State {
    let mut state = State::first_visit(random_seed());
    let draft = storages().into_iter().find_map(|storage| Draft::from_json(&storage?.get_item(DRAFT_KEY).ok()??));
    let draft_wins = draft.is_some() && is_own_address();
    if let Some(draft) = draft {
        state.apply(Action::Resume(draft.into()));
    }
    if !draft_wins {
        state.apply(open_address());
    }
    state
}

fn open_address() -> Action {
    Action::OpenFragment(window().location().hash().unwrap_or_default())
}

fn is_own_address() -> bool {
    history().state().is_ok_and(|state| state == OWN_ADDRESS)
}

/// The tab's own copy comes first, so that two tabs each get their own work back on a reload.
fn storages() -> [Option<Storage>; 2] {
    [window().session_storage(), window().local_storage()].map(|storage| storage.ok().flatten())
}
