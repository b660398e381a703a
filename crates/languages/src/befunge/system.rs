//! `y`: what the interpreter says of itself. The answers are those of cfunge's sandbox.

use time::OffsetDateTime;

use super::Befunge;
use crate::{Run, Stop};

/// Flags (only `t` is there), bytes in a cell, handprint, version, no `=`, path separator and dimensions.
const FIXED: [i64; 7] = [1, 8, 0x4346_554E, 10010, 0, b'/' as i64, 2];
/// The ends of the empty lists of arguments and of environment variables.
const NO_ARGUMENTS: [i64; 3] = [0; 3];
const DATE: i64 = 20;
const TIME: i64 = 21;

impl Befunge {
    pub(super) fn system_info(&mut self, run: &mut Run) -> Result<(), Stop> {
        let request = self.ip.stacks.pop();
        let ip = &self.ip;
        run.spend(TIME as u64 + ip.stacks.lower.len() as u64)?;
        let bounds =
            if matches!(request, 1..=15 | 20..=23) { Default::default() } else { self.space.exact_bounds(run)? };
        let clock = if matches!(request, i64::MIN..=0 | DATE | TIME) { date_and_time(run.now()) } else { [0, 0] };
        let vectors = [ip.position, ip.delta, ip.offset, bounds.least, bounds.span()];
        let sizes = [&ip.stacks.top].into_iter().chain(ip.stacks.lower.iter().rev()).map(|stack| stack.len() as i64);

        let info: Vec<i64> = (FIXED.into_iter().chain([ip.id, 0]))
            .chain(vectors.into_iter().flat_map(|vector| [vector.y, vector.x]))
            .chain(clock)
            .chain([ip.stacks.lower.len() as i64 + 1])
            .chain(sizes)
            .chain(NO_ARGUMENTS)
            .collect();
        let stack = &mut self.ip.stacks.top;
        if request <= 0 {
            stack.extend(info.iter().rev());
        } else {
            // A request beyond the list picks from the stack below it.
            let picked = usize::try_from(request - 1).ok().and_then(|n| info.iter().chain(stack.iter().rev()).nth(n));
            stack.push(picked.copied().unwrap_or(0));
        }
        Ok(())
    }
}

fn date_and_time(millis: f64) -> [i64; 2] {
    let now = OffsetDateTime::from_unix_timestamp((millis / 1000.0) as i64).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let pack = |high: i32, middle: u8, low: u8| i64::from(high) << 16 | i64::from(middle) << 8 | i64::from(low);
    [pack(now.year() - 1900, now.month().into(), now.day()), pack(now.hour().into(), now.minute(), now.second())]
}
