//! A worker's answers to the page's requests.

use serde_json::{Value, json};

use engine::block::Block;
use languages::Host;
use protocol::Request;
use protocol::space::Space;
use search::Search;

/// How long a search goes on between two reports.
const SLICE_MS: f64 = 100.0;

#[derive(Default)]
pub struct Service {
    search: Option<Search>,
}

impl Service {
    pub fn answer(&mut self, request: Request, host: Host) -> Result<Value, String> {
        Ok(match request {
            Request::Run { language, program, repl, budget } => {
                json!(languages::run(language, &program, "", repl, budget, host))
            }
            Request::RunPart { case, index, budget } => {
                let block = Block::parse(&case.block).map_err(|error| error.to_string())?;
                let program =
                    case.challenge.program(index, block.grid(), case.final_newline).ok_or("No such program.")?;
                json!(languages::run(case.language, &program, "", case.allows_repl(), budget, host))
            }
            Request::Search { query, share, from, fatal } => {
                let search = Search::new(Space::new(query)?, share, Host { seed: share.seed.into(), ..host });
                json!(self.search.insert(search.resumed(from, fatal)).advance(SLICE_MS))
            }
            Request::SearchOn => json!(self.search()?.advance(SLICE_MS)),
            Request::Sample(candidates) => json!(self.search()?.try_plainly(candidates)),
        })
    }

    fn search(&mut self) -> Result<&mut Search, &'static str> {
        self.search.as_mut().ok_or("No search has been started.")
    }
}
