//! Notices the death of the editor, whose pipes another process may keep open.

use std::sync::Arc;
use std::thread;

use tokio::sync::Notify;
use waitpid_any::WaitHandle;

#[derive(Clone, Default)]
pub struct Parent(Arc<Notify>);

impl Parent {
    /// A process that cannot be found is not taken for dead: from inside a container, the editor never can be.
    pub fn watch(&self, process: i32) {
        let Some(Ok(mut handle)) = (process > 0).then(|| WaitHandle::open(process)) else { return };
        let death = self.0.clone();
        _ = thread::Builder::new().spawn(move || handle.wait().map(|()| death.notify_one()));
    }

    pub async fn died(&self) {
        self.0.notified().await;
    }
}
