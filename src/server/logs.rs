//! Finds the pass log that a request names: an open document, or a file that is too large for an editor to send.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use super::features::passes::Log;
use super::session::{Session, in_background, refusal};
use super::settings::Checks;
use crate::api::logs::{Pass, passes};
use crate::api::{Language, LineIndex, MAX_FILE_SIZE, NotText, in_pool};
use crate::text::sniff;

/// The file that was last asked about. One is kept, since it may be very large.
#[derive(Clone, Default)]
pub struct Logs(Arc<Mutex<Option<Arc<Saved>>>>);

struct Saved {
    stamp: Stamp,
    text: Vec<u8>,
    lines: LineIndex,
    passes: Vec<Pass>,
}

/// All on which the passes of a file depend.
#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    length: u64,
    modified: SystemTime,
    checks: Checks,
}

impl Logs {
    pub async fn query<R: Send + 'static>(
        &self,
        session: &Session,
        uri: &Url,
        work: impl FnOnce(&Log<'_>) -> Option<R> + Send + 'static,
    ) -> Result<Option<R>> {
        let columns = session.abilities().columns;
        let is_open = session.lock().documents.contains_key(uri);
        let Some(path) = uri.to_file_path().ok().filter(|_| !is_open && uri.scheme() == "file") else {
            let in_document = session.query(uri, move |view| {
                let snapshot = &view.snapshot;
                work(&Log { text: snapshot.text(), lines: snapshot.lines(), passes: view.passes(), columns })
            });
            return in_document.await;
        };
        let checks = session.checks_for(uri);
        let logs = self.clone();
        let answer = in_background(move || {
            let saved = logs.read(&path, checks).map_err(|why| format!("cannot read {}: {why}", path.display()))?;
            Ok(work(&Log { text: &saved.text, lines: &saved.lines, passes: &saved.passes, columns }))
        });
        answer.await?.map_err(refusal)
    }

    /// A second request waits for the first to read the file.
    fn read(&self, path: &Path, checks: Checks) -> io::Result<Arc<Saved>> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if metadata.len() > MAX_FILE_SIZE {
            return Err(io::Error::other(NotText::TooLarge.to_string()));
        }
        let stamp = Stamp { path: path.to_owned(), length: metadata.len(), modified: metadata.modified()?, checks };
        let saved = last.take().filter(|saved| saved.stamp == stamp);
        if let Some(saved) = saved {
            return Ok(last.insert(saved).clone());
        }
        let mut text = Vec::with_capacity(stamp.length as usize);
        File::open(path)?.take(stamp.length).read_to_end(&mut text)?;
        if let Some(why) = sniff(&text) {
            return Err(io::Error::other(why.to_string()));
        }
        let passes = in_pool(|| passes(Language::LLVM, &text, stamp.checks.options, &stamp.checks.levels, drop));
        Ok(last.insert(Arc::new(Saved { stamp, lines: LineIndex::new(&text), text, passes })).clone())
    }
}
