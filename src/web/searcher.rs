//! A search, shared out among workers.

use futures::future::{LocalBoxFuture, select_all};
use protocol::progress::{Bookmark, Report};
use protocol::space::{Query, Share};
use protocol::{Fingerprint, Reply, Request};

use super::lane::{Failure, Lane};
use super::services::services;

/// A worker reports ten times a second, unless one program holds it up.
const PATIENCE_MS: u32 = 30_000;

/// Searches on all cores. A worker goes on only when its last report has been taken, and ends when this is dropped.
pub struct Searcher(Vec<LocalBoxFuture<'static, Result<(Worker, Report), Failure>>>);

impl Searcher {
    pub fn new(query: &Query, seed: u32) -> Self {
        let workers = services().cores().max(1);
        let start = |worker| {
            let (lane, share) = (Lane::new(query.case.language), Share { worker, workers, seed });
            Worker { lane, query: query.clone(), share, from: None, fatal: Vec::new() }.report()
        };
        Self((0..workers).map(start).collect())
    }

    /// `None` once the whole space is covered.
    pub async fn next(&mut self) -> Result<Option<Report>, Failure> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let (reported, _, others) = select_all(std::mem::take(&mut self.0)).await;
        let (worker, report) = reported?;
        self.0 = others;
        if !report.is_done {
            self.0.push(worker.report());
        }
        Ok(Some(report))
    }
}

struct Worker {
    lane: Lane,
    query: Query,
    share: Share,
    /// Where it made its last report.
    from: Option<Bookmark>,
    fatal: Vec<Fingerprint>,
}

impl Worker {
    /// A worker that a program kills is replaced, as the search crate's `recovery` describes.
    fn report(mut self) -> LocalBoxFuture<'static, Result<(Self, Report), Failure>> {
        Box::pin(async move {
            let mut request = if self.from.is_some() { Request::SearchOn } else { self.start() };
            loop {
                match self.lane.ask(&request, PATIENCE_MS).only().await {
                    Ok(Reply::Report(report)) => {
                        self.from = Some(report.bookmark);
                        return Ok((self, report));
                    }
                    Ok(_) => return Err(Failure::unexpected_reply()),
                    Err(Failure::Overflowed(culprit)) if !self.fatal.contains(&culprit) => self.fatal.push(culprit),
                    Err(failure) => return Err(failure),
                }
                request = self.start();
            }
        })
    }

    fn start(&self) -> Request {
        let (query, from, fatal) = (self.query.clone(), self.from.unwrap_or_default(), self.fatal.clone());
        Request::Search { query, share: self.share, from, fatal }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.lane.close();
    }
}
