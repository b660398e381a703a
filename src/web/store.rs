//! Owns one app's state, and renders it again after each action.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use futures::channel::oneshot;
use yew::{Callback, Properties, html};

use super::browser::now;
use super::components::App;
use super::stage::Stage;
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

/// What components get: the state to show, and the way to change it.
#[derive(Clone, Properties)]
pub struct Store {
    pub state: Rc<State>,
    pub handle: Handle,
}

impl Store {
    pub fn site(&self) -> &Site {
        &self.handle.site
    }

    pub fn on<Event, Maybe: Into<Option<Action>>>(&self, action: impl Fn(Event) -> Maybe + 'static) -> Callback<Event> {
        self.handle.on(action)
    }
}

/// The part of a store that never changes. A component that takes only this is not rendered again on each key.
#[derive(Clone, Properties)]
pub struct Handle {
    pub site: Rc<Site>,
    mounted: Weak<Mounted>,
}

impl Handle {
    /// The state at this moment, for event handlers.
    pub fn state(&self) -> Option<Rc<State>> {
        Some(self.mounted.upgrade()?.state())
    }

    pub fn dispatch(&self, action: Action) {
        self.mounted.upgrade().inspect(|mounted| mounted.dispatch(action));
    }

    /// Waits until `is_ready`. Gives up, with `false`, if the person changes anything first.
    pub async fn wait_for(&self, is_ready: fn(&State) -> bool) -> bool {
        let changes = self.state().map(|state| state.changes);
        while let Some(state) = self.state().filter(|state| Some(state.changes) == changes) {
            if is_ready(&state) {
                return true;
            }
            self.next_state().await;
        }
        false
    }

    /// Waits for any action, or for the app to leave the page.
    pub async fn next_state(&self) {
        let (waker, woken) = oneshot::channel();
        self.mounted.upgrade().inspect(move |mounted| mounted.waiting.borrow_mut().push(waker));
        let _ = woken.await;
    }

    pub async fn next_change(&self) {
        self.wait_for(|_| false).await;
    }

    /// An event handler that dispatches an action, if `action` gives one.
    pub fn on<Event, Maybe: Into<Option<Action>>>(&self, action: impl Fn(Event) -> Maybe + 'static) -> Callback<Event> {
        let handle = self.clone();
        Callback::from(move |event| {
            if let Some(action) = action(event).into() {
                handle.dispatch(action);
            }
        })
    }
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        self.mounted.ptr_eq(&other.mounted)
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

/// Hears the state before and after each of the person's actions.
type Listener = Box<dyn Fn(&State, &State)>;

/// A running app. Dropping it takes the app off the page.
pub struct Mounted {
    store: RefCell<Store>,
    stage: Stage,
    acted: Listener,
    /// Each wakes a task by being dropped, when the state next changes.
    waiting: RefCell<Vec<oneshot::Sender<()>>>,
}

impl Mounted {
    pub fn new(stage: Stage, site: Site, state: State, acted: Listener) -> Rc<Self> {
        Rc::new_cyclic(|mounted| {
            let store =
                Store { state: Rc::new(state), handle: Handle { site: Rc::new(site), mounted: mounted.clone() } };
            stage.show(html! { <App ..store.clone() /> });
            Self { store: RefCell::new(store), stage, acted, waiting: RefCell::default() }
        })
    }

    pub fn state(&self) -> Rc<State> {
        self.store.borrow().state.clone()
    }

    pub fn handle(&self) -> Handle {
        self.store.borrow().handle.clone()
    }

    /// Applies an action as the person's own.
    pub fn dispatch(&self, action: Action) {
        let before = self.state();
        self.apply(action);
        (self.acted)(&before, &self.state());
    }

    /// Applies an action that comes from the surroundings, which need not hear of it.
    pub fn apply(&self, action: Action) {
        self.update(|state| state.apply(action, now()));
    }

    pub fn update(&self, change: impl FnOnce(&mut State)) {
        let mut store = self.store.borrow_mut();
        change(Rc::make_mut(&mut store.state));
        self.stage.show(html! { <App ..store.clone() /> });
        self.waiting.take();
    }
}
