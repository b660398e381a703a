// A search, shared out among workers.

import { Lane } from "./workers.js";

const PATIENCE_MS = 30_000;

/**
 * The replies for one share. A worker that a program kills is replaced, as src/search/recovery.rs describes.
 * @param {Lane} lane
 * @param {{ query: unknown, share: unknown }} job
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<string>}
 */
async function* shareReplies(lane, job, signal) {
  const search = { ...job, from: { part: 0, visits: 0 }, fatal: /** @type {number[]} */ ([]) };
  let isStarted = false;
  for (;;) {
    const reply = await lane.ask(JSON.stringify(isStarted ? "searchOn" : { search }), PATIENCE_MS, signal);
    const { Ok: report, Err: failure } = JSON.parse(reply);
    const culprit = failure?.Overflowed;
    isStarted = Boolean(report);
    if (culprit !== undefined && !search.fatal.includes(culprit)) {
      search.fatal.push(culprit);
      continue;
    }
    yield reply;
    if (!report || report.is_done) return;
    search.from = report.bookmark;
  }
}

/**
 * Searches on all cores, and yields each reply. A worker goes on only when its last reply has been taken.
 * @param {string} query
 * @param {number} seed
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<string>}
 */
export async function* searchReplies(query, seed, signal) {
  const ended = new AbortController();
  const stopped = AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
  if (stopped.aborted) return;
  /** @typedef {AsyncGenerator<string>} Share */
  /** @type {Map<Share, Promise<IteratorResult<string> & { share: Share }>>} */
  const busy = new Map();
  /** @param {Share} share */
  const advance = (share) => {
    const next = share.next().then((result) => ({ ...result, share }));
    busy.set(share, next);
  };
  const workers = navigator.hardwareConcurrency;
  for (let worker = 0; worker < workers; worker++) {
    const lane = new Lane();
    stopped.addEventListener("abort", () => lane.close());
    advance(shareReplies(lane, { query: JSON.parse(query), share: { worker, workers, seed } }, stopped));
  }
  try {
    while (busy.size > 0) {
      const { share, done, value } = await Promise.race(busy.values());
      if (stopped.aborted) return;
      busy.delete(share);
      if (done) continue;
      advance(share);
      yield value;
    }
  } finally {
    ended.abort();
  }
}
