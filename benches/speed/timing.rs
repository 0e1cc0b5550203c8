//! Takes times, and judges them against their targets.

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

pub fn phiscope() -> Command {
    Command::new(env!("CARGO_BIN_EXE_phiscope"))
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Runs a command that must be able to do its job, and tells whether it found errors.
pub fn run(command: &mut Command) -> bool {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    match status.as_ref().map(|status| status.code()) {
        Ok(Some(0)) => false,
        Ok(Some(1)) => true,
        _ => panic!("{command:?} gave {status:?}"),
    }
}

pub fn median_seconds(command: &mut Command) -> f64 {
    percentile((0..5).map(|_| seconds(|| _ = run(command))).collect(), 50)
}

pub fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

#[derive(Default)]
pub struct Verdict {
    has_missed: bool,
}

impl Verdict {
    /// `time` must be at least `target` times shorter than `peer`.
    pub fn sooner(&mut self, what: &str, time: f64, peer: f64, target: f64) {
        self.row(what, time, format!("{:.1}x sooner (at least {target})", peer / time), peer / time >= target);
    }

    /// `time` may be at most `target` times longer than `base`.
    pub fn grows(&mut self, what: &str, time: f64, base: f64, target: f64) {
        self.row(what, time, format!("{:.1}x as long (at most {target})", time / base), time / base <= target);
    }

    fn row(&mut self, what: &str, time: f64, ratio: String, holds: bool) {
        println!("  {what:44} {:8.1} ms  {ratio}{}", time * 1000.0, if holds { "" } else { "  MISSED" });
        self.has_missed |= !holds;
    }
}

impl From<Verdict> for ExitCode {
    fn from(verdict: Verdict) -> ExitCode {
        ExitCode::from(u8::from(verdict.has_missed))
    }
}
