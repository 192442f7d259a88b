//! Makes errors of the panics with which wgpu and winit report a lost device or window.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and gives the message of its panic, if any, in place of printing it. What `work`
/// was changing must then not be used again.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_ATTEMPTING.get() {
                usual(panic);
            }
        }));
    });
    let was_attempting = IS_ATTEMPTING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_ATTEMPTING.set(was_attempting);
    outcome.map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
    })
}
