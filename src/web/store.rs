//! Owns one app's state, and renders it again after each action.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use web_sys::Element;
use yew::{AppHandle, Callback, Properties, Renderer};

use super::components::App;
use crate::state::{Action, State};

/// Where the app is served from, and whose page it is in.
pub struct Site {
    /// The address of the folder that holds `gridgolf.js`, with its final slash.
    pub folder: String,
    /// The address of the full app, which links point to.
    pub app: String,
    pub is_guest: bool,
}

impl Site {
    pub fn guest(folder: String) -> Self {
        Self { app: format!("{folder}index.html"), folder, is_guest: true }
    }
}

/// What components get: the state to read, and the way to change it.
#[derive(Clone, Properties)]
pub struct Store {
    pub state: Rc<State>,
    pub site: Rc<Site>,
    pub dispatch: Callback<Action>,
}

impl Store {
    /// An event handler that dispatches an action, if `action` gives one.
    pub fn on<Event, Maybe: Into<Option<Action>>>(&self, action: impl Fn(Event) -> Maybe + 'static) -> Callback<Event> {
        let dispatch = self.dispatch.clone();
        Callback::from(move |event| {
            if let Some(action) = action(event).into() {
                dispatch.emit(action);
            }
        })
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// A running app. Dropping it takes the app off the page.
pub struct Mounted {
    store: RefCell<Store>,
    app: RefCell<Option<AppHandle<App>>>,
}

impl Mounted {
    /// `acted` hears the state before and after each action that a component dispatches.
    pub fn new(root: Element, site: Site, state: State, acted: impl Fn(&State, &State) + 'static) -> Rc<Self> {
        Rc::<Self>::new_cyclic(|this| {
            let this = this.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(mounted) = this.upgrade() {
                    let before = mounted.state();
                    mounted.apply(action);
                    acted(&before, &mounted.state());
                }
            });
            let store = Store { state: Rc::new(state), site: Rc::new(site), dispatch };
            let app = Renderer::with_root_and_props(root, store.clone()).render();
            Self { store: RefCell::new(store), app: RefCell::new(Some(app)) }
        })
    }

    pub fn state(&self) -> Rc<State> {
        self.store.borrow().state.clone()
    }

    /// Applies an action as the person's own.
    pub fn dispatch(&self, action: Action) {
        let dispatch = self.store.borrow().dispatch.clone();
        dispatch.emit(action);
    }

    /// Applies an action that comes from the surroundings, which need not hear of it.
    pub fn apply(&self, action: Action) {
        let mut store = self.store.borrow_mut();
        Rc::make_mut(&mut store.state).apply(action);
        if let Some(app) = self.app.borrow_mut().as_mut() {
            app.update(store.clone());
        }
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        if let Some(app) = self.app.take() {
            app.destroy();
        }
    }
}
